"""Both catalogues, flattened: the package's and the front end's."""

import json
import re
import tomllib
from pathlib import Path

import reductlab

_PACKAGE = Path(reductlab.__file__).parent
_WEB = Path(__file__).parents[2] / "web"


def _flat(prefix, entry):
    if isinstance(entry, str):
        return {prefix: entry}
    return {
        k: v for name, inner in entry.items() for k, v in _flat(f"{prefix}.{name}", inner).items()
    }


def _catalogue(files, load):
    areas = (_flat(file.stem, load(file.read_text("utf-8"))) for file in files)
    return {key: text for area in areas for key, text in area.items()}


def package(language):
    return _catalogue(_PACKAGE.glob(f"**/wording/{language}/*"), tomllib.loads)


def web(language):
    return _catalogue(_WEB.glob(f"**/wording/{language}/*"), json.loads)


def placeholders(template):
    """A count's nouns are English grammar, but a number's format must agree."""
    found = re.findall(r"\{\{|\}\}|\{(\w+(?::[^{}|]*(?=\}))?)|(%(?:\(\w+\))?[sr])", template)
    return {"".join(each) for each in found} - {""}


def formulas(text):
    """Chinese punctuation stands outside a formula, and word order may differ."""
    found = re.findall(r"\$\$.+?\$\$|\$[^$]+\$", text, re.DOTALL)
    return {re.sub(r"\\text\{[^}]*\}|\s|[.,](?=\s*\$)", "", each) for each in found}

"""Puts the terms of glossary.toml in place of `<!-- glossary: fca -->`, the page's own first."""

import re
import tomllib
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

TERMS: dict[str, dict[str, dict[str, str]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
)


def on_page_markdown(markdown: str, config: MkDocsConfig, **_: object) -> str:
    own = config.theme["language"]
    other = "zh" if own == "en" else "en"

    def row(lesson: str, term: dict[str, str]) -> str:
        return f'- [{term[own]}]({lesson}.md) <span lang="{other}">{term[other]}</span>'

    def listing(found: re.Match[str]) -> str:
        rows = (
            row(f"{found[1]}/{lesson}", {"en": english, "zh": chinese})
            for lesson, terms in TERMS[found[1]].items()
            for english, chinese in terms.items()
        )
        return "\n".join(['<div class="rl-glossary" markdown>', "", *rows, "", "</div>"])

    return re.sub(r"<!-- glossary: (\w+) -->", listing, markdown)

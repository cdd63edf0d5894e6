"""The words of the site's frame, which are kept with the front end's."""

import json
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

_FOLDER = Path(__file__).parents[2] / "web" / "wording"


def site_wording(config: MkDocsConfig, area: str = "site") -> dict[str, str]:
    file = _FOLDER / config.theme["language"] / f"{area}.json"
    words: dict[str, str] = json.loads(file.read_bytes())
    return words

"""Leaves out of the site what it does not use, and out of a development build what it skips."""

import json
import os

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

_DRAFT = json.loads(os.environ.get("REDUCTLAB_DRAFT", "null"))
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/images/favicon.png")


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    # A 404 page and a sitemap need the site's address, and one build serves from any address.
    config.theme.static_templates.clear()


@event_priority(100)
def on_files(files: Files, **_: object) -> None:
    starts = tuple(_DRAFT["pages"] if _DRAFT else ())
    for file in list(files):
        name = file.src_uri.partition("/")[2]
        skipped = starts and file.is_documentation_page() and not name.startswith(starts)
        if skipped or file.src_uri.startswith(_UNUSED) or file.src_uri.endswith(".map"):
            files.remove(file)

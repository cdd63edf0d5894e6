"""Leaves out of the site what it does not use, and out of a development build what it skips."""

import json
import logging
import os
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

_DRAFT = json.loads(os.environ.get("REDUCTLAB_DRAFT", "null"))
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/images/favicon.png")


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    # A 404 page and a sitemap need the site's address, and one build serves from any address.
    config.theme.static_templates.clear()
    for language in config.plugins["i18n"].config.languages:
        wanted = not _DRAFT or language.default or language.locale == _DRAFT["language"]
        language.build = wanted and Path(config.docs_dir, language.locale, "index.md").exists()
    if _DRAFT and _DRAFT["pages"]:
        config.validation.links.not_found = logging.DEBUG


@event_priority(100)
def on_files(files: Files, **_: object) -> None:
    starts = ("index.md", *_DRAFT["pages"]) if _DRAFT and _DRAFT["pages"] else ()
    for file in list(files):
        name = file.src_uri.partition("/")[2]
        skipped = starts and file.is_documentation_page() and not name.startswith(starts)
        if skipped or file.src_uri.startswith(_UNUSED) or file.src_uri.endswith(".map"):
            files.remove(file)

"""Puts into the workbench's page what it needs before Python loads: see web/lab/catalogue.ts."""

import json

from mkdocs.config.defaults import MkDocsConfig

from reductlab.bridge import call
from tools.boundary.pages import Catalogue
from tools.fences import recording

_WIDGET = '<div data-widget="lab">'
_MAIN_TASKS = ("fca-reducts", "fca-lattice", "rough-reducts", "rough-core", "fuzzy-reduct")


def on_page_content(html: str, config: MkDocsConfig, **_: object) -> str:
    if _WIDGET not in html:
        return html
    data = json.dumps(
        _catalogue(config.theme["language"]), ensure_ascii=False, separators=(",", ":")
    ).replace("<", "\\u003c")
    return f'{html}<script type="application/json" id="lab-catalogue">{data}</script>'


def _catalogue(language: str) -> Catalogue:
    tasks = {task["name"]: task for task in call({"op": "tasks.list", "lang": language})}
    main = [tasks.pop(name) for name in _MAIN_TASKS if name in tasks]
    examples = call({"op": "examples.list", "lang": language})
    first = call({"op": "examples.open", "name": examples[0]["name"], "lang": language})
    return {
        "tasks": [*main, *tasks.values()],
        "examples": examples,
        "first": first,
        "responses": {"first": _responses({**first, "lang": language}), "recording": None},
    }


def _responses(question: recording.Json) -> list[recording.Exchange]:
    requests: list[recording.Json] = [
        {"op": op, "view": {}} for op in ("tasks.report", "tasks.panels")
    ]
    return [(each, call({**question, **each})) for each in requests] + recording.steps(question, [])

"""Puts into the workbench's page what it needs before Python loads: see web/lab/catalogue.ts."""

import json
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from reductlab.bridge import call
from reductlab.core import limits
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.tables.marks import PAIRS, SPELLINGS, TICKS
from reductlab.tables.naming import DECISION_HEADINGS
from reductlab.tables.options import CHOICES
from reductlab.tables.scaling import SCALES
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


def _catalogue(language: str) -> dict[str, Any]:
    tasks = {task["name"]: task for task in call({"op": "tasks.list", "lang": language})}
    main = [tasks.pop(name) for name in _MAIN_TASKS if name in tasks]
    examples = call({"op": "examples.list", "lang": language})
    first = call({"op": "examples.open", "name": examples[0]["name"], "lang": language})
    marks = {mark: sorted(words) for mark, words in SPELLINGS.items()}
    return {
        "tasks": [*main, *tasks.values()],
        "examples": examples,
        "first": first,
        "responses": _responses({**first, "lang": language}),
        "marks": {**marks, "ticks": sorted(TICKS), "pairs": PAIRS},
        "decisions": sorted(DECISION_HEADINGS),
        "reading": {name.replace("_", "-"): values for name, values in CHOICES.items()},
        "scales": SCALES,
        "formats": list(MEDIA_TYPES),
        "limits": {
            "bytes": limits.FILE_BYTES,
            "objects": limits.OBJECTS,
            "attributes": limits.ATTRIBUTES,
        },
    }


def _responses(question: recording.Json) -> list[recording.Exchange]:
    requests: list[recording.Json] = [
        {"op": op, "view": {}} for op in ("tasks.report", "tasks.panels")
    ]
    return [(each, call({**question, **each})) for each in requests] + recording.steps(question, [])

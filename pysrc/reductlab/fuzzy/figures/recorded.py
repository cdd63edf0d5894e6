"""The recorded experiment. `recorded.json` is the output of `reductlab fuzzy experiment --json`."""

import json
from collections.abc import Iterator
from pathlib import Path

from reductlab.fuzzy.model.settings import ALGORITHMS
from reductlab.fuzzy.views.experiment import charts, results_table, verdicts
from reductlab.tables import Table
from reductlab.teaching.controls import one_of, position
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Details, Paragraph, Piece, View
from reductlab.wording import say
from reductlab.wording.rich import name


def figure(table: Table, view: View) -> Iterator[Piece]:
    """The view's `part` is "charts" or "claims". The table plays no part."""
    recorded = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    records = recorded["tables"]
    algorithm = view["algorithm"] if view.get("algorithm") in ALGORITHMS else "published"
    algorithms = {each: say(f"fuzzy.option.algorithm.{each}") for each in reversed(ALGORITHMS)}
    yield one_of(say("fuzzy.option.algorithm.label"), "algorithm", algorithms, algorithm)
    yield InWorkbench("fuzzy-compare", {"algorithm": algorithm}, stays=["file"])
    if view.get("part") == "claims":
        yield from verdicts(records, algorithm)
        return
    index = position(view, "file", len(records))
    record, files = records[index], dict(enumerate(name(each["file"]) for each in records))
    yield one_of(say("fuzzy.experiment.table"), "file", files, index)
    sizes = {key: record[key] for key in ("objects", "classes")}
    yield Paragraph(say("fuzzy_figures.recorded.table", count=len(record["conditions"]), **sizes))
    yield charts(record, algorithm)
    yield Details(say("fuzzy_figures.recorded.figures"), [results_table(record, algorithm)])
    ran = recorded["ran"]
    about = {key: ran[key] for key in ("machine", "python", "seconds")}
    text = say("fuzzy_figures.recorded.ran", sklearn=ran["scikit-learn"], **about)
    yield Paragraph(text, "quiet")

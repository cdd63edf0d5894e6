"""The page hears of the work inside a stage, and of that behind a report or a picture."""

import json

import pytest

from reductlab import Table, example
from reductlab.bridge import Job, call
from reductlab.tables import Column


def replies(op, task, view=None, **options):
    table = example("cars").table.to_document()
    # An option that no task knows keeps an earlier test's answer from being used again.
    options = {**options, "test": op + task}
    job = Job(
        json.dumps({"op": op, "task": task, "table": table, "options": options, "view": view})
    )
    while "progress" in (reply := json.loads(job.advance(0))):
        yield reply["progress"]
    yield reply


def said(*args, **options):
    *progress, last = replies(*args, **options)
    assert last["result"]["pieces"]
    return [(each["text"], each.get("part")) for each in progress]


def test_reading_the_table_comes_first():
    assert said("tasks.report", "rough-core")[:2] == [
        ("Reading the columns: 0 of 5", None),
        ("Reading the columns: 1 of 5", None),
    ]


def test_a_stage_shows_its_parts():
    growing = said("tasks.report", "rough-reducts", find="quickreduct")
    assert ("Growing a reduct: 0 attributes so far", "Comparing objects: 3 of 6") in growing
    testing = said("tasks.report", "rough-reducts", epsilon="0.1")
    assert ("Searching: 0 found so far", "Trying subsets: 2 so far") in testing


def test_a_report_shows_the_work_on_its_approximations():
    texts = [text for text, _ in said("tasks.report", "rough-regions")]
    assert texts[-1] == "Approximating classes: 2 of 3"


def test_a_picture_shows_the_work_on_its_attributes():
    answer, picture = (said("tasks.panels", "rough-core", {"using": ["Size"]}) for _ in range(2))
    assert picture[0] == ("Comparing objects: 0 of 6", None)
    assert len(picture) < len(answer)


@pytest.mark.parametrize(
    ("task", "options"),
    [
        ("rough-reducts", {"limit": "0"}),
        ("rough-reducts", {"epsilon": "1"}),
        ("rough-reducts", {"keep": "entropy", "relation": "tolerance"}),
        ("rough-reducts", {"find": "johnson", "metric": "euclidean"}),
        ("rough-check", {"set": "Colour"}),
        ("rough-core", {"method": "hu", "relation": "tolerance"}),
    ],
)
def test_a_bad_option_is_refused_before_any_objects_are_compared(task, options):
    *progress, last = replies("tasks.report", task, **options)
    assert "error" in last
    assert not [each for each in progress if "Comparing" in each["text"] + each.get("part", "")]


@pytest.mark.parametrize("format", ["csv", "xlsx", "tex"])
def test_an_export_shows_the_rows_that_it_has_written(format):
    pytest.importorskip("openpyxl")
    asked = {"op": "results.export", "task": "rough-regions", "result": "objects", "format": format}
    job, seen = Job(json.dumps({**asked, "table": example("cars").table.to_document()})), ""
    while (reply := job.advance(0)).startswith('{"progress"'):
        seen += reply
    assert "Writing rows: 5 of 7" in seen


def test_the_switches_of_a_wide_table_are_shortened():
    table = Table(["x", "y"], [Column(f"a{n}", ["p", "q"]) for n in range(131)]).to_document()
    asked = {"op": "tasks.panels", "task": "rough-core", "table": table}
    few = call(asked)["pieces"][0]
    whole = call({**asked, "view": few["more"][0]["view"]})["pieces"][0]
    assert (len(few["options"]), len(whole["options"]), whole["more"]) == (100, 130, [])

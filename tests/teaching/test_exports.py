"""The screen may shorten a result. An export holds all of it, or is refused."""

import csv
import io
import json
import re
from base64 import b64decode
from itertools import product

import pytest

from reductlab.bridge import call
from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.tables import Column, Table, read_table, write_table
from reductlab.teaching.task import load_task, task_names
from tests.command import reductlab

# Five independent columns, each twice, and their parity: 32 objects and 32 reducts.
ROWS = list(product("01", repeat=5))
OBJECTS = [f"obj{number}" for number in range(len(ROWS))]
PAIRS = [(f"p{index}", f"q{index}") for index in range(5)]
CONDITIONS = [
    Column(name, [row[index] for row in ROWS]) for index, pair in enumerate(PAIRS) for name in pair
]
PARITY = Column("d", [str(row.count("1") % 2) for row in ROWS])
TABLE = Table(OBJECTS, (*CONDITIONS, PARITY), "U", ("d",))
REDUCTS = {f"{{{', '.join(choice)}}}" for choice in product(*PAIRS)}

GIVEN = {"set": "p0", "conclusion": "q0", "runs": 2, "epsilons": "0.01", "betas": "0.9"}
SHORTENED = re.compile(r"(…|\\ldots\}?) *[\d,{}]+ more|[\w}] \+\d+ *[|&]|∨ …")


def question(task, **options):
    known = {option.name for option in load_task(task).options}
    given = {name: value for name, value in GIVEN.items() if name in known}
    if task.startswith("fca") and "keep" in known:
        given["keep"] = "lattice"
    return {"task": task, "table": TABLE.to_document(), "options": given | options}


def text_of(request):
    return b64decode(call(request)["data"]).decode("utf-8-sig")


def exported(asked, result, format):
    return text_of({"op": "results.export", **asked, "result": result, "format": format})


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def offered(asked):
    pieces = call({"op": "tasks.report", **asked})["pieces"]
    return [t[0] for b in pieces if b["kind"] == "ResultDownloads" for t in b["tables"]]


def derivation(asked, format="markdown", depth=2):
    return text_of({"op": "derivation.export", **asked, "format": format, "depth": depth})


@pytest.fixture
def file(tmp_path):
    write_table(TABLE, tmp_path / "t.csv")
    return tmp_path / "t.csv"


@pytest.mark.parametrize("task", task_names())
def test_every_task_exports_its_tables_whole(task):
    asked = question(task)
    results = offered(asked)
    assert results
    assert len(set(results)) == len(results)
    assert set(results) <= set(load_task(task).results)
    for result in results:
        table, latex = exported(asked, result, "csv"), exported(asked, result, "tex")
        head, *rows = rows_of(table)
        assert {len(row) for row in rows} <= {len(head)}
        assert not SHORTENED.search(table + latex), result
        for name in OBJECTS:
            assert len(re.findall(rf"{name}\b", latex)) >= len(re.findall(rf"{name}\b", table))


def ways():
    """Each task with steps, under each value of each of its choices."""
    for name in task_names():
        if (task := load_task(name)).steps:
            choices = [{each.name: value} for each in task.options for value in each.choices]
            for options in choices or [{}]:
                yield pytest.param(name, options, id="-".join([name, *options.values()]))


@pytest.mark.parametrize(("task", "options"), list(ways()))
def test_every_derivation_is_exported_whole(task, options):
    for format in ("markdown", "latex"):
        assert SHORTENED.search(derivation(question(task, **options), format, None)) is None


@pytest.mark.parametrize("task", ["fca-reducts", "rough-reducts"])
def test_all_reducts_are_in_the_table_and_in_the_derivation(task):
    asked = question(task)
    assert {row[1] for row in rows_of(exported(asked, "reducts", "csv"))[1:]} == REDUCTS
    written = derivation(asked, depth=1)
    assert [reduct for reduct in REDUCTS if reduct not in written] == []


def test_a_matrix_has_every_row_and_every_attribute_of_a_cell():
    written = derivation(question("rough-core", method="skowron"), depth=1)
    last_rows = [line for line in written.splitlines() if line.startswith("| obj31 |")]
    assert max(line.count("|") for line in last_rows) == len(OBJECTS) + 2
    assert any(", ".join(column.name for column in CONDITIONS) in line for line in last_rows)


def test_the_screen_shortens_and_opens_on_request():
    request = {"op": "tasks.frame", **question("fca-reducts"), "path": [4]}
    short = json.dumps(call(request), ensure_ascii=False)
    assert '["… ", "8", " more"], "view": {"more.32": 524}' in short
    opened = json.dumps(call({**request, "view": {"more.32": 524}}))
    assert "more.32" not in opened
    assert opened.count('"focus": {') == short.count('"focus": {') + 8


def test_the_terminal_shortens_unless_it_is_asked_not_to(file):
    words = ("fca", "reducts", file, "--keep", "lattice", "--steps", "--depth", 1)
    assert "… 8 more" in reductlab(*words).out
    assert not SHORTENED.search(reductlab(*words, "--full").out)


def test_a_derivation_states_its_options():
    written = derivation(question("fuzzy-reduct", implication="lukasiewicz", radius="0.35"))
    opening = written.partition("\n## ")[0]
    assert [word for word in ("IDB-BRS", "Łukasiewicz", "0.35") if word not in opening] == []


def test_a_search_that_stopped_is_marked_in_its_export():
    asked = question("fca-reducts", limit=3)
    request = {"op": "results.export", **asked, "result": "reducts"}
    assert call({**request, "format": "csv"})["name"] == "reducts-partial.csv"
    assert "stopped at its limit" in text_of({**request, "format": "tex"})


def test_past_a_limit_nothing_is_written(file, monkeypatch):
    monkeypatch.setattr(limits, "EXPORTED_CELLS", 50)
    picture, table = file.with_name("a.svg"), file.with_name("a.csv")
    ran = reductlab("fca", "lattice", file, "--svg", picture, "--csv", table)
    assert (ran.status, "50 cells" in ran.err) == (2, True)
    assert list(file.parent.iterdir()) == [file]


def test_a_matrix_too_large_for_paper_is_refused():
    values = [str(number % 2) for number in range(1_000)]
    table = Table(list(map(str, range(1_000))), (Column("a", values), Column("d", values)))
    asked = {"task": "rough-core", "table": table.to_document(), "options": {"method": "skowron"}}
    with pytest.raises(InputError, match="500,000 names and cells"):
        derivation(asked, depth=1)
    with pytest.raises(InputError, match="500,000 cells"):
        exported(asked, "matrix", "tex")


def test_a_files_name_says_its_format(file):
    out = file.with_name
    files = ("--reduced", out("x.cxt"), "--csv", out("x.tex"), "--latex", out("x.txt"))
    assert reductlab("fca", "clarify", file, "-d", "d", *files).status == 0
    assert out("x.cxt").read_text().startswith("B\n")
    assert len(read_table(out("x.cxt")).objects) == 5
    assert out("x.tex").read_text() == out("x.txt").read_text()
    assert r"\begin{longtable}" in out("x.tex").read_text()
    assert reductlab("fca", "lattice", file, "--svg", out("x.dot")).status == 0
    assert out("x.dot").read_text().startswith("digraph")


@pytest.mark.parametrize(
    "words",
    [
        "clarify --reduced x.pdf",
        "implications --csv x.cxt",
        "implications --csv x.xls",
        "lattice --svg x.png",
        "reducts --steps-latex x.docx",
    ],
)
def test_a_name_that_cannot_be_honoured_is_refused_before_the_table_is_read(words):
    ran = reductlab("fca", *words.split(), "no-such-table.csv")
    assert (ran.status, "End its name in" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--csv {}/x.csv --result edges", "concepts, covers"),
        ("--csv {}/no-such-folder/x.csv", "no-such-folder"),
        ("--svg {}", "cannot be written"),
        ("--support many", "many"),
    ],
)
def test_bad_options_and_paths_are_refused_before_the_table_is_read(tmp_path, words, cause):
    given = [word.format(tmp_path) for word in words.split()]
    ran = reductlab("fca", "lattice", *given, "no-such-table.csv")
    assert (ran.status, cause in ran.err) == (2, True)


def test_a_table_is_chosen_by_its_name(file):
    words = ("fca", "lattice", file, "--csv", file.with_name("x.csv"), "--result")
    assert reductlab(*words, "covers").status == 0
    assert file.with_name("x.csv").read_text().startswith("Lower concept,Upper concept\n1,2\n")


def test_names_stay_text_and_numbers_numbers_in_a_spreadsheet(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")
    source, book, sheet = (tmp_path / name for name in ("t.csv", "r.xlsx", "r.csv"))
    source.write_text("U,=1+1,#N/A\nx,1,1\ny,0,1\nz,0,0\n")
    assert reductlab("fca", "implications", source, "--csv", book, "--xlsx", sheet).status == 0
    rules, options = openpyxl.load_workbook(book).worksheets
    cells = [(cell.value, cell.data_type) for cell in rules[2]]
    assert cells == [("=1+1", "s"), ("#N/A", "s"), (1, "n")]
    assert ("Limit", "100000") in options.values
    assert rows_of(sheet.read_text())[1] == ["'=1+1", "#N/A", "1"]


def test_a_cell_that_excel_would_cut_is_refused():
    pytest.importorskip("openpyxl")
    table = Table([f"obj{n}" for n in range(5_000)], (Column("a", ["1"] * 5_000),), "U")
    asked = {"task": "fca-lattice", "table": table.to_document()}
    with pytest.raises(InputError, match="32,767"):
        exported(asked, "concepts", "xlsx")
    assert "obj4999}" in exported(asked, "concepts", "csv")

import csv
import io
import os
import random

import pytest
from openpyxl import load_workbook

from reductlab.tables import (
    Column,
    Table,
    as_table,
    parse_table,
    read_table,
    table_bytes,
    write_atomically,
)
from reductlab.tables.escape import csv_bytes
from tests.command import reductlab
from tests.tables.samples import AWKWARD, TABLE, TABLE_MEANING, incidence, meaning, refusal

MANY_VALUED_FORMATS = ["csv", "tsv", "xlsx", "arff", "md", "tex"]


def read_back(table, kind, **answers):
    return parse_table(table_bytes(table, kind), f"table.{kind}", **answers)


@pytest.mark.parametrize("kind", MANY_VALUED_FORMATS)
def test_awkward_names_and_values_read_back(kind):
    turned = (AWKWARD[turn:] + AWKWARD[:turn] for turn in range(len(AWKWARD)))
    table = Table(AWKWARD, tuple(map(Column, AWKWARD, turned)), "U")
    assert meaning(read_back(table, kind, nominal=AWKWARD)) == meaning(table)


@pytest.mark.parametrize("kind", [*MANY_VALUED_FORMATS, "cxt"])
def test_random_contexts_read_back(kind):
    generator = random.Random(5)
    for _ in range(6 if kind == "xlsx" else 40):
        height, width = generator.randint(1, 6), generator.randint(1, 4)
        marks = generator.choice([("1", "0"), ("×", ""), ("✓", "✗"), ("1", "")])
        names = generator.sample([*AWKWARD, "U", "id", "1", "0", "x", "B"], width)
        columns = tuple(Column(name, generator.choices(marks, k=height)) for name in names)
        table = generator.choice(
            [
                Table([str(row + 1) for row in range(height)], columns),
                Table(generator.sample(AWKWARD, height), columns, generator.choice(["", "who"])),
            ]
        )
        assert incidence(read_back(table, kind)) == incidence(table)


@pytest.mark.parametrize("kind", MANY_VALUED_FORMATS)
def test_a_first_column_that_looks_like_names_stays_an_attribute(kind):
    table = as_table({"id": ["007", "1e3", "12345678901234567890"], "d": [1, 2, 3]}, names="none")
    assert read_back(table, kind, nominal="id").columns[0].values == table.columns[0].values


def test_what_would_not_read_back_is_refused():
    table = parse_table("a,d\n1,u\n01,v\n", nominal="a")
    assert "“a”" in str(refusal(table_bytes, table, "csv"))
    assert read_back(table, "arff").columns[0].coding[0] == [0, 1]
    assert "scale='nominal'" in str(refusal(table_bytes, table, "cxt"))


def test_no_cell_becomes_a_formula():
    cells = ["=1+1", "+", "-high", "@x", "\t=1", "-1.5", "+2", "a;=1"]
    written = next(csv.reader(io.StringIO(csv_bytes([cells]).decode())))
    assert written == ["'=1+1", "'+", "'-high", "'@x", "'\t=1", "-1.5", "+2", "a;=1"]
    data = table_bytes(Table(["=A1"], (Column("=B1", ["=1+1"]), Column("n", ["2.5"])), "U"), "xlsx")
    rows = load_workbook(io.BytesIO(data)).active.iter_rows()
    assert [cell.data_type for row in rows for cell in row] == [*"sssssn"]


def test_an_interrupted_write_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    path = tmp_path / "out.csv"
    write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(path, "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.csv", "old")]
    assert refusal(write_atomically, tmp_path / "no" / "x", "").key == "tables.cannot_write"


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "in.csv"
    path.write_bytes(TABLE.encode())
    return path


def test_convert(source):
    out = source.with_name("out.arff")
    assert reductlab("convert", source, out).status == 0
    assert meaning(read_table(out)) == TABLE_MEANING
    answer = reductlab("convert", source, out, "--using", "temp", "--json").json
    assert (answer["conditions"], answer["decision"]) == (["temp"], ["play"])
    assert read_table(out).column_names == ("temp", "play")
    out = source.with_name("out.cxt")
    assert reductlab("convert", source, out, "--scale", "nominal", "--ignore", "temp").status == 0
    assert read_table(out).marks() == [0b0001, 0b1010, 0b0100, 0b0110]


@pytest.mark.parametrize("name", ["out.cxt", "out.pdf", "in.csv"])
def test_a_refused_conversion_writes_nothing(source, name):
    ran = reductlab("convert", source, source.with_name(name), "--using", "outlook")
    assert (ran.status, len(ran.err.splitlines())) == (2, 1)
    assert [file.read_bytes() for file in source.parent.iterdir()] == [TABLE.encode()]

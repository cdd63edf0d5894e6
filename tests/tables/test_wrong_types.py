"""Whatever a caller passes to the public functions works, or raises `InputError`."""

import io
import pickle
from contextlib import suppress
from pathlib import Path

import pytest

from reductlab import InputError
from reductlab.tables import (
    Column,
    ReadOptions,
    Table,
    as_table,
    parse_table,
    read_table,
    scale,
    table_bytes,
    write_atomically,
    write_table,
)
from tests.tables.samples import refusal

TEXT = "U,size,flies\nowl,2,1\nemu,9,0\n"
COLUMNS = {"U": ["owl", "emu"], "size": [2, 9], "flies": [1, 0]}
TABLE = parse_table(TEXT)


def odd_values():
    return [
        *(None, True, 0, 5, -1.5, float("nan"), "", "a\0b", "size,flies", b"", b"size", ..., len),
        *([], [None], [5], [[]], [[5], 5], ["size", 5], (), {}, {5: 5}, {"size"}, range(3)),
        *(Path("absent"), Table, TABLE, TABLE.columns[0], iter(["size"]), object()),
    ]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("birds.csv").write_text(TEXT)


CALLS = {
    "as_table": as_table,
    "read_table": read_table,
    "parse_table": parse_table,
    "parse_table filename": lambda odd: parse_table(TEXT, odd),
    "scale": scale,
    "scale kind": lambda odd: scale(TABLE, odd),
    "scale columns": lambda odd: scale(TABLE, "ordinal", odd),
    "write_table": lambda odd: write_table(odd, "out.csv"),
    "write_table path": lambda odd: write_table(TABLE, odd, "csv"),
    "write_table extension": lambda odd: write_table(TABLE, odd),
    "write_table format": lambda odd: write_table(TABLE, "out.csv", odd),
    "table_bytes": lambda odd: table_bytes(odd, "cxt"),
    "write_atomically": lambda odd: write_atomically("out", odd),
    "Table objects": lambda odd: table_bytes(Table(odd, TABLE.columns), "csv"),
    "Table columns": lambda odd: table_bytes(Table(TABLE.objects, odd), "csv"),
    "Table heading": lambda odd: table_bytes(Table(TABLE.objects, TABLE.columns, odd), "csv"),
    "Table decision": lambda odd: Table(TABLE.objects, TABLE.columns, "U", odd).split(True),
    "Column name": lambda odd: Column(odd, ["1"]).escaped(str.upper),
    "Column values": lambda odd: Column("a", odd).numbers(),
    **{
        method: getattr(TABLE, method)
        for method in ("column", "only", "without", "reduced_to", "with_decision", "with_columns")
    },
}


@pytest.mark.parametrize("name", CALLS)
def test_any_argument_works_or_is_refused(name):
    for odd in odd_values():
        try:
            CALLS[name](odd)
        except InputError as error:
            assert str(error)


@pytest.mark.parametrize("option", ReadOptions.__annotations__)
def test_any_value_of_an_option_works_or_is_refused(option):
    for source in ("birds.csv", COLUMNS, [line.split(",") for line in TEXT.split()], TABLE):
        for odd in odd_values():
            with suppress(InputError):
                assert isinstance(as_table(source, **{option: odd}), Table)


@pytest.mark.parametrize(
    "call",
    [
        lambda **options: read_table("birds.csv", **options),
        lambda **options: parse_table(TEXT, **options),
        lambda **options: as_table(TABLE, **options),
        lambda **options: scale(COLUMNS, **options),
        lambda **options: write_table(TABLE, "out.csv", **options),
    ],
)
def test_an_unknown_option_is_named(call):
    assert "“sep”" in str(refusal(call, sep=";"))


def test_header_0_is_not_taken_for_no_header():
    assert "True or False" in str(refusal(parse_table, TEXT, header=0))


def test_any_source_is_scaled_and_written_as_its_table():
    assert scale("birds.csv", "ordinal") == scale(COLUMNS, "ordinal") == scale(TABLE, "ordinal")
    assert scale(TABLE, "ordinal") == read_table("birds.csv", scale="ordinal")
    assert scale(TABLE, "ordinal") == as_table(TABLE, scale="ordinal")
    write_table(COLUMNS, "out.csv")
    assert read_table("out.csv") == parse_table(bytearray(TEXT.encode()), Path("a.csv")) == TABLE


def test_names_may_come_from_an_iterator_that_is_read_once():
    table = as_table(TABLE, decision=iter(["size", "flies"]), nominal=iter(["size"]))
    assert (table.decision, table.column("size").declared) == (("size", "flies"), "nominal")


def test_a_closed_file_is_refused():
    file = io.StringIO(TEXT)
    file.close()
    refusal(as_table, file)


def test_swapped_arguments_write_nothing():
    refusal(write_table, "birds.csv", TABLE)
    refusal(write_table, "birds.csv", "out.csv")
    assert [path.name for path in Path().iterdir()] == ["birds.csv"]


def test_a_table_pickles_before_and_after_use():
    table = parse_table("U,region,d\nx,NA,1\ny,EU,0", not_missing="NA", decision="d")
    fresh = pickle.loads(pickle.dumps(table))
    codings = [column.coding for column in table.columns]
    for copy in (fresh, pickle.loads(pickle.dumps(table))):
        assert copy == table and [column.coding for column in copy.columns] == codings

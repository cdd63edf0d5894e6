import io
import random
import zipfile
from pathlib import Path

import pytest

from reductlab.tables import Column, as_table, parse_table, read_table, table_bytes
from reductlab.tables.formats.xlsx import least_unpacked_size
from reductlab.tables.workbook import write_workbook
from tests.tables.samples import meaning, refusal
from tests.tables.test_formats import workbook
from tests.tables.test_limits import ENTITIES, opens

FILES = Path(__file__).parent / "files"
KINDS = ("xlsx", "xls", "ods")
WEATHER = (
    ("Müller", "麻雀", "x3", "x4"),
    {
        "rain": [0.3, 0.3, 7, 7],
        "wind": [4, 1.085, 7, 7],
        "day": ["2024-01-01", "2024-01-01", "2024-01-02", "2024-01-02"],
        "hour": ["09:00:00", "09:30:00", "09:00:00", "09:30:00"],
        "share": [0, 0.125, 0.25, 0.375],
        "play": ["light rain", "no", "no", "light rain"],
    },
)


def zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else None)
    return output.getvalue()


def ods(*rows, prologue="", sheets=1):
    table = f'<table:table table:name="Data">{"".join(rows)}</table:table>'
    content = f"{prologue}<office:document-content>{table * sheets}</office:document-content>"
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "content.xml": content})


def row(*cells, times=1):
    start = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def cell(text="", times=1, more=""):
    start = f'<table:table-cell table:number-columns-repeated="{times}" {more}>'
    return f"{start}{text and f'<text:p>{text}</text:p>'}</table:table-cell>"


HEADER = row(cell("a"), cell("b"))


@pytest.mark.parametrize("decimal", [None, "comma"])
@pytest.mark.parametrize("kind", KINDS)
def test_one_workbook_in_three_formats(kind, decimal):
    data = (FILES / f"weather.{kind}").read_bytes()
    assert meaning(parse_table(data, decimal=decimal)) == WEATHER
    assert meaning(parse_table(data, "misnamed.csv", sheet="Old"))[1] == {"p": [1], "q": [2]}


def test_excel_keeps_fifteen_digits():
    rows = [["a", "b"], [0.3, 1.00000000000001], [0.3000000000000001, 1.00000000000002]]
    table = parse_table(workbook(Data=rows))
    assert [column.coding[0] for column in table.columns] == [[0, 0], [0, 1]]


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ((FILES / "uncalculated.xlsx").read_bytes(), "C5"),
        ((FILES / "uncalculated.xls").read_bytes(), "B2"),
        (ods(HEADER, row(cell("1"), cell(times=26), cell(more='table:formula="of:=1"'))), "AB2"),
    ],
    ids=KINDS,
)
def test_a_formula_that_was_never_calculated_is_refused(data, place):
    error = refusal(parse_table, data)
    assert (error.key, error.details["cell"]) == ("tables.excel_formula", place)


def test_a_calculated_zero_is_a_value():
    with zipfile.ZipFile(FILES / "uncalculated.xlsx") as archive:
        parts = {
            n: archive.read(n).replace(b' fullCalcOnLoad="1"', b"") for n in archive.namelist()
        }
    assert parse_table(zipped(parts)).column("rain").numbers() == [0.3, 0, 7, 7]


@pytest.mark.parametrize(
    ("merge", "marks"),
    [("B2:C3", [0b011, 0b111, 0]), ("B2:D2", [0b001, 0b101, 0b001]), ("B2:B4", [0b111, 0b100, 0])],
)
def test_a_merged_cell_shows_its_value_everywhere(merge, marks):
    rows = [["U", "a", "b", "c"], ["o1", "x"], ["o2"], ["o3", None, "x"]]
    assert parse_table(workbook(merge, Data=rows), context=True).marks() == marks


@pytest.mark.parametrize(
    ("merge", "rows"),
    [
        ("A1:C1", [["A title"], ["U", "a", "d"], ["o1", 1, 2], ["o2", 3, 4]]),
        ("B1:C1", [["U", "Attributes"], ["U", "a", "d"], ["o1", 1, 2], ["o2", 3, 4]]),
        ("B2:C2", [["U", "a", None, "d"], ["o1", 1, None, 2], ["o2", 3, None, 4]]),
    ],
)
def test_merges_for_layout_add_no_values(merge, rows):
    table = parse_table(workbook(merge, Data=rows))
    assert meaning(table) == (("o1", "o2"), {"a": [1, 3], "d": [2, 4]})


@pytest.mark.parametrize("decimal", [None, "point", "comma"])
@pytest.mark.parametrize("cells", [("1,1", "1,10"), ("1.085", "2.500"), ("1,085", "2")])
def test_text_cells_are_read_as_in_csv(cells, decimal):
    def outcome(data):
        try:
            return meaning(parse_table(data, decimal=decimal))
        except ValueError as error:
            return error.key

    rows = [["a", "d"], *([text, "yes"] for text in cells)]
    assert outcome(workbook(Data=rows)) == outcome("\n".join(map("\t".join, rows)))


def test_a_point_is_asked_about_where_another_column_has_decimal_commas():
    data = workbook(Data=[["rate", "count", "d"], ["0,5", "1.200", "u"], ["12,25", 7, "v"]])
    answers = refusal(parse_table, data).answers
    counts = [parse_table(data, **each.options).column("count").numbers() for each in answers]
    assert counts == [[1.2, 7], [1200, 7]]


def test_repeated_cells_and_rows_of_ods():
    padding = row(cell(times=16_384), times=1_048_000)
    data = ods(HEADER, row(cell("x", times=2), cell(times=16_382), times=3), padding)
    assert parse_table(data).marks() == [0b111, 0b111]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (ods(HEADER, row(cell("x", times=2), times=10**12)), "tables.too_many_objects"),
        (ods(HEADER, row(cell("x", times=10**12))), "tables.too_many_attributes"),
        (ods(HEADER, row(times=10**12), row(cell("x"))), "tables.too_many_objects"),
        (ods(HEADER, row(cell("x", times=2), times="many")), "tables.bad_workbook"),
        (ods(HEADER, sheets=1001), "formats.too_many_tables"),
        (ods(HEADER, row(cell("&b;")), prologue=ENTITIES), "tables.xml_entities"),
    ],
    ids=range(6),
)
def test_a_small_ods_cannot_unpack_without_end(data, key):
    assert refusal(parse_table, data).key == key


def test_cells_that_an_ods_spans_are_limited(monkeypatch):
    monkeypatch.setattr("reductlab.core.limits.FILE_BYTES", 100_000)
    data = ods(HEADER, row(cell("x", times=2), cell(times=1000), cell(" "), times=3))
    assert len(parse_table(data).objects) == 3
    data = ods(HEADER, row(cell("x", times=2), times=6000))
    assert refusal(parse_table, data).key == "tables.too_large"


def test_text_exported_under_the_name_of_a_workbook(tmp_path):
    path = tmp_path / "export.xls"
    path.write_text("a\tb\nx\ty\nz\ty\n", "utf-16")
    assert read_table(path, header=True).column_names == ("a", "b")
    assert refusal(read_table, path, format="xls").key == "tables.bad_workbook"


@pytest.mark.parametrize("name", ["weather.xls", "weather.ods", "matrix.mat", "labelled.mat"])
def test_damaged_bytes_give_a_table_or_our_error(name):
    generator, data = random.Random(name), (FILES / name).read_bytes()
    outcomes = set()
    for _ in range(150):
        place = generator.randrange(len(data))
        rest = data[place + 1 :] if generator.random() < 0.9 else b""
        outcomes.add(opens(data[:place] + generator.randbytes(1) + rest, name))
    assert outcomes == {True, False}


def test_a_password_is_named_as_the_cause():
    manifest = {"META-INF/manifest.xml": "<manifest:encryption-data/>", "content.xml": b"\x8f"}
    sealed = zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", **manifest})
    for data in ((FILES / "locked.xlsx").read_bytes(), sealed):
        assert refusal(parse_table, data).key == "formats.unreadable.password"


def test_the_size_of_a_workbook_is_known_closely_before_it_is_written():
    rows = range(300)
    table = as_table(
        {
            "U": [f"object {row}" for row in rows],
            "word": ["红" if row % 3 else "" for row in rows],
            "number": [row * row / 4 for row in rows],
        }
    )
    with zipfile.ZipFile(io.BytesIO(table_bytes(table, "xlsx"))) as workbook:
        written = workbook.getinfo("xl/worksheets/sheet1.xml").file_size
    least = least_unpacked_size([Column("U", table.objects), *table.columns])
    assert 0.9 * written < least <= written


def test_a_cancelled_workbook_leaves_no_temporary_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    writing = write_workbook([("first", [["a"], [1]]), ("second", [["b"], [2]])])
    while len(list(tmp_path.iterdir())) < 2:
        next(writing)
    writing.close()
    assert not list(tmp_path.iterdir())

import io
import random
import zipfile

import pytest

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.tables import as_table, cells, parse_table, raw, read_table, scale, table_bytes
from reductlab.tables.formats import delimited, latex, markdown, xlsx
from reductlab.tables.read_document import from_document
from tests.tables.samples import TABLE, refusal
from tests.tables.test_formats import ARFF, CEX, CXT, LATEX, MARKDOWN, ROWS, workbook

SHEET = "xl/worksheets/sheet2.xml"
ENTITIES = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>'


@pytest.mark.parametrize(("kind", "module"), [("md", markdown), ("tex", latex), ("csv", delimited)])
def test_text_past_the_limit_is_refused_before_it_is_written(kind, module, monkeypatch):
    table = as_table({"U": ["x", "y"], "a": ["p" * 60, "q" * 60]})
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    monkeypatch.delattr(module, "rows_of")
    with pytest.raises(InputError, match="larger than the limit"):
        table_bytes(table, kind)


def test_a_sparse_workbook_past_the_limit_is_refused_before_it_is_written(monkeypatch):
    table = as_table({"U": list("xyz"), **{f"a{n}": ["x" * (n == 299)] * 3 for n in range(300)}})
    monkeypatch.setattr(limits, "FILE_BYTES", 10_000)
    monkeypatch.delattr(xlsx, "workbook_bytes")
    with pytest.raises(InputError, match="larger than the limit"):
        table_bytes(table, "xlsx")


def test_a_workbook_states_its_size():
    with zipfile.ZipFile(io.BytesIO(table_bytes({"U": ["x", "y"], "a": [1, 2]}, "xlsx"))) as parts:
        assert b'<dimension ref="A1:B3"' in parts.read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize("kind", ["csv", "arff", "md", "tex"])
def test_a_long_table_is_cleaned_as_a_short_one(kind, monkeypatch):
    odd = ["-1.5", "1e-05", "a b", "１２", "x_y", "=z", "a--b", "p,q", "?", "w"]
    table = as_table({"U": range(10), "n": [n / 7 for n in range(10)], "odd": odd}, nominal="odd")
    written = table_bytes(table, kind)
    expected = parse_table(written, format=kind, nominal="odd")
    monkeypatch.setattr(cells, "_REMEMBERED", 0)
    monkeypatch.setattr(raw, "_BATCH_CELLS", 1)
    monkeypatch.setattr(raw, "_FEWEST_BATCH_ROWS", 1)
    assert parse_table(written, format=kind, nominal="odd") == expected
    cleaner = cells.Cleaner()
    assert [cleaner.all([text]) for text in ("a", " a", "b  c")] == [["a"], ["a"], ["b c"]]


def with_sheet(change):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Data=ROWS))) as old,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()) if name == SHEET else old.read(name))
    return output.getvalue()


def with_rows(rows):
    return with_sheet(lambda xml: xml.replace("</sheetData>", rows + "</sheetData>"))


def test_files_past_the_size_limit(tmp_path, monkeypatch):
    bomb = with_rows(" " * 200_000)
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    path = tmp_path / "large.csv"
    path.write_text("a,b\n" * 25_001)
    assert refusal(read_table, path).key == "tables.too_large"
    assert len(bomb) < limits.FILE_BYTES
    assert refusal(parse_table, bomb).key == "tables.too_large"


def test_the_limits_on_objects_and_attributes_are_exact(monkeypatch):
    def table(height, width):
        header = ",".join(["U", *(f"a{n}" for n in range(width))])
        return "\n".join([header, *["x" + ",1" * width] * height])

    monkeypatch.setattr(limits, "OBJECTS", 100)
    monkeypatch.setattr(limits, "ATTRIBUTES", 10)
    assert len(parse_table(table(100, 10)).marks()) == 10
    assert "100 objects" in str(refusal(parse_table, table(101, 10)))
    assert "10 attributes" in str(refusal(parse_table, table(100, 11)))
    assert "10 attributes" in str(refusal(parse_table, table(100, 10), names="none"))
    assert "“a”" in str(refusal(scale, as_table({"a": range(20, 40), "b": [5] * 20})))


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: "B\n\n999999999\n3\n\n", "too_many_objects"),
        (lambda: "ab," * 200_000, "too_many_attributes"),
        (lambda: "@attribute a real\n" * 5000 + "@data\n" + "{}\n" * 11_000, "too_large"),
        (lambda: CEX.replace("?>", "?>" + ENTITIES).replace("o1", "&b;"), "xml_entities"),
        (lambda: with_sheet(lambda xml: ENTITIES + xml), "xml_entities"),
        (lambda: with_rows('<row r="900"><c r="XFD900"><v>1</v></c></row>'), "outside"),
        (lambda: with_rows("<row>" + "<c/>" * 1_100_000 + "</row>"), "workbook_too_dense"),
    ],
)
def test_small_files_that_would_unpack_without_end(make, key):
    assert refusal(parse_table, make()).key == f"tables.{key}"


def damaged(generator, sample):
    pieces = list(sample)
    for _ in range(generator.randint(1, 6)):
        start = generator.randrange(len(pieces) + 1)
        source = generator.choice([sample, ",;\t\n\n\"'{}\\&|%?. 1-\0\ud800，"])
        pieces[start : start + generator.choice([0, 1, 1, 30])] = generator.choices(
            source, k=generator.randint(0, 3)
        )
    return "".join(pieces)


def opens(data, filename="", **options):
    try:
        table = parse_table(data, filename, **options)
    except InputError as error:
        assert str(error)
        return False
    assert len(set(table.objects)) == len(table.objects) > 0
    assert {len(column.coding[0]) for column in table.columns} == {len(table.objects)}
    assert from_document(table.to_document()) == table
    return True


@pytest.mark.parametrize("sample", [TABLE, ARFF, CEX, CXT, LATEX, MARKDOWN], ids=range(6))
def test_damaged_text_gives_a_table_or_our_error(sample):
    generator = random.Random(len(sample))
    options = [{}, {}, {"header": False}, {"context": True}, {"names": "none"}]
    outcomes = {opens(damaged(generator, sample), **generator.choice(options)) for _ in range(300)}
    assert outcomes == {True, False}


def test_arbitrary_bytes_give_a_table_or_our_error():
    generator = random.Random(1)
    names = ["", *(f"t.{kind}" for kind in ("csv", "xlsx", "arff", "cxt", "cex", "md", "tex"))]
    for _ in range(100):
        opens(generator.randbytes(generator.randint(0, 60)), generator.choice(names))
    book = workbook(Data=ROWS)
    for _ in range(20):
        place = generator.randrange(len(book))
        opens(book[:place] + generator.randbytes(2) + book[place + 2 :])
    for _ in range(10):
        opens(with_sheet(lambda xml: damaged(generator, xml).encode(errors="replace")))

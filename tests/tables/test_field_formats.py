"""The formats of other programs for rough sets, data mining and concept analysis."""

import bz2
import gzip
import pickle
import random

import pytest

from reductlab.core.errors import Ambiguity
from reductlab.tables import parse_table, read_table, table_bytes, write_table
from reductlab.wording import speaking
from tests.command import reductlab
from tests.tables.samples import CONTEXT_MEANING, incidence, meaning, refusal
from tests.tables.test_formats import CEX, CXT, workbook
from tests.tables.test_limits import damaged, opens
from tests.tables.test_workbooks import FILES, zipped

KEEL = """\
@relation weather
@attribute play{no, yes}
@attribute batch integer[1,2]
@attribute outlook {sunny, rain}
@attribute temp real [-3.0, 20.5]
@inputs outlook, temp
@outputs play
@data
no, 1, sunny, 20.5
yes, 1, rain, <null>
yes, 2, ?, -3
"""
ORANGE = """\
play\tbatch\toutlook\ttemp
no yes\tc\tdiscrete\tcontinuous
class\tmeta
no\t1\tsunny\t20.5
yes\t1\train
yes\t2\t~\t-3
"""
ORANGE_IN_ONE_ROW = "cD#play,i#batch,D#outlook,temp\nno,1,sunny,20.5\nyes,1,rain,?\nyes,2,,-3\n"
RSESLIB = """\
\\beginheader
# the weather
missing_value -
play\tdecision, nominal {"no", "yes"}
batch\tskip
outlook\tc, nom
temp\tconditional, numeric
\\endheader

no,1,sunny,20.5
yes,1,rain,-
yes,2,-,-3
"""
RSES = """\
% from RSES
TABLE "the weather"
ATTRIBUTES 3
 outlook symbolic
 "temp" numeric 1
 play symbolic
OBJECTS 3
"sunny" 20.5 no
rain MISSING yes
?, -3.0, yes
"""
WEATHER = {
    "outlook": ["sunny", "rain", "?"],
    "temp": [20.5, None, -3],
    "play": ["no", "yes", "yes"],
}
BASKETS = "1 3 10\n2\n2 1 \n"
PAIRS = "o1,a\no2,b\no1,c\no3,b\no3,a\no1,a\n"


def answers(*arguments, **options):
    question = refusal(parse_table, *arguments, **options)
    assert isinstance(question, Ambiguity)
    return [answer.options for answer in question.answers]


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        (KEEL, "w.dat", "keel"),
        (KEEL, "w.arff", "arff"),
        (ORANGE, "w.tab", "orange"),
        (ORANGE.replace("\t", ","), "w.csv", "orange"),
        (workbook(Data=[line.split("\t") for line in ORANGE.splitlines()]), "w.xlsx", "orange"),
        ("The weather\n\n" + ORANGE.replace("\nclass", "\n \nclass"), "w.tab", "orange"),
        (ORANGE.replace("no yes\tc\tdiscrete\tcontinuous", "\t").replace("~", "?"), "w", "orange"),
        (ORANGE_IN_ONE_ROW, "w.csv", "orange"),
        (RSESLIB, "w.dat", "rseslib"),
        (RSESLIB.replace(",", " "), "w.dat", "rseslib"),
        (RSES, "w.tab", "rseslib"),
    ],
    ids=range(11),
)
def test_declared_types_and_roles(text, name, kind):
    for table in (parse_table(text), parse_table(text, name), parse_table(text, format=kind)):
        assert meaning(table) == (("1", "2", "3"), WEATHER)
        assert table.decision == ("play",)
    assert parse_table(text, name, decision="outlook").decision == ("outlook",)


@pytest.mark.parametrize(
    ("left_out", "decision"), [("@inputs", ("play",)), ("@outputs", ("play", "batch"))]
)
def test_keel_with_one_list_of_roles(left_out, decision):
    table = parse_table(KEEL.replace(left_out, "%"))
    assert (len(table.columns), table.decision) == (4, decision)


def test_orange_text_names_the_objects_and_escapes_spaces():
    table = parse_table("a\tname\nlight\\ rain NA\ts\n\tmeta\nNA\tAnn\nlight rain\tBo\n", "t.tab")
    assert meaning(table) == (("Ann", "Bo"), {"a": ["NA", "light rain"]})


def test_single_letters_are_asked_about_unless_the_file_is_a_tab():
    text = "a\tb\nd\td\nm\tc\nx\ty\n"
    assert answers(text) == [{"format": "orange"}, {"format": "csv"}]
    assert parse_table(text, "t.tab").column_names == ("b",)
    assert len(parse_table(text, format="csv", header=True).objects) == 3


def test_orange_types_without_a_row_of_roles():
    text = "a,b\ndiscrete,continuous\nx,1\ny,2\n"
    assert answers(text) == [{"format": "csv"}]
    assert parse_table(text.replace("\nx", "\n\nx")).column("b").numbers() == [1, 2]


def test_a_table_about_types_is_a_plain_table():
    text = "variable,type\nbody mass,continuous\nsex,discrete\nblood sugar,continuous\n"
    assert len(parse_table(text, header=True).objects) == 3


def test_a_plain_table_may_be_called_tab_or_dat():
    for name in ("t.tab", "t.dat"):
        assert meaning(parse_table("a\td\n1\t0\n1\t1\n", name))[1] == {"a": [1, 1], "d": [0, 1]}


def test_a_declared_value_is_not_missing():
    text = "@attribute region {NA,EU,*}\n@attribute d {0,1}\n@data\nNA,0\n?,1\n*,1\nEU,1\n"
    table = parse_table(text)
    assert meaning(table)[1]["region"] == ["NA", "?", "*", "EU"]
    assert meaning(parse_table(table_bytes(table, "arff"))) == meaning(table)


def test_arff_weights():
    text = (
        "@attribute a {x,y} {0.5}\n@attribute b numeric {2}\n@attribute c {1} {1.0}\n@data\ny,2,1"
    )
    assert meaning(parse_table(text))[1] == {"a": ["y"], "b": [2], "c": ["1"]}
    assert refusal(parse_table, text + ",{3}").key == "formats.row_weight"


@pytest.mark.parametrize(
    "text", [CXT.replace("\nb\n", "\na\n"), CEX.replace(">b<", ">a<")], ids=["cxt", "cex"]
)
def test_a_context_may_repeat_the_name_of_an_attribute(text):
    assert incidence(parse_table(text))[1] == {"a": 0b101, "a (2)": 0b110, "c": 0b001}


@pytest.mark.parametrize(
    ("cell", "value"),
    [('"5"" ,x"', '5" ,x'), ('"5"" ,x"  ', '5" ,x'), ('"a\n"" ,b"', 'a " ,b'), ('5" ', '5"')],
)
def test_spaces_inside_quotes_stay(cell, value):
    table = parse_table(f'a,d\n{cell},"1" \n', header=True)
    assert meaning(table)[1] == {"a": [value], "d": [1]}


@pytest.mark.parametrize("text", [BASKETS, "@CONVERTED_FROM_TEXT\n" + BASKETS + "\n\n"])
def test_baskets(text):
    table = parse_table(text, "b.dat")
    assert table.column_names == ("1", "2", "3", "10")
    assert (table.objects, table.marks()) == (("1", "2", "3"), [0b101, 0b110, 0b001, 0b001])


def test_baskets_of_words():
    table = parse_table("whole milk,tea\ntea,,\n", format="fimi")
    assert incidence(table)[1] == {"whole milk": 0b01, "tea": 0b11}


@pytest.mark.parametrize("text", ["1 3 5\n2 3 6\n", "30 170 2\n" * 9 + "41 2\n"])
def test_baskets_that_could_be_a_table_are_asked_about(text):
    assert answers(text, "t.dat") == [{"format": "fimi"}, {"format": "data"}]
    assert len(parse_table(text, format="fimi").objects) == text.count("\n")


def test_an_empty_basket_is_asked_about():
    assert answers("1 2\n\n2\n") == [{"empty_rows": "keep"}, {"empty_rows": "skip"}]
    assert parse_table("1 2\n\n2\n", empty_rows="keep").marks() == [0b001, 0b101]
    assert parse_table("1 2\n\n2\n", empty_rows="skip").marks() == [0b01, 0b11]


@pytest.mark.parametrize("delimiter", ",;\t ")
def test_pairs(delimiter):
    text = PAIRS.replace(",", delimiter)
    assert incidence(parse_table(text, format="pairs")) == CONTEXT_MEANING
    assert incidence(parse_table(f"Object{delimiter}Attribute\n{text}")) == CONTEXT_MEANING


@pytest.mark.parametrize(
    "data",
    [
        "sep=;\nBirds\n\nobject;attribute\n" + PAIRS.replace(",", ";"),
        "属性,对象\n" + "\n".join(",".join(line.split(",")[::-1]) for line in PAIRS.split()),
        workbook(Data=[["object", "attribute"], *(line.split(",") for line in PAIRS.split())]),
    ],
    ids=["titled", "reversed", "workbook"],
)
def test_pairs_as_people_save_them(data):
    assert incidence(parse_table(data)) == CONTEXT_MEANING


@pytest.mark.parametrize("slip", ["O3,a", "o3,A"])
def test_names_in_pairs_that_differ_in_case_are_asked_about(slip):
    text = PAIRS.replace("o3,a", slip)
    assert answers(text, format="pairs") == [{"case": "fold"}, {"case": "keep"}]
    assert incidence(parse_table(text, format="pairs", case="fold")) == CONTEXT_MEANING


def test_pairs_with_an_object_and_an_attribute_that_have_no_cross():
    table = parse_table("o1,a\no2,\n,b\no3,a\n", format="pairs")
    assert incidence(table) == (("o1", "o2", "o3"), {"a": 0b101, "b": 0})


def test_pairs_that_could_be_a_table_are_asked_about():
    text = "animal,can\nowl,fly\nowl,hunt\ncat,hunt\n"
    assert answers(text, "t.csv", context=True) == [{"format": "pairs"}, {"format": "csv"}]
    assert answers(text, format="pairs") == [{"header": False}, {"header": True}]
    table = parse_table(text, format="pairs", header=True)
    assert incidence(table) == (("owl", "cat"), {"fly": 0b01, "hunt": 0b11})
    assert parse_table(text, header=True).column_names == ("animal", "can")


@pytest.mark.parametrize("seed", range(20))
def test_random_contexts_as_baskets_and_as_pairs(seed):
    generator = random.Random(seed)
    rows = [generator.sample(range(12), generator.randint(1, 6)) for _ in range(8)]
    crosses = {(str(g), str(m)) for g, items in enumerate(rows, 1) for m in items}
    baskets = "\n".join(" ".join(map(str, items)) for items in rows)
    pairs = "\n".join(map(",".join, generator.sample(sorted(crosses), len(crosses))))
    for table in (parse_table(baskets, format="fimi"), parse_table(pairs, format="pairs")):
        cells = ((c.name, zip(table.objects, c.values, strict=True)) for c in table.columns)
        assert {(g, m) for m, marks in cells for g, mark in marks if mark} == crosses


@pytest.mark.parametrize(("name", "decision"), [("matrix.mat", "c4"), ("labelled.mat", "Y")])
def test_matlab(name, decision):
    table = read_table(FILES / name)
    conditions = {"c1": [0.5, 0.25, None, 0.5], "c2": [1, 0, 1, 0], "c3": [0, 0, -3, 0]}
    assert meaning(table) == (("1", "2", "3", "4"), {**conditions, decision: [1, 2, 1, 2]})
    assert [column.name for column in table.split(guess=True)[1]] == [decision]


def test_a_matrix_that_matlab_saved_as_text():
    text = "   5.0000000e-01   1.0000000e+00\n   2.5000000e-01   2.0000000e+00\n"
    assert meaning(parse_table(text, "t.mat"))[1] == {"c1": [0.5, 0.25], "c2": [1, 2]}


@pytest.mark.parametrize(
    ("text", "kind", "key"),
    [
        (KEEL.replace("@outputs play", "@outputs game"), "keel", "tables.unknown_column"),
        (ORANGE.replace("no\t1", "maybe\t1"), "orange", "tables.arff_value"),
        (ORANGE.replace("20.5", "20.5\t7"), "orange", "tables.arff_row"),
        (RSESLIB.replace("c, nom", "c, n"), "rseslib", "formats.rseslib_line"),
        (RSESLIB.replace("rain,-", "rain"), "rseslib", "tables.arff_row"),
        ("1,2\n3,4", "rseslib", "formats.rseslib_header"),
        (RSES.replace("OBJECTS 3", "OBJECTS 4"), "rseslib", "formats.rses_length"),
        (RSES.replace("OBJECTS 3", "OBJECTS 999999"), "rseslib", "tables.too_many_objects"),
        (PAIRS + "o4,a,b", "pairs", "formats.not_a_pair"),
        (" ".join(map(str, range(5001))), "fimi", "tables.too_many_attributes"),
        ("\n".join(f"{n},{n % 4000}" for n in range(13_000)), "pairs", "tables.too_large"),
        (b"\0\0\0\0\3\0\0\0", "mat", "formats.bad_mat"),
    ],
    ids=range(12),
)
def test_damaged_and_oversized_files_are_refused(text, kind, key):
    assert refusal(parse_table, text, format=kind).key == key


@pytest.mark.parametrize(
    ("sample", "kind"),
    [
        (KEEL, "keel"),
        (ORANGE, "orange"),
        (RSESLIB, "rseslib"),
        (RSES, "rseslib"),
        (BASKETS, "fimi"),
        (PAIRS, "pairs"),
    ],
    ids=range(6),
)
def test_damaged_text_gives_a_table_or_our_error(sample, kind):
    generator = random.Random(len(sample))
    options = [{}, {"format": kind}, {"context": True}]
    outcomes = {opens(damaged(generator, sample), **generator.choice(options)) for _ in range(300)}
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM", "MATLAB 7.3"),
        (b"# Created by Octave 8.4.0\n# name: X\n 1 2\n", "Octave"),
        (b"\x89HDF\r\n\x1a\n", "HDF5"),
        (b"PAR1\x15\x04", "Parquet"),
        (b"$FL2@(#) IBM SPSS", "SPSS"),
        (b"<stata_dta><header>", "Stata"),
        (b"RDX3\nX\n\0\0\0\3", "R data"),
        (gzip.compress(b"RDX3\nX\n\0\0\0\3"), "R data"),
        (b"\x93NUMPY\1\0", "NumPy"),
        (b"%PDF-1.7\n", "PDF"),
        (b"SQLite format 3\0", "SQLite"),
        (b"\x89PNG\r\n", "PNG"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b'[{"a": 1, "b": 2}]', "JSON"),
        (b"+1 1:0.7 2:1 4:-0.3\n-1 1:0.5 3:1e-3\n", "LIBSVM"),
        (b"\n<html><table><tr><td>a,b", "HTML"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (pickle.dumps([[1, 2]]), "pickle"),
        (gzip.compress(b"a,b"), "gzip"),
        (bz2.compress(b"a,b"), "bzip2"),
        (zipped({"t.csv": "a,b"}), "ZIP"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (
            zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}),
            "Open",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_that_is_not_read_is_named(data, name):
    for language in ("en", "zh"):
        with speaking(language):
            assert name in str(refusal(parse_table, data, "t.dat"))


def test_orange_baskets_are_named_and_open_if_they_are_plain():
    text = "bread, milk\ntea, milk\n"
    error = refusal(parse_table, text, "shop.basket")
    assert "Orange" in error.cause
    table = parse_table(text, "shop.basket", **error.remedies[0].options)
    assert incidence(table)[1] == {"bread": 0b01, "milk": 0b11, "tea": 0b10}


@pytest.mark.parametrize("heading", ["PAR1", "BM", "RDX2", "GIF", "[x]", "TABLE 1", "C#", "<a>"])
def test_a_heading_is_not_taken_for_a_signature(heading):
    table = parse_table(f"{heading},d\n1,0\n1,1\n".encode())
    assert table.column_names == (heading, "d")


@pytest.mark.parametrize("extension", ["csv", "arff", "xlsx"])
def test_convert_puts_a_declared_decision_last(tmp_path, extension):
    source, out = tmp_path / "w.dat", tmp_path / f"w.{extension}"
    source.write_text(KEEL)
    assert reductlab("convert", source, out).status == 0
    assert read_table(out).column_names == ("outlook", "temp", "play")


def test_convert_makes_no_item_of_baskets_a_decision(tmp_path):
    source, out = tmp_path / "b.dat", tmp_path / "b.csv"
    source.write_text(BASKETS)
    assert reductlab("convert", source, out, "--using", "1,2").status == 0
    assert incidence(read_table(out))[1] == {"1": 0b101, "2": 0b110}


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "kept.csv"
    path.write_text("kept")
    path.chmod(0o444)
    assert refusal(write_table, parse_table(CXT), path).key == "tables.cannot_write"
    assert [file.read_text() for file in tmp_path.iterdir()] == ["kept"]


def test_a_workbook_is_not_written_under_the_name_of_one_with_macros(tmp_path):
    error = refusal(write_table, parse_table(CXT), tmp_path / "t.xlsm")
    assert error.key == "tables.unknown_extension"

import sys

import pytest

from reductlab.tables import as_table, parse_table, table_bytes
from tests.tables.samples import CONTEXT_MEANING, TABLE, TABLE_MEANING, incidence, meaning, refusal

LINES = TABLE.splitlines()


def each_line(change):
    return "".join(change(line) + "\n" for line in LINES)


UNTIDY = {
    "semicolons": TABLE.replace(",", ";"),
    "tabs": TABLE.replace(",", "\t"),
    "pipes": TABLE.replace(",", "|"),
    "aligned with spaces": TABLE.replace(",", "    "),
    "single spaces": TABLE.replace(",", " ").replace("light rain", '"light rain"'),
    "decimal commas": TABLE.replace(",", ";").replace(".", ","),
    "decimal commas and tabs": TABLE.replace(",", "\t").replace(".", ","),
    "decimal commas and spaces": TABLE.replace(",", "  ").replace(".", ","),
    "quoted decimal commas": TABLE.replace("1250.5", '"1250,5"').replace(",0.5", ',"0,5"'),
    "mixed decimal signs": TABLE.replace(",", ";").replace("1250.5", "1250,5"),
    "thousands commas": TABLE.replace("1250.5", '"1,250.5"'),
    "thousands points": TABLE.replace(",", ";").replace(".", ",").replace("1250", "1.250"),
    "thousands spaces": TABLE.replace("1250", "1\u202f250"),
    "CRLF": TABLE.replace("\n", "\r\n"),
    "CR": TABLE.replace("\n", "\r"),
    "no last line end": TABLE.rstrip(),
    "quotes": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "spaces round quotes": each_line(lambda line: ' "' + line.replace(",", '" , "') + '" '),
    "spaces": TABLE.replace(",", " ,\xa0"),
    "line break in a cell": TABLE.replace("light rain", '"light\nrain"'),
    "empty rows": "\n" + TABLE.replace("\n", "\n\n,,,\n  \n"),
    "empty trailing columns": each_line(lambda line: line + ",,"),
    "empty leading column": each_line(lambda line: "," + line),
    "title": "The weather; a table\n" + TABLE,
    "padded title": "Weather,,,\n,,,\n" + TABLE,
    "centred title": ",Weather,,\n" + TABLE,
    "title with a comma": "Weather, 2024\n" + TABLE,
    "notes": "Weather\nSource:,a book\nYear,2024\n\n" + TABLE,
    "comment": "# one, two, three, four, five\n" + TABLE,
    "group headings": ",Conditions,,Decision\n" + TABLE,
    "merged headings": "name,Conditions,,play\n,outlook,temp,\n" + "\n".join(LINES[1:]),
    "repeated header": "\n".join([*LINES[:3], LINES[0], *LINES[3:]]),
    "totals": TABLE + "Total,,1248,\n",
    "no corner": TABLE.removeprefix("name,"),
    "Excel's hint": "sep=;\n" + TABLE.replace(",", ";"),
    "code fence": f"```csv\n{TABLE}```\n",
    "full-width commas": TABLE.replace(",", "，"),
    "both commas": TABLE.replace(",rain", "，rain"),
    "full-width digits": TABLE.replace("1250.5", "１２５０．５")
    .replace("-3", "−３")
    .replace("?", "？"),
    "decomposed accents": TABLE.replace("ü", "u\u0308"),
    "3.0 for 3": TABLE.replace("-3", "-3.0"),
    "NA": TABLE.replace("?", "NA"),
    "N/A among numbers": TABLE.replace("?", "N/A"),
    "empty for missing": TABLE.replace("?", ""),
    "YES": TABLE.replace("-3,yes", "-3,YES"),
}


@pytest.mark.parametrize("form", UNTIDY)
def test_an_untidy_table_reads_as_the_clean_one(form):
    assert meaning(parse_table(UNTIDY[form])) == TABLE_MEANING


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        *((name, "天气晴朗") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk")),
        ("big5", "頭痛與體溫正常"),
        ("cp1252", "Größe über"),
    ],
)
def test_encodings_are_recognised(encoding, word):
    table = parse_table(f"U,{word},d\nx1,{word},1\nx2,b,0\n".encode(encoding), "t.csv")
    assert (table.columns[0].name, table.columns[0].values) == (word, (word, "b"))


def test_chinese_late_in_a_large_file():
    data = ("a,d\n" + ("x" * 300 + ",1\n") * 800 + "天气晴朗,0\n").encode()
    assert parse_table(data).columns[0].values[-1] == "天气晴朗"


def test_a_named_encoding_wins_and_is_checked():
    data = "U,a\no1,×\no2,\n".encode("gbk")
    assert parse_table(data, encoding="gbk").marks() == [0b01]
    assert refusal(parse_table, data, encoding="utf-8").key == "tables.wrong_encoding"
    assert refusal(parse_table, data, encoding="hex").key == "tables.unknown_encoding"
    assert "encoding=" in str(refusal(parse_table(data, encoding="big5").marks))


def test_text_needs_no_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert meaning(parse_table(TABLE)) == TABLE_MEANING


@pytest.mark.parametrize(
    "pair",
    [
        "1/0",
        "1.0/0.0",
        "１/０",
        "1/",
        "X/",
        "x/",
        "×/",
        "Ｘ/",
        "X/.",
        "✓/",
        "√/",
        "√/×",
        "✓/x",
        "✔️/✗",
        "Yes/NO",
        "TRUE/false",
        "是/否",
        "y/N",
        "+/-",
        "WAHR/FALSCH",
    ],
)
def test_marks(pair):
    text = "U,a,b,c\no1,{0},{1},{0}\no2,{1},{0},{1}\no3,{0},{0},{1}\n".format(*pair.split("/"))
    assert incidence(parse_table(text, context=True)) == CONTEXT_MEANING


@pytest.mark.parametrize(
    ("text", "key", "place"),
    [
        ("", "empty", ""),
        (",,\n,,\n", "empty", ""),
        ("a,b\n", "no_rows", ""),
        ("a,b,c\n1,2,3\n\n4,5\n", "short_row", "Line 4"),
        ('a,b,c\n1,"2\n2",3\n4,5,6,7\n', "long_row", "Line 4"),
        ("a,b\n1,2,3,4\n5,6,7,8\n", "long_row", "Line 2"),
        ("a,b\nlo,hi,lo,hi\nhi,hi,lo,lo\n", "long_row", "Line 2"),
        ("a,b\nx,2,3\n", "long_row", "Line 2"),
        ("a,b\n7,5,u\n2,5,v\n", "long_row", "Line 2"),
        ("U,a\np,1,0\nq,0,1\n", "long_row", "Line 2"),
        ("a,b,c\n1,2,3\n\nk,l,m,n\n4,5,6,7\n", "long_row", "Line 4"),
        ('a,b\n1,"2\n3,4\n', "bad_quotes", "Line 2"),
        ("a,b,a\n1,2,3\n", "repeated_column", "“a”"),
        ("a,,c\n1,2,3\n4,5,6\n", "unnamed_column", "Column 2"),
        ("a,,c\nlo,hi,lo\nhi,hi,up\nup,lo,lo\n", "unnamed_column", "Column 2"),
        ("a,b\n1,\0\n", "control", "U+0000"),
        ("a,b\n1,2\n#DIV/0!,3\n", "spreadsheet_error", "object “2”"),
        ("U,a,b\n,kg,m\nx,1,2\ny,3,4\nz,5,6\n", "units_row", "units="),
    ],
)
def test_bad_input_names_the_cause_and_the_place(text, key, place):
    error = refusal(parse_table, text)
    assert error.key == f"tables.{key}"
    assert place in str(error)


@pytest.mark.parametrize(
    ("text", "option", "choice", "values"),
    [
        ("a,d\nHigh,1\nhigh,2\n", "case", "fold", ("High", "High")),
        ("a,d\nAA,1\nAa,2\n", "case", "keep", ("AA", "Aa")),
        ("a,d\nT,1\nt,2\n", "case", "keep", ("T", "t")),
        ('a,d\n"1,234",u\n5,v\n', "decimal", "point", ("1234", "5")),
        ("a\td\n1,234\tu\n5\tv\n", "decimal", "comma", ("1.234", "5")),
        ("a;d\n1.234;u\n5;v\n", "decimal", "comma", ("1234", "5")),
        ("5.1,3.5,low\n4.9,3,low\n", "header", False, ("5.1", "4.9")),
        ("o1,1,0\no2,0,2\no3,1,1\n", "header", False, ("o1", "o2", "o3")),
        ("a,b\nx,\n,\n,x\n", "empty_rows", "keep", ("x", "", "")),
        ("a,b\nx,\n,\n,x\n", "empty_rows", "skip", ("x", "")),
    ],
)
def test_an_ambiguity_names_the_option_that_settles_it(text, option, choice, values):
    error = refusal(parse_table, text)
    assert error.details["option"] == option
    assert f"{option}=" in str(error)
    assert parse_table(text, **{option: choice}).columns[0].values == values


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("a;b\n1,234;7\n", "1.234"),
        ("a;b\n1.234;0,5\n", "1234"),
        ("a;b\n1.234;0.5\n", "1.234"),
        ('a,b\n"1,234",0.5\n', "1234"),
        ("a,b\n1.234,7\n", "1.234"),
        ('a,b\n"1,2,3",7\n', "1,2,3"),
    ],
)
def test_the_rest_of_the_table_settles_a_decimal_sign(text, first):
    assert parse_table(text).columns[0].values == (first,)


def test_rows_that_only_resemble_headers_or_totals_are_objects():
    assert len(parse_table("a,b,d\na,b,d\nb,a,a\n").objects) == 2
    assert parse_table("U,a\nx,1\ny,2\nTotal,7\n").objects == ("x", "y", "Total")
    assert incidence(parse_table(",a\no1,x\no2,\n")) == (("o1", "o2"), {"a": 0b01})
    assert parse_table(",1,2\ng,1,0\nh,0,1\n").column_names == ("1", "2")


def test_uci_data_has_no_header():
    assert parse_table("1,u\n2,v\n", "t.data").column_names == ("c1", "c2")
    headed = "a,b\n7,2\n3,4\n5,6\n"
    assert refusal(parse_table, headed, "t.data").key == "tables.has_header"
    assert parse_table(headed, "t.data", header=True).column_names == ("a", "b")


def remedies_for_a_stranger(table):
    return [option for remedy in refusal(table.marks).remedies for option in remedy.options]


def test_only_decoded_text_is_suspected_of_its_encoding():
    text = "U,a,b\np,大,1\nq,小,0"
    decoded = parse_table(text.encode("gbk"), encoding="cp1252")
    for table in (decoded, decoded.without("b"), as_table(decoded, nominal="a")):
        assert remedies_for_a_stranger(table) == ["scale", "encoding"]
    typed = parse_table(text)
    workbook = parse_table(table_bytes(typed, "xlsx"))
    for table in (typed, workbook, as_table({"U": ["p", "q"], "a": ["大", "小"]})):
        assert remedies_for_a_stranger(table) == ["scale"]
    assert parse_table(text.encode()) == typed

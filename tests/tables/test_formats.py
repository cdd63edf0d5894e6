import io

import pytest
from openpyxl import Workbook

from reductlab.tables import parse_table, read_table
from tests.data import DATA, EXPECTED, needs_data
from tests.tables.samples import CONTEXT_MEANING, TABLE_MEANING, incidence, meaning, refusal

ARFF = """\
% a comment
@RELATION 'the weather'
@attribute name string
@attribute 'outlook'\t{sunny, rain,
   "light rain"} % more
@Attribute temp REAL
@attribute play{no,yes}
@data
Müller, sunny, 1250.5, no % first
% between
'麻雀' 'rain' .5 yes
{0 x3, 1 'light rain', 2 -3, 3 yes}
{0 x4, 1 rain, 2 ?}
"""
MARKDOWN = """\
# Weather | notes

| **name** | outlook | temp | play |
|:---|:--:|--:|---|
| M&uuml;ller | `sunny` | 1250.5 | no |
| 麻雀 | rain | 0.5 | yes
| x3 | light<br>rain | \\-3 | *yes* |
| x4 | rain | | no |

The end.
"""
LATEX = r"""
\begin{table}\caption{Weather \& play}
\begin{tabular}{@{}l|p{2cm}c|c@{}} \toprule
\multirow{2}{*}{name} & \multicolumn{2}{c|}{Conditions} & Decision \\ \cmidrule(lr){2-3}
 & \textbf{outlook} & $temp$ & play \\[2pt] \midrule
M\"{u}ller & sunny & 1250.5 & no \\ % a & b \\
麻雀 & rain & 0{,}5
  & yes \\ x3 & light~rain & $-3$ & yes \\
x4 & rain & ? & no
\end{tabular}\end{table}
"""
CEX = """<?xml version="1.0" encoding="UTF-8"?>
<ConceptualSystem><Contexts><Context Identifier="0" Type="Binary"><Attributes>
<Attribute Identifier="7"><Name>a</Name></Attribute>
<Attribute Identifier="1"><Name>b</Name></Attribute>
<Attribute Identifier="2"><Name>c</Name></Attribute></Attributes><Objects>
<Object><Name>o1</Name><Intent>{7}{2}</Intent></Object>
<Object><Name>o2</Name><Intent>{1}</Intent></Object>
<Object><Name>o3</Name><Intent>{1}{7}</Intent></Object>
</Objects></Context></Contexts></ConceptualSystem>
""".replace("{", '<HasAttribute AttributeIdentifier="').replace("}", '"/>')
CXT = "B\n\n3\n3\n\no1\no2\no3\na\nb\nc\nX.X\n.X.\nXX.\n"
ROWS = [
    ["name", "outlook", "temp", "play"],
    ["Müller", "sunny", 1250.5, "no"],
    ["麻雀", "rain", "0,5", "yes"],
    ["x3", "light rain", -3, "yes"],
    ["x4", "rain", "#N/A", "no"],
]


def workbook(merge=None, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize(("text", "name"), [(ARFF, "t.ARFF"), (MARKDOWN, "t.md"), (LATEX, "t.tex")])
def test_tables_by_name_and_by_content(text, name, named):
    assert meaning(parse_table(text, name if named else "")) == TABLE_MEANING


@pytest.mark.parametrize(
    "text",
    [
        CXT,
        CEX,
        CXT.replace("B\n", "B\nA title", 1),
        CXT.replace("B\n", "B\n2024", 1),
        CXT.replace("\n\n", "\n"),
        "\ufeff" + CXT.replace("X", "x").replace("\n", " \r\n"),
        CXT.replace("X", "1").replace(".", "0"),
        " | a | b | c\n-|-|-|-\no1 | x | | x\no2 | | x |\no3 | x | x |\n",
        r"& a & b & c \\ \hline" "\n" r"o1 & $\times$ & & x \\ o2 & & X & \\ o3 & x & x & \\",
        r"\begin{array}{c|ccc} U&a&b&c\\o1&\surd&\times&\surd\\o2&&\checkmark\\\end{array}".replace(
            r"\checkmark", r"\checkmark&\\o3&\surd&\ding{51}&\ding{55}"
        ),
    ],
)
def test_contexts(text):
    assert incidence(parse_table(text, context=True)) == CONTEXT_MEANING


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (CXT.replace(".X.", ".X"), "cxt_row"),
        (CXT.replace("o2\n", ""), "cxt_length"),
        (CXT.replace(".X.", ".Q."), "not_a_mark"),
        (CXT.replace(".X.", ".?."), "missing_mark"),
        (CEX.replace('e Identifier="7"', 'e Identifier="8"'), "cex_attribute"),
        (CEX[:-30], "bad_xml"),
        (ARFF.replace("Müller, sunny", "Müller, snow"), "arff_value"),
        (ARFF.replace("1250.5, ", ""), "arff_row"),
        (ARFF.replace("1250.5", "warm"), "not_a_number"),
        (ARFF.replace("REAL", "relational"), "arff_type"),
        (ARFF.replace("2 ?", "9 ?"), "arff_line"),
        (ARFF.partition("@data")[0], "arff_no_data"),
        (LATEX.replace("sunny", r"\sun"), "latex_command"),
        (MARKDOWN + "\n" + MARKDOWN, "which_sheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "bad_workbook"),
        (b"PK\3\4 and no more", "bad_workbook"),
    ],
)
def test_damaged_files_are_refused(text, key):
    assert refusal(lambda: parse_table(text).marks()).key == f"tables.{key}"


def test_arff_declarations_win_and_options_override_them():
    text = "@attribute a {1,1.0}\n@attribute g {AA,Aa}\n@data\n1,AA\n1.0,Aa\n"
    assert [column.coding[0] for column in parse_table(text).columns] == [[0, 1], [0, 1]]
    overridden = parse_table(text, numeric="a", case="fold")
    assert [column.coding[0] for column in overridden.columns] == [[0, 0], [0, 0]]


def test_a_workbook_with_notes_a_title_and_margins():
    rows = [[], [None, "Weather"], [], *([None, *row] for row in ROWS)]
    assert meaning(parse_table(workbook(Notes=[["Read me"]], Data=rows))) == TABLE_MEANING


def test_several_sheets_need_a_choice():
    data = workbook(Old=[["a", "b"], [True, False]], New=ROWS)
    assert [answer.label for answer in refusal(parse_table, data).answers] == ["Old", "New"]
    assert meaning(parse_table(data, sheet="New")) == TABLE_MEANING
    assert parse_table(data, sheet="2").marks() == [1, 0]
    assert refusal(parse_table, data, sheet="Other").key == "tables.unknown_sheet"


def test_no_cell_of_a_workbook_is_silently_empty():
    merged = workbook(merge="B2:B3", Data=[["U", "a"], ["o1", "x"], ["o2"], ["o3"]])
    assert parse_table(merged).marks() == [0b011]
    assert refusal(parse_table, workbook(Data=[["a", "b"], [1, "=A2"]])).details["cell"] == "B2"


def test_a_stored_number_is_never_read_as_thousands():
    data = workbook(Data=[["a", "b"], [1.234, "0,5"]])
    for answer in refusal(parse_table, data).answers:
        assert meaning(parse_table(data, **answer.options))[1] == {"a": [1.234], "b": [0.5]}


def test_thousands_typed_as_text_in_a_workbook_need_a_choice():
    data = workbook(Data=[["a", "b"], ["2.100", 1.234], ["0,5", 7]])
    assert refusal(parse_table, data).details["option"] == "decimal"
    assert meaning(parse_table(data, decimal="comma"))[1] == {"a": [2100, 0.5], "b": [1.234, 7]}
    assert meaning(parse_table(data, decimal="point"))[1]["a"] == [2.1, 0.5]


@needs_data
def test_every_public_file_opens():
    paths = sorted(DATA.glob("*/*"))
    assert len(paths) >= len(EXPECTED["contexts"]) + len(EXPECTED["tables"])
    for path in paths:
        context = path.parent.name == "contexts"
        table = read_table(path, context=context)
        expected = EXPECTED[path.parent.name].get(path.name, {})
        assert len(table.objects) == expected.get("objects", len(table.objects)), path.name
        if context:
            assert len(table.marks()) == expected.get("attributes", len(table.columns))
        elif expected:
            assert [column.name for column in table.split(guess=True)[1]] == [
                "F22" if path.name.startswith("spect") else expected["decision"]
            ]
    assert read_table(DATA / "tables/zoo.arff").names_heading == "animal"
    assert len(read_table(DATA / "tables/soybean-small.data").objects) == 47
    cex, cxt = (read_table(DATA / "contexts" / name) for name in ("digits.cex", "digits.cxt"))
    assert incidence(cex) == incidence(cxt)

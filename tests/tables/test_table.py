import doctest
from base64 import b64decode

import pytest

import reductlab.tables
from reductlab.bridge import call
from reductlab.tables import Column, as_table, parse_table, scale
from reductlab.tables.read_document import from_document
from tests.tables.samples import TABLE, TABLE_MEANING, incidence, meaning, refusal


def with_first(heading, values, **options):
    rows = [f"{value},{row % 2},1" for row, value in enumerate(values.split())]
    return parse_table("\n".join([f"{heading},a,d", *rows]), **options)


def test_the_package_example():
    assert doctest.testmod(reductlab.tables) == (0, 2)


@pytest.mark.parametrize(
    ("heading", "values", "options", "names"),
    [
        *((heading, "7 9", {}, True) for heading in ("", "U", "ID", "Name", "对象", "编号", "No.")),
        ("n", "1 2 3 4 5", {}, True),
        ("n", "1.0 2.0 3.0 4.0 5.0", {}, True),
        ("n", "1 2 3", {}, False),
        ("n", "1 2 3 5 4", {}, False),
        ("n", '"1,5" "2,5" "3,5" "4,5" "5,5"', {}, False),
        ("animal", "p q r s t u v w z p", {}, True),
        ("animal", "p q r s t u v w q p", {}, False),
        ("animal", "p q r p", {}, False),
        ("animal", "p q", {"context": True}, True),
        ("n", "0 1 2", {"context": True}, True),
        ("n", "1 0 1", {"context": True}, False),
        ("n", "1 0 1 l 0", {"context": True}, False),
        ("id", "p q", {"decision": "id"}, False),
        ("id", "p q", {"names": "none"}, False),
        ("id", "p q", {"ignore": "id"}, True),
        ("class", "p q r s t", {}, False),
    ],
)
def test_when_the_first_column_holds_names(heading, values, options, names):
    table = with_first(heading, values, **options)
    assert table.names_heading == (heading if names else None)
    assert len(table.columns) == (2 if names else 3)
    assert table.objects[0] == (values.split()[0] if names else "1")


def test_names_from_any_column_are_made_unique():
    table = parse_table("a,who\n1,frog\n2,frog\n3,frog (2)\n4,\n5,4\n", names="who")
    assert table.objects == ("frog", "frog (3)", "frog (2)", "4 (2)", "4")


@pytest.mark.parametrize(
    ("values", "codes", "labels"),
    [
        (["1", "", "1.0", "NA", "2", "?", "1e0"], [0, 1, 0, 1, 2, 1, 0], ["1", "?", "2"]),
        (["1", "1.0", "one"], [0, 1, 2], ["1", "1.0", "one"]),
        (["9007199254740993", "9007199254740992", "9007199254740992.0"], [0, 1, 1], None),
        (["√", "✓", "×", "x", ""], [0, 0, 1, 1, 2], ["√", "×", "?"]),
        (["+", "0", "-"], [0, 1, 2], None),
        (["1", "0", "-", "."], [0, 1, 2, 3], None),
    ],
)
def test_coding(values, codes, labels):
    column = Column("a", values)
    assert column.coding[0] == codes
    assert labels is None or column.coding[1] == labels
    assert column.missing_count == sum(value in ("", "?", "NA") for value in values)


def test_columns_are_found_as_users_type_them():
    table = parse_table('U,a,b,"a,b",Colour\nx,1,2,3,4\n')
    assert table.resolve("b， a") == table.resolve(["b", "a,"]) == ("a", "b")
    assert table.resolve("Colour,a,b") == ("a,b", "Colour")
    assert table.resolve("") == ()
    assert "“Colour”" in str(refusal(table.resolve, "color"))
    assert "a, b" in str(refusal(table.resolve, "size"))
    assert "names='none'" in str(refusal(table.resolve, "U"))


def test_conditions_and_decisions():
    def decisions(text, guess=True, **options):
        return [column.name for column in parse_table(text, **options).split(guess)[1]]

    assert decisions("a,CLASS,b\n1,2,3\n") == ["CLASS"]
    assert decisions("a,b,c\n1,2,3\n") == ["c"]
    assert decisions("a,b,c\nx,,\n", False, decision="c,b") == ["b", "c"]
    assert refusal(decisions, "a,b\n1,2\n", False).key == "tables.no_decision"
    assert refusal(decisions, "a,b\n1,2\n", decision="a,b").key == "tables.no_condition"
    error = refusal(decisions, "U,a,d\np,1,2\nq,1,\n")
    assert error.details == {"row": 2, "object": "q", "column": "d"}


@pytest.mark.parametrize("cell", ["2", "maybe", "?", "NA", "n"])
def test_nothing_is_silently_no(cell):
    error = refusal(parse_table(f"U,a,b\np,1,1\nq,0,{cell}\n", context=True).marks)
    assert (error.details["object"], error.details["column"]) == ("q", "b")
    assert "scale='nominal'" in str(error)


def test_crosses_stay_no_when_the_ticks_are_left_out():
    text = "U,a,b\np,√,×\nq,×,×\n"
    document = parse_table(text).to_document()
    document["columns"][0]["role"] = "ignore"
    for table in (parse_table(text).only("b"), parse_table(text, ignore="a")):
        assert table.marks() == from_document(document).marks() == [0]


def test_a_document_is_cleaned_and_checked_like_a_file():
    table = parse_table(TABLE, decision="play", nominal="outlook")
    document = table.to_document()
    assert from_document(document) == table
    document["columns"][1]["values"][:2] = [" １２５０．５", "0,5"]
    assert meaning(from_document(document)) == TABLE_MEANING
    document["columns"][0]["values"][0] = "Rain"
    assert refusal(from_document, document).details["option"] == "case"
    kept = from_document({**document, "case": "keep"})
    assert from_document(kept.to_document()) == kept
    document["columns"][0]["values"][0] = 7
    assert refusal(from_document, document).key == "tables.bad_document"


def test_python_sources():
    class Index(list):
        name = None

    class Frame:
        columns = ("a", "d")

        def __init__(self, index):
            self.index = Index(index)

        def items(self):
            return [("a", [1.234, float("nan")]), ("d", [True, False])]

    expected = {"a": [1.234, None], "d": ["True", "False"]}
    for source in (
        [["a", "d"], [1.234, True], [None, False]],
        [{"a": 1.234, "d": True}, {"d": False}],
        {"a": [1.234, None], "d": (True, False)},
        Frame([0, 1]),
    ):
        assert meaning(as_table(source)) == (("1", "2"), expected)
    table = as_table(Frame("pq"))
    assert meaning(table) == (("p", "q"), expected)
    assert as_table(Frame([5, 3])).objects == ("5", "3")
    assert as_table(table) is table
    assert not as_table(table, nominal="a").column("a").is_numeric
    assert refusal(as_table, {"a": [1], "b": [1, 2]}).key == "tables.uneven"
    assert refusal(as_table, 7).key == refusal(as_table, ["ab"]).key == "tables.bad_source"
    assert refusal(as_table, table, decison="a").key == "tables.unknown_option"


def test_a_notebook_shows_names_as_text():
    html = parse_table("U,<b>\n<img src=x>,1\n")._repr_html_()
    assert "&lt;img src=x&gt;" in html
    assert "<b>" not in html


MANY_VALUED = "U,n,ok,d\np,10,x,lo\nq,2,,hi\nr,?,x,lo\ns,2.0,,hi\n"


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        ("nominal", {"n=2": 0b1010, "n=10": 0b0001}),
        ("ordinal", {"n≤2": 0b1010, "n≤10": 0b1011}),
        ("interordinal", {"n≤2": 0b1010, "n≤10": 0b1011, "n≥2": 0b1011, "n≥10": 0b0001}),
    ],
)
def test_scales(kind, numbers):
    table = scale(parse_table(MANY_VALUED, decision="d"), kind)
    others = {"n=?": 0b0100, "ok": 0b0101, "d=lo": 0b0101, "d=hi": 0b1010}
    assert list(incidence(table)[1].items()) == [*numbers.items(), *others.items()]
    assert table.decision == ("d=lo", "d=hi")


def test_scaling_takes_no_letter_code_for_a_mark_and_no_name_twice():
    table = scale(parse_table("a,a=f\nf,1\nn,0\n"))
    assert incidence(table)[1] == {"a=f (2)": 0b01, "a=n": 0b10, "a=f": 0b01}


def test_the_workbench_opens_scales_and_writes():
    opened = call({"op": "tables.open", "text": MANY_VALUED, "options": {"ignore": "d"}})
    assert (opened["format"], opened["context"]) == ("csv", False)
    described = {"name": "n", "type": "numeric", "marks": False, "distinct": 3, "missing": 1}
    assert opened["columns"][0] == described
    scaled = call({"op": "tables.scale", "table": opened["table"], "kind": "nominal"})
    assert scaled["context"]
    assert scaled["table"]["columns"][-1] == opened["table"]["columns"][-1]
    file = call(
        {"op": "tables.write", "table": scaled["table"], "format": "csv", "columns": ["ok"]}
    )
    assert file["name"] == "table.csv"
    assert b64decode(file["data"]) == b"U,ok\np,x\nq,\nr,x\ns,\n"

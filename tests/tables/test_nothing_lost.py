"""The reader's guesses never drop an object, or read something as "no", in silence."""

import pytest

from reductlab import Context, FuzzyTable, parse_table
from reductlab.tables import table_bytes
from tests.tables.samples import refusal


@pytest.mark.parametrize(
    "text",
    [
        "U,a,b\ndifference,1,0\nproduct,0,1\nsum,1,1\n",
        "U,a,b\ndifference,1,\nproduct,,\nsum,1,\n",
        "loss,age,d\npartial,30,0\nnone,20,1\ntotal,50,1\n",
    ],
)
def test_a_row_of_sums_that_could_be_an_object_is_asked_about(text):
    assert refusal(parse_table, text).key == "tables.totals_row"
    assert len(parse_table(text, footer="keep").objects) == 3


@pytest.mark.parametrize(
    "text",
    ["U,a,b\np,1,1\nq,0,1\n合计,1,2\n", "U,class,n\np,u,3\nq,v,4\nTotal,,7\n"],
)
def test_a_row_of_sums_that_cannot_be_an_object_goes(text):
    assert parse_table(text).objects == ("p", "q")


@pytest.mark.parametrize("cells", ["1 0 -", "yes no –", "√ × —", "1 0 ."])
def test_a_dash_beside_an_outright_no_is_not_a_mark(cells):
    text = "U,a\np,{}\nq,{}\nr,{}\n".format(*cells.split())
    error = refusal(Context, parse_table(text))
    assert (error.details["object"], error.details["value"]) == ("r", cells[-1])


@pytest.mark.parametrize("cells", ["1 ?", "? ? ?", "1 NA 0", "x ? ?"])
def test_a_gap_in_the_first_attribute_does_not_turn_it_into_names(cells):
    rows = [["a", "b"], *([cell, 1] for cell in cells.split())]
    assert refusal(Context, rows).key == "tables.missing_mark"


@pytest.mark.parametrize(
    ("labels", "graded"), [("0 1 2 1", False), ("1 1.0 2 3", False), ("0.5 1 2 1", True)]
)
def test_a_decision_means_the_same_after_writing_arff(labels, graded):
    table = parse_table("a,d\n3,{}\n7,{}\n8,{}\n4,{}\n".format(*labels.split()))
    before, after = FuzzyTable(table), FuzzyTable(parse_table(table_bytes(table, "arff")))
    assert after.fuzzy_decision is graded
    assert after.distribution() == before.distribution()

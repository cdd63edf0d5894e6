"""The three models take the same sources, and sets of names in the same forms."""

import io
import pickle

import pytest

from reductlab import Context, DecisionContext, DecisionTable, FuzzyTable, InputError, example
from reductlab.fca import Implication, closure
from reductlab.tables import as_table

MODELS = [DecisionContext, DecisionTable, FuzzyTable]
ROWS = [["U", "a", "b", "c", "d"], ["p", 1, 1, 0, 1], ["q", 1, 0, 0, 0], ["r", 0, 1, 0, 0]]


@pytest.mark.parametrize("model", MODELS)
def test_a_set_is_a_list_or_comma_separated_text(model):
    table = model(ROWS, "d")
    for typed in (["a", "b"], "a,b", "b， a", iter("ab"), {"a", "b"}):
        assert table.check(typed).verdict == "reduct"
    with pytest.raises(InputError, match="“z”"):
        table.check("a,z")


def test_a_name_with_a_comma_beats_its_parts():
    context = Context([["U", "a", "b", "a,b"], ["p", 1, 1, 0], ["q", 0, 0, 1]])
    assert (context.extent("a,b"), context.extent("b,a")) == (("q",), ("p",))
    assert context.intent("p,q") == ()
    assert closure(["a,b"], []) == {"a,b"}
    assert closure("a,c", [Implication(("a",), ("b",))]) == {"a", "b", "c"}


@pytest.mark.parametrize("model", MODELS)
def test_every_model_takes_reading_options_and_shows_in_a_notebook(model):
    table = model(ROWS, "d", ignore="c", names="U")
    assert table.table.column_names == ("a", "b", "d")
    assert table._repr_html_().count("<tr>") == 4


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("decision", [0, [0], "0"])
def test_columns_called_by_numbers(model, decision):
    columns = {0: [1, 0], 1: [1, 1], 2: [0, 1]}
    for source in (columns, as_table(columns)):
        assert model(source, decision).table.decision == ("0",)


def test_open_files_examples_and_models_are_sources():
    flu = example("flu")
    for source in (flu, DecisionTable(flu), io.StringIO(flu.csv), io.BytesIO(flu.csv.encode())):
        assert DecisionTable(source).core() == ("fever",)


def test_a_decision_cannot_be_ignored():
    with pytest.raises(InputError, match="both a decision and ignored"):
        DecisionTable(as_table(ROWS), "d", ignore="d")


def test_a_categorical_column_of_numbers_is_nominal():
    class Series(list):
        dtype, name = "category", None

    class Frame(dict):
        columns, index = ("a", "b"), Series([0, 1])

    table = as_table(Frame(a=Series([1, 2]), b=[1, 2]))
    assert [column.is_numeric for column in table.columns] == [False, True]


def test_results_are_short_to_show_and_can_be_pickled():
    rows = [[int(row != column // 2) for column in range(16)] for row in range(8)]
    context = Context(rows, header=False)
    for found in (context.reducts(), context.implications()):
        assert f"{len(found)} in all" in repr(found)
        assert list(pickle.loads(pickle.dumps(found))) == list(found)
    assert repr(context.to_table()) == "<Table: 8 × 16>"
    assert list(context.objects) == list("12345678")

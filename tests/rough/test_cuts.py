"""Cutting numeric columns into intervals."""

import json
from base64 import b64decode
from fractions import Fraction
from random import Random

import pytest

from reductlab.bridge import call
from reductlab.core.errors import InputError
from reductlab.rough import DecisionTable
from reductlab.tables import Column, as_table, write_table
from reductlab.tables.cuts import is_measurement
from reductlab.tables.read_document import from_document
from reductlab.teaching.examples import example
from tests.command import reductlab


def test_numbers_that_floats_would_merge_are_cut_apart():
    serial = [str(10**17 + n) for n in range(4)]
    model = DecisionTable({"a": serial, "d": list("uuvv")}, names="none", cut="a=frequency:2")
    assert model.cuts == {"a": ("100000000000000001.5",)}
    assert model.partition() == [("1", "2"), ("3", "4")]


def test_numbers_too_small_for_floats_are_cut_apart():
    columns = {"p": ["0", "1e-400", "3E-400", "1e-350"], "d": list("uuvv")}
    assert len(DecisionTable(columns, names="none").partition()) == 4
    for rule in ("p=frequency:2", "p=2e-400"):
        model = DecisionTable(columns, names="none", cut=rule)
        assert (model.cuts, model.partition()) == ({"p": ("2e-400",)}, [("1", "2"), ("3", "4")])


def test_spellings_of_one_number_do_not_make_a_measurement():
    ones = ["1." + "0" * n for n in range(1, 30)]
    assert not is_measurement(Column("a", [*ones, "2", "3"]))
    assert is_measurement(Column("a", [*ones, *"23456"]))
    assert is_measurement(Column("a", list(map(str, range(50)))))


def cut(values, rule):
    return DecisionTable(
        {"kind": ["k"] * len(values), "x": values, "d": [0] * len(values)}, cut=rule
    )


def test_a_value_on_a_cut_point_belongs_above_it_even_where_floats_would_slip():
    table = cut(["0.1", "0.3", "0.29", "0.5", "0.7", "?"], "width:3")
    assert table.cuts == {"x": ("0.3", "0.5")}
    low, middle, high = "(−∞, 0.3)", "[0.3, 0.5)", "[0.5, ∞)"
    assert table.table.column("x").values == (low, middle, low, high, high, "?")


def test_equal_width_agrees_with_exact_arithmetic_and_with_the_points_shown():
    for seed in range(40):
        random = Random(seed)
        offset, count = random.choice((0, -50, 10**9)), random.randint(2, 7)
        values = [f"{offset + v}.{random.randrange(1000)}" for v in random.sample(range(99), 20)]
        exact = list(map(Fraction, values))
        table = cut(values, f"x=width:{count}")
        points = list(map(Fraction, table.cuts["x"]))
        low, span = min(exact), max(exact) - min(exact)
        expected = [min(int((value - low) * count / span), count - 1) for value in exact]
        assert [sum(value >= point for point in points) for value in exact] == expected
        assert len(set(zip(expected, table.table.column("x").values, strict=True))) == len(
            set(expected)
        )


def test_equal_frequency_never_parts_equal_values():
    assert cut(list(range(12)), "frequency:3").cuts == {"x": ("3.5", "7.5")}
    assert cut([1, "1.0", 1, 1, 1, 1, 1, 2, 3], "x=frequency:3").cuts == {"x": ("1.5",)}
    assert cut([4, 4], "x=frequency:3").cuts == {"x": ()}


@pytest.mark.parametrize(
    "rule",
    ["x=2,5", "x = 2, 5;", "x＝２，５", ["width:2", "x=2,5"], "x=2,5;width:2", {"x": [2, 5]}],
)
def test_own_cut_points_win_however_they_are_written(rule):
    assert cut([1, 2, 3, 9], rule).cuts == {"x": ("2", "5")}


def test_nothing_is_cut_unasked_and_a_general_rule_spares_decisions_and_few_values():
    columns = {"few": [0, 1] * 6, "many": range(20, 32), "class": range(40, 52)}
    assert DecisionTable(columns).cuts == {}
    assert list(DecisionTable(columns, cut="width:3").cuts) == ["many"]
    assert len(DecisionTable(columns, cut="class=width:2").decision_classes()) == 2


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("kind=width:2", "not numeric"),
        ("x=width:1", "2 to 1,000"),
        ("x=width:99999999", "2 to 1,000"),
        ("x=tall", "not a way to cut"),
        ("x=nan", "not a way to cut"),
        ("x=", "not a way to cut"),
        ("x=2,5, 3,5", "must ascend"),
        ("height=1", "height"),
    ],
)
def test_bad_rules_name_their_cause(rule, cause):
    with pytest.raises(InputError, match=cause):
        cut([1, 2, 3], rule)


@pytest.mark.parametrize("rule", ["3", " ３ ", "x=3", "30", ["3"], 3, {"x": 3}, "x=15; 4"])
def test_a_number_that_could_count_intervals_is_refused(rule):
    with pytest.raises(InputError, match=r"width:\d+ or frequency:\d+ .* at:\d+ "):
        cut([10, 20, 40, 90], rule)


@pytest.mark.parametrize(
    ("rule", "point"),
    [
        ("at:3", "3"),
        ("x=3", "3"),
        ("2.5", "2.5"),
        ("0", "0"),
        ("x=125", "125"),
        ({"x": [10]}, "10"),
    ],
)
def test_a_number_that_is_plainly_a_point_is_one(rule, point):
    assert cut([1, 2, 4, 9], rule).cuts == {"x": (point,)}


# The grade has few values, and the last column is a decision only by its place.
GRADED = "U,size,grade,price\n" + "".join(
    f"o{x},{x * x},{x % 4},{x % 2 * 100 + x}\n" for x in range(12)
)


@pytest.fixture
def graded(tmp_path):
    path = tmp_path / "graded.csv"
    path.write_text(GRADED)
    return path


@pytest.mark.parametrize("rule", ["width:3", "frequency:3"])
def test_the_button_cuts_what_the_option_cuts(graded, rule):
    table = as_table(graded)
    question = {"table": table.to_document(), "task": "rough-reducts"}
    sent = call({"op": "tasks.export", "export": rule, **question})
    offered = from_document(json.loads(b64decode(sent["data"])))
    by_option = DecisionTable(table, cut=rule)
    assert list(by_option.cuts) == ["size", "grade"]
    assert [c.values for c in offered.columns] == [c.values for c in by_option.table.columns]


def test_the_library_cuts_the_last_column_too_where_the_partition_is_kept(graded):
    words = ["--cut", "width:2", "--keep", "partition", "--json"]
    answer = reductlab("rough", "reducts", graded, *words).json
    assert answer["reducts"] == [["size", "grade", "price"]]
    model = DecisionTable(graded, cut=iter(["width:2"]))
    assert list(model.reducts("partition")) == [("size", "grade", "price")]
    assert model.check(["price"], "partition").verdict == "not-sufficient"


def test_a_reduct_found_under_a_cut_is_one_in_the_table_that_is_written(tmp_path):
    apples, rule = example("apples").table, "weight=125; sugar=12.5"
    source, out = tmp_path / "apples.csv", tmp_path / "out.csv"
    write_table(apples, source)
    reduct = DecisionTable(apples, cut=rule).shortest_reduct()
    assert DecisionTable(apples).check(reduct).verdict == "not-minimal"

    for words in (
        ["rough", "reducts", source, "--reduced", out],
        ["convert", source, out, "--using", ",".join(reduct)],
    ):
        assert reductlab(*words, "--cut", rule).status == 0
        assert list(DecisionTable(out).reducts()) == [reduct]
        out.unlink()
    question = {"table": apples.to_document(), "task": "rough-reducts", "options": {"cut": rule}}
    taken = from_document(call({"op": "tasks.table", **question}))
    assert list(DecisionTable(taken.reduced_to(reduct)).reducts()) == [reduct]

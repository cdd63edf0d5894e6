"""Cutting numeric columns into intervals."""

from fractions import Fraction
from random import Random

import pytest

from reductlab.errors import InputError
from reductlab.rough import DecisionTable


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

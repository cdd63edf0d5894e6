"""The paper's Properties 1 to 6, on random fuzzy sets."""

from random import Random

import pytest

from reductlab.fuzzy.model.table import FuzzyTable
from tests.fuzzy.cases import random_case, worked

SEEDS = range(25)


def fuzzy_sets(table, seed):
    random = Random(seed)
    return [{x: random.randint(0, 10) / 10 for x in table.objects} for _ in range(2)]


def constant(table, value):
    return dict.fromkeys(table.objects, value)


def within(one, other):
    return all(one[x] <= other[x] + 1e-9 for x in one)


def pointwise(operation, one, other):
    return {x: operation(one[x], other[x]) for x in one}


def test_1_the_lower_lies_in_the_upper():
    for seed in SEEDS:
        table, _ = random_case(seed)
        for target in (*fuzzy_sets(table, seed), *table.targets):
            assert within(table.lower(target), table.upper(target))


@pytest.mark.parametrize("implication", ["godel", "goguen"])
def test_2_the_empty_set_stays_empty(implication):
    for seed in SEEDS:
        table, _ = random_case(seed, implication=implication)
        assert table.lower({}) == table.upper({}) == constant(table, 0)


@pytest.mark.parametrize("implication", ["lukasiewicz", "kleene-dienes"])
def test_2_needs_its_assumption(implication):
    assert any(worked(implication=implication).upper({}, "c1").values())


def test_3_the_universe_stays_whole():
    for seed in SEEDS:
        table, _ = random_case(seed)
        everything = constant(table, 1)
        assert table.lower(everything) == table.upper(everything) == everything


def test_4_and_5_hold_at_one_common_threshold():
    for seed in SEEDS:
        table, _ = random_case(seed, beta=Random(seed).choice([0.5, 0.6, 0.8, 1]))
        a, b = fuzzy_sets(table, seed)
        for side in (table.lower, table.upper):
            meet, join = side(pointwise(min, a, b)), side(pointwise(max, a, b))
            assert within(meet, side(a)) and within(side(a), join)
            assert within(meet, pointwise(min, side(a), side(b)))
            assert within(pointwise(max, side(a), side(b)), join)


def test_4_can_fail_when_each_set_has_its_own_threshold():
    table = FuzzyTable({"a": list("ppqq"), "d": list("uvuv")})
    assert table.upper({"1": 1}) == {"1": 1, "2": 1, "3": 0, "4": 0}
    assert table.upper({"1": 1, "3": 1}) == constant(table, 0)


def test_6_a_large_constant_maps_to_the_union_of_all_granules():
    for seed in SEEDS:
        table, _ = random_case(seed, beta=Random(seed).choice([None, 0.6]))
        level = constant(table, Random(seed).choice([0.6, 0.7, 0.9]))
        union = dict(zip(table.objects, table.similarity().max(axis=0), strict=True))
        assert table.lower(level) == table.upper(level) == union

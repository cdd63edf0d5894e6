"""The quick ways to lower approximations, by supports and nearest objects, against the oracle."""

import tracemalloc
from random import Random

import numpy as np
import pytest

from reductlab import FuzzyTable
from reductlab.core.bits import members
from reductlab.core.search import finish
from reductlab.fuzzy.model import algorithms, coarse, evaluator, nearest, sparse, supports
from reductlab.fuzzy.model.approximation import approximate
from reductlab.fuzzy.model.sharing import variations, without_each
from tests.fuzzy.cases import close, random_case


def test_every_family_of_subsets_has_the_distributions_of_the_definition(monkeypatch):
    monkeypatch.setattr(sparse, "_STACKED_WORDS", 0)
    monkeypatch.setattr(evaluator, "_MANY_OBJECTS", 0)
    monkeypatch.setattr(supports, "_SLAB", 3)
    monkeypatch.setattr(supports, "_REMEMBERED_BYTES", 200)
    monkeypatch.setattr(nearest, "_FEW", 0)
    monkeypatch.setattr(nearest, "_CELLS", 20)
    quick = 0
    for seed in range(8):
        table, exact = random_case(seed, 9, implication="goguen")
        everything = table.universe.all
        for base in range(everything + 1):
            for changing in (base, everything ^ base):
                family = [base ^ 1 << each for each in members(changing)]
                lowers = finish(table.evaluator.lowers(family))
                for subset, lower in zip(family, lowers, strict=True):
                    right = exact.lowers(frozenset(table.universe.decode(subset)))
                    assert close(lower.ravel(), [value for row in right for value in row])
        uppers = [exact.approximations(exact.everything, target)[1] for target in exact.targets]
        found = table.evaluator.approximations(everything).upper
        assert close(found.ravel(), [value for row in uppers for value in row])
        quick += "_supports" in vars(table.evaluator)
    assert quick > 2


def test_supports_that_fill_several_words():
    rng, size = Random(0), 450
    columns = {name: [rng.randrange(41) / 10 for _ in range(size)] for name in "ab"}
    table = FuzzyTable({**columns, "d": rng.choices("pq", k=size)})
    inside = (table.similarity() > 1e-9).astype(float)
    shares = inside @ table.target_sets.members / inside.sum(axis=1, keepdims=True)
    assert close(table.evaluator.approximations(table.universe.all).degrees.ravel(), shares.ravel())


def _mixed_table(seed):
    """Ties, values closer than coarse positions can tell, mostly zeros, and a folded line."""
    rng, size = Random(seed), 70
    draws = {
        "ties": lambda: rng.randrange(9),
        "close": lambda: rng.randrange(12) + rng.randrange(5) / 10_000,
        "fine": rng.random,
        "zeros": lambda: rng.random() * (rng.random() < 0.2),
        "labels": lambda: f"v{rng.randrange(rng.choice([2, 2, 40]))}",
        "gaps": lambda: rng.choice(["?", 1, 2, 3, 4, 8]),
    }
    columns = {name: [draw() for _ in range(size)] for name, draw in draws.items()}
    classes = ["pqr"[int(value / 5 + rng.random() / 2)] for value in columns["close"]]
    return FuzzyTable({**columns, "d": classes}, radius=0.4, beta=rng.choice([None, 0.5, 0.7]))


@pytest.mark.parametrize("way", ["sparse", "measured", "screened", "screened coarsely"])
def test_each_way_agrees_with_whole_granules(monkeypatch, way):
    """The oracle is too slow for tables like these, and it checks `approximate`."""
    monkeypatch.setattr(sparse, "_GAPS", 1000)
    if way != "sparse":
        monkeypatch.setattr(sparse, "_STACKED_WORDS", 0)
        monkeypatch.setattr(evaluator, "_MANY_OBJECTS", 0)
        monkeypatch.setattr(nearest, "_FEW", 1000 if way == "measured" else 0)
    if way == "screened coarsely":
        monkeypatch.setattr(coarse, "_UNIT", 4)
        monkeypatch.setattr(coarse, "_END", 7)
        monkeypatch.setattr(nearest, "_WORTH_KEEPING", 0)
    for seed in range(3):
        table, rng = _mixed_table(seed), Random(seed)
        for base in rng.sample(range(1, 64), 6):
            larger = [base | 1 << each for each in members(63 ^ base)]
            for family in (larger, without_each(base | 5), without_each(base | 7)[1:]):
                lowers = finish(table.evaluator.lowers(family))
                for subset, lower in zip(family, lowers, strict=True):
                    right = finish(approximate(table.granulation, table.target_sets, subset))
                    assert np.abs(lower - right.lower).max() < 1e-9
        assert ("_supports" in vars(table.evaluator)) == (way != "sparse")


def test_dense_granules_of_a_small_table_are_not_listed(monkeypatch):
    right = _mixed_table(0).reduct()
    monkeypatch.setattr(sparse, "_GAPS", 0)
    table = _mixed_table(0)
    assert table.reduct() == right
    assert table.evaluator._sparse.lowers([[2]]) is None


def test_a_large_table_weighs_the_last_added_first(monkeypatch):
    rng, short = Random(1), 0
    monkeypatch.setattr(algorithms, "_LATEST", 3)
    for _ in range(12):
        columns = {name: rng.choices(range(9), k=30) for name in "abcdefgh"}
        found = []
        for large in (1000, 0):
            monkeypatch.setattr(algorithms, "_LARGE", large)
            found.append(FuzzyTable({**columns, "class": list("pq") * 15}, radius=0.6).reduct(0.3))
        assert found[0] == found[1]
        for whole, move in zip(found[0].moves, found[1].moves, strict=True):
            assert move.chosen == whole.chosen and move.chosen in (*move.scores, None)
            assert close(move.scores.values(), (whole.scores[each] for each in move.scores))
            short += len(move.scores) < len(whole.scores)
    assert short


def test_runs_on_a_wide_table_list_few_sets_at_a_time(monkeypatch):
    right = finish(algorithms.published_runs(_mixed_table(0).evaluator, 0.05, range(20)))
    monkeypatch.setattr(algorithms, "_GROWN", 6)
    table, listed = _mixed_table(0), []
    sweep = table.evaluator.sweep

    def counting(groups, visit):
        listed.append(sum(map(len, groups)))
        return sweep(groups, visit)

    monkeypatch.setattr(table.evaluator, "sweep", counting)
    runs = finish(algorithms.published_runs(table.evaluator, 0.05, range(20)))
    assert [run.subset for run in runs] == [run.subset for run in right]
    assert max(listed) <= 2 * 6


def test_long_subsets_are_not_listed_member_by_member():
    rng = Random(0)
    columns = {f"a{each}": rng.choices(range(9), k=6) for each in range(1100)}
    table = FuzzyTable({**columns, "class": list("pq") * 3})
    finish(table.evaluator.whole())
    tracemalloc.start()
    try:
        assert not any(finish(table.evaluator.distances_without(table.universe.all)).values())
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_two_searches_that_take_turns_keep_distances_that_belong_together():
    scales, everyone = _mixed_table(0).granulation.coarse, np.arange(70)
    family = variations([0b101, 0b1001])
    right, _ = scales.between(family, everyone, everyone)
    first, second = scales.keep(0b1), scales.keep(0b11)
    next(first)
    finish(second)
    finish(first)
    assert np.array_equal(scales.between(family, everyone, everyone)[0], right)

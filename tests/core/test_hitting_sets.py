import random
from itertools import combinations

import pytest

from reductlab.core import bits, border, mmcs
from reductlab.core.absorption import minimal_sets
from reductlab.core.hitting import minimal_hitting_sets
from reductlab.core.search import finish


def least(sets):
    return {s for s in sets if not any(other != s and other & s == other for other in sets)}


@pytest.mark.parametrize("narrowed_at", [None, 1, 2])
def test_engine_against_trying_every_set(narrowed_at, monkeypatch):
    if narrowed_at:
        monkeypatch.setattr(mmcs, "_DEEP", narrowed_at)
        monkeypatch.setattr(mmcs, "_FAR_FROM_DONE", 1)
    for seed in range(300):
        rng = random.Random(seed)
        size = rng.randint(1, 7)
        clauses = [rng.getrandbits(size) | rng.getrandbits(size) for _ in range(rng.randint(0, 9))]
        if seed % 12 == 0:  # short clauses, so that the sets are long
            size, clauses = 9, [bits.from_members(rng.sample(range(9), 3)) for _ in range(24)]
        assert sorted(minimal_sets(clauses)) == sorted(least(clauses))
        expected = least([s for s in range(1 << size) if all(s & c for c in clauses)])
        found = finish(minimal_hitting_sets(clauses, 1000))
        assert found.complete and sorted(found.sets) == sorted(expected)
        cut = finish(minimal_hitting_sets(clauses, 2))
        assert set(cut.sets) <= expected and len(cut.sets) == min(2, len(expected))
        assert cut.complete == (len(expected) <= 2)


def test_the_border_against_trying_every_set(monkeypatch):
    for seed in range(200):
        rng = random.Random(seed)
        monkeypatch.setattr(border, "_TAIL_ELEMENTS", rng.randint(0, 4))
        size = rng.randint(1, 8)
        clauses = [rng.getrandbits(size) | 1 << rng.randrange(size) for _ in range(1 + seed % 12)]
        expected = least([s for s in range(1 << size) if all(s & c for c in clauses)])
        found = finish(border.Border(clauses).find_sets(1 << size, 1000))
        assert sorted(found) == sorted(each | 1 << size for each in expected)


def test_long_clauses_are_handed_to_the_border():
    # Each clause lacks four of 17 elements, so any five are needed. The last element is the core.
    core = 1 << 17
    lacking, needed = (map(bits.from_members, combinations(range(17), size)) for size in (4, 5))
    clauses, expected = [core, *(core - 1 ^ each for each in lacking)], [core | s for s in needed]
    assert "common.progress.failing" in {p.stage for p in minimal_hitting_sets(clauses, None)}
    assert finish(minimal_hitting_sets(clauses, None)) == (expected, True)
    cut = finish(minimal_hitting_sets(clauses, len(expected) - 1))
    assert not cut.complete and len(set(cut.sets) & set(expected)) == len(expected) - 1


def test_absorption_of_many_long_sets():
    rng = random.Random(0)
    sets = [bits.from_members(rng.sample(range(18), rng.randint(9, 17))) for _ in range(400)]
    kept = minimal_sets(sets)
    assert sorted(kept) == sorted(least(sets)) and kept == sorted(kept, key=int.bit_count)
    assert len({each.bit_count() for each in kept}) > 3


def test_a_hitting_set_may_be_longer_than_the_recursion_limit():
    found = finish(minimal_hitting_sets([3 << 2 * index for index in range(1100)], 3))
    assert not found.complete and [each.bit_count() for each in found.sets] == [1100] * 3


def test_table_order_and_conversions():
    rng = random.Random(0)
    sets = [rng.getrandbits(rng.choice([3, 9, 90])) for _ in range(300)]
    listed = [[i for i in range(90) if s >> i & 1] for s in sets]
    assert list(map(bits.members, sets)) == listed
    assert list(map(bits.from_members, listed)) == sets
    sparse = sorted(rng.sample(range(2000), 50))
    assert bits.members(bits.from_members(sparse)) == sparse
    assert bits.transpose(bits.transpose(sets, 90), len(sets)) == sets
    ordered = sorted(listed, key=lambda members: (len(members), members))
    assert list(map(bits.members, bits.in_table_order(sets))) == ordered

from binascii import crc32
from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import pytest

from reductlab.diagrams.layout import geometry, lay_out
from reductlab.fca import Context
from tests.data import DATA, needs_data
from tests.diagrams.contexts import chains, context_of, random_context
from tests.oracles import drawing


def drawn(context):
    lattice = context.lattice()
    return lay_out(len(lattice), lattice.covers), lattice.covers


def vectors(points, covers):
    return Counter((points[b][0] - points[a][0], points[b][1] - points[a][1]) for a, b in covers)


def is_symmetric(points):
    width = max(points)[0]
    return {(width - x, y) for x, y in points} == set(points)


def assert_legible(points, covers):
    assert all(points[lower][1] < points[upper][1] for lower, upper in covers)
    assert all(dist(a, b) >= 24 for a, b in combinations(points, 2))
    assert drawing.grazes(points, covers) == 0


@pytest.mark.parametrize("seed", range(30))
def test_random_lattices_are_legible(seed):
    context = random_context(seed, 3 + seed % 12, 3 + seed % 8, 0.3 + seed % 3 / 10)
    assert_legible(*drawn(context))


@pytest.mark.parametrize("seed", range(25))
def test_orders_that_are_no_lattices_are_legible(seed):
    chance = Random(seed)
    sets = {frozenset(chance.sample(range(6), chance.randint(1, 5))) for _ in range(2 + seed // 2)}
    covers = drawing.covers_of(sorted(sets, key=sorted))
    assert_legible(lay_out(len(sets), covers), covers)


def test_orders_without_edges():
    assert lay_out(0, []) == ()
    assert lay_out(1, []) == ((0, 0),)
    assert_legible(lay_out(9, []), [])


@pytest.mark.parametrize("lengths", [(4,), (1, 1), (2, 3), (6, 6), (1, 1, 1), (1, 2, 2), (1,) * 4])
def test_a_product_of_chains_has_one_direction_for_each(lengths):
    points, covers = drawn(chains(*lengths))
    assert_legible(points, covers)
    assert len(vectors(points, covers)) == len(lengths)
    assert is_symmetric(points) or len(set(lengths)) > 1
    assert drawing.crossings(points, covers) == 0 or len(lengths) > 2


def test_the_diamond_and_the_pentagon():
    diamond, _ = drawn(context_of({"1": "a", "2": "b", "3": "c"}))
    assert is_symmetric(diamond)
    assert len({y for _, y in diamond}) == 3
    (bottom, low, side, high, top), _ = drawn(context_of({"1": "ab", "2": "b", "3": "c"}))
    assert bottom[0] == top[0] == (low[0] + side[0]) / 2
    assert low[0] == high[0] != top[0]
    assert side[1] == top[1] / 2


def test_a_large_lattice_goes_upward_with_its_nodes_apart():
    points, covers = drawn(random_context(1, 30, 18, 0.4))
    assert len(points) > 200
    assert all(points[lower][1] < points[upper][1] for lower, upper in covers)
    assert all(dist(a, b) >= 24 for a, b in combinations(points, 2))


def test_the_same_on_every_platform():
    """This also runs in Pyodide. After a deliberate change to the layout, renew the checksums."""
    contexts = [random_context(7, n, m, 0.4) for n, m in ((7, 6), (14, 10), (30, 18))]
    assert [crc32(repr(drawn(context)[0]).encode()) for context in contexts] == [
        769584342,
        1320600865,
        345347470,
    ]


def test_the_quick_counts_agree_with_the_definitions():
    chance = Random(3)
    points = [(chance.randrange(300), 30 * node) for node in range(25)]
    covers = [pair for pair in combinations(range(25), 2) if chance.random() < 0.2]
    assert geometry.crossings(points, covers) == drawing.crossings(points, covers) > 0
    assert len(list(geometry.grazes(points, covers))) == drawing.grazes(points, covers, 12) > 0


@needs_data
def test_fewer_crossings_than_dot_and_dimdraw():
    peers = {
        "livingbeings_en": (6, 5),
        "animals_en": (44, 45),
        "tealady": (152, 153),
        "music_en": (3204, 3961),
    }
    ours = {n: drawing.crossings(*drawn(Context(DATA / "contexts" / f"{n}.cxt"))) for n in peers}
    assert sum(ours.values()) < min(map(sum, zip(*peers.values(), strict=True)))
    for name, counts in peers.items():
        assert ours[name] <= max(min(counts) + 1, min(counts) * 1.1), name

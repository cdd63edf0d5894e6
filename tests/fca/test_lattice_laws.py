"""The incremental covers and the faces, on contexts large enough to have many of both."""

import random

from reductlab import Context
from tests.oracles import fca as oracle


def test_covers_intents_and_all_generators():
    for seed in range(30):
        rng, attributes = random.Random(seed), "abcdefg"
        has = {f"g{i}": {a for a in attributes if rng.random() < 0.55} for i in range(8)}
        lattice = Context(oracle.rows(has, attributes)).lattice()
        found = [(frozenset(x), frozenset(b)) for x, b in lattice]
        assert set(found) == oracle.concepts(has, attributes)
        edges = [(found[lower][0], found[upper][0]) for lower, upper in lattice.covers]
        assert len(edges) == len(set(edges)) and set(edges) == oracle.covers(dict(found))
        for (extent, _), minimal in zip(found, lattice.minimal_generators(), strict=True):
            assert set(map(frozenset, minimal)) == oracle.generators(has, attributes, extent)


def test_a_wide_context_is_closed_by_its_rows_to_the_same_lattice():
    for seed in range(20):
        rng, attributes = random.Random(seed), [f"a{index:02}" for index in range(25)]
        has = {f"g{i}": {a for a in attributes if rng.random() < 0.35} for i in range(5)}
        context = Context(oracle.rows(has, attributes))
        lattice = context.lattice()
        assert [c.extent for c in lattice] == sorted(
            (tuple(sorted(x)) for x in oracle.extents(has, attributes)), key=lambda x: (len(x), x)
        )
        assert list(lattice)[1:] == lattice[1:]
        found = [frozenset(concept.extent) for concept in lattice]
        assert [(found[low], found[up]) for low, up in lattice.covers] == sorted(
            oracle.covers(found), key=lambda edge: (found.index(edge[0]), found.index(edge[1]))
        )
        cut_short = context.lattice(limit=3)
        assert not cut_short.complete and len(set(cut_short) & set(lattice)) == 3

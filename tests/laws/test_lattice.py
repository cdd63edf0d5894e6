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

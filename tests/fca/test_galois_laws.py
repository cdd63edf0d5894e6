"""Property 1, Lemma 1 and Theorems 1 and 2 on random contexts."""

import random

from reductlab import Context, DecisionContext
from tests.oracles import fca as oracle

SEEDS = range(1000, 1080)


def some(rng, items):
    return {item for item in items if rng.random() < 0.5}


def test_property_1():
    for seed in SEEDS:
        has, attributes, _ = oracle.random_context(seed)
        context, rng = Context(oracle.rows(has, attributes)), random.Random(seed)
        x, b = some(rng, has), some(rng, attributes)
        up, down = context.intent, context.extent
        assert set(up(x | some(rng, has))) <= set(up(x))
        assert set(down(b | some(rng, attributes))) <= set(down(b))
        assert (x <= set(down(b))) == (b <= set(up(x)))
        assert x <= set(down(up(x))) and b <= set(up(down(b)))
        assert up(x) == up(down(up(x))) and down(b) == down(up(down(b)))
        assert (down(up(x)), up(x)) in list(context.lattice())


def test_lemma_1_and_regularity():
    for seed in SEEDS:
        has, attributes, _ = oracle.random_context(seed)
        context = Context(oracle.rows(has, attributes))
        derived = {context.extent(c) for c in oracle.subsets(attributes)}
        assert derived == {concept.extent for concept in context.lattice()}
        rows = [row[1:] for row in oracle.rows(has, attributes)[1:]]
        lines = [*rows, *zip(*rows, strict=True)]
        assert context.is_regular == all(set(line) == {0, 1} for line in lines)


def test_meet_and_join_are_the_nearest_bounds():
    for seed in SEEDS:
        has, attributes, _ = oracle.random_context(seed)
        lattice, rng = Context(oracle.rows(has, attributes)).lattice(), random.Random(seed)
        first, second = rng.choices(list(lattice), k=2)
        x, y = set(first.extent), set(second.extent)
        below = [c for c in lattice if set(c.extent) <= x & y]
        above = [c for c in lattice if set(c.extent) >= x | y]
        assert lattice.meet(first, second) == max(below, key=lambda c: len(c.extent))
        assert lattice.join(first, second) == min(above, key=lambda c: len(c.extent))


def test_theorems_1_and_2():
    for seed in SEEDS:
        has, conditions, decisions = oracle.random_context(seed)
        context = DecisionContext(oracle.rows(has, conditions + decisions), list(decisions))
        chosen = some(random.Random(seed), conditions) | {conditions[0]}
        keeps = context.shared_extents(chosen) == context.shared_extents()
        derived = {context.conditions.extent(c) for c in oracle.subsets(chosen)}
        assert keeps == (set(context.shared_extents()) <= derived)
        if context.is_consistent:
            assert keeps == context.conditions.subcontext(chosen).is_finer_than(context.decisions)

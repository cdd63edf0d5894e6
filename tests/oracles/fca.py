"""Formal concept analysis from the definitions. A context is {object: set of attributes}."""

import random
from itertools import combinations


def subsets(items):
    items = sorted(items)
    return [frozenset(c) for size in range(len(items) + 1) for c in combinations(items, size)]


def minimal(sets):
    return {s for s in sets if not any(other < s for other in sets)}


def extent(has, attributes):
    return frozenset(g for g in has if attributes <= has[g])


def intent(has, attributes, objects):
    return frozenset(a for a in attributes if all(a in has[g] for g in objects))


def concepts(has, attributes):
    pairs = ((x, intent(has, attributes, x)) for x in subsets(has))
    return {(x, b) for x, b in pairs if extent(has, b) == x}


def extents(has, attributes):
    return {x for x, _ in concepts(has, attributes)}


def covers(family):
    return {(x, y) for x in family for y in family if x < y and not any(x < z < y for z in family)}


def shared(has, conditions, decisions):
    return extents(has, conditions) & extents(has, decisions)


def generators(has, conditions, target):
    return minimal([c for c in subsets(conditions) if extent(has, c) == target])


def reducts(has, conditions, decisions):
    whole = shared(has, conditions, decisions)
    return minimal([b for b in subsets(conditions) if b and shared(has, b, decisions) == whole])


def random_context(seed):
    """(has, conditions, decisions). Irregular ones are frequent; some decisions follow a rule."""
    rng = random.Random(seed)
    conditions, decisions = "abcdef"[: rng.randint(1, 6)], "xyz"[: rng.randint(1, 3)]
    density = rng.choice([0.2, 0.5, 0.5, 0.8])
    has = {
        f"g{index}": {a for a in conditions + decisions if rng.random() < density}
        for index in range(rng.randint(1, 6))
    }
    for decision in decisions:
        if rng.random() < 0.6:
            rule = set(rng.sample(conditions, rng.randint(1, min(3, len(conditions)))))
            for own in has.values():
                (own.add if rule <= own else own.discard)(decision)
    return has, conditions, decisions


def rows(has, attributes):
    return [["U", *attributes], *([g, *(int(a in has[g]) for a in attributes)] for g in has)]

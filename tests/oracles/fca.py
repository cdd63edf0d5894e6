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


def family(has, conditions, decisions, keep):
    """The extents that each kind of reduct keeps."""
    own = extents(has, conditions)
    if keep == "decision":
        return shared(has, conditions, decisions)
    if keep == "granules":
        return {extent(has, intent(has, conditions, {g})) for g in has}
    if keep == "rules":
        insides = ([x for x in own if x and x <= y] for y in extents(has, decisions))
        return {x for inside in insides for x in inside if not any(x < z for z in inside)}
    return own


def keeping(has, conditions, kept):
    return minimal([b for b in subsets(conditions) if b and kept <= extents(has, b)])


def closure(has, attributes, given):
    return intent(has, attributes, extent(has, given))


def basis(has, attributes):
    """{pseudo-intent: its closure}, from the recursive definition."""
    found = {}
    for p in subsets(attributes):
        closed = closure(has, attributes, p)
        if p != closed and all(found[q] <= p for q in found if q < p):
            found[p] = closed
    return found


def decision_implications(has, conditions, decisions):
    concludes = {p: intent(has, decisions, extent(has, p)) for p in subsets(conditions)}
    new = {
        p: c.difference(*(concludes[q] for q in concludes if q < p)) for p, c in concludes.items()
    }
    return {p: c for p, c in new.items() if c and extent(has, p)}


def associations(has, premises, conclusions, support, confidence):
    """The rules that no rule with less premise or more conclusion equals in both counts."""
    rules = set()
    for p in subsets(premises):
        for q in subsets(set(conclusions) - p)[1:]:
            both, given = len(extent(has, p | q)), len(extent(has, p))
            if both >= support and both >= confidence * given:
                rules.add((p, q, both, given))

    def says_more(other, rule):
        same_counts = other != rule and other[2:] == rule[2:]
        return same_counts and other[0] <= rule[0] and rule[1] <= other[0] | other[1]

    return {rule for rule in rules if not any(says_more(other, rule) for other in rules)}


def arrows(has, attributes):
    """(down, up), as sets of (object, attribute)."""
    row = {g: has[g] & set(attributes) for g in has}
    column = {m: extent(has, {m}) for m in attributes}
    gaps = [(g, m) for g in has for m in attributes if m not in row[g]]
    down = {(g, m) for g, m in gaps if all(m in row[h] for h in has if row[g] < row[h])}
    up = {(g, m) for g, m in gaps if all(n in row[g] for n in attributes if column[m] < column[n])}
    return down, up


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

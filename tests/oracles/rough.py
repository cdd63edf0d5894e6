"""Rough sets by brute force, straight from the definitions.

A table is a list of (conditions, decision); objects and attributes are their positions.
"""

from fractions import Fraction
from itertools import combinations
from math import prod


def subsets(width):
    return [s for size in range(width + 1) for s in combinations(range(width), size)]


def everything(table):
    return tuple(range(len(table[0][0])))


def block(table, x, using):
    return [y for y, (row, _) in enumerate(table) if all(row[a] == table[x][0][a] for a in using)]


def shares(table, x, using):
    found = [table[y][1] for y in block(table, x, using)]
    return {d: Fraction(found.count(d), len(found)) for d in set(found)}


def positive_region(table, using):
    return [x for x in range(len(table)) if len(shares(table, x, using)) == 1]


def cell(table, x, y):
    return {a for a in everything(table) if table[x][0][a] != table[y][0][a]}


def kept(table, using, keep, beta):
    """What a kind of reduct must leave as it is."""
    objects = range(len(table))
    if keep == "positive-region":
        return positive_region(table, using)
    if keep == "partition":
        return [block(table, x, using) for x in objects]
    if keep == "discernibility":
        pairs = [(x, y) for x, y in combinations(objects, 2) if table[x][1] != table[y][1]]
        return [bool(cell(table, x, y) & set(using)) for x, y in pairs]
    each = [shares(table, x, using) for x in objects]
    if keep == "entropy":  # 2 to the power −|U|·H(D|B), which is exact
        return prod(each[x][table[x][1]] for x in objects)
    if keep == "distribution":
        return each
    if keep == "assignment":
        return [set(s) for s in each]
    if keep == "max-distribution":
        return [{d for d in s if s[d] == max(s.values())} for s in each]
    assert keep == "beta-lower"
    return [{d for d in s if s[d] >= beta} for s in each]


def sufficient_sets(table, keep="positive-region", beta=Fraction(3, 4)):
    goal = kept(table, everything(table), keep, beta)
    return [s for s in subsets(len(table[0][0])) if kept(table, s, keep, beta) == goal]


def minimal(sets):
    return [s for s in sets if not any(set(other) < set(s) for other in sets)]


def intersection(sets):
    return sorted(set.intersection(*map(set, sets)))


def method(table, name):
    """The core that a matrix method gives, and how many cells it stores."""
    objects = range(len(table))
    inside = positive_region(table, everything(table))
    outside = [x for x in objects if x not in inside]
    unequal = [(x, y) for x, y in combinations(objects, 2) if table[x][1] != table[y][1]]
    across = [(x, y) for x in inside for y in outside]

    def alone(pairs):
        return sorted({a for p in pairs for a in cell(table, *p) if len(cell(table, *p)) == 1})

    if name == "skowron":
        return alone(unequal), len(table) ** 2
    if name == "graded":
        firsts = {block(table, x, everything(table))[0] for x in objects}
        third = [pair for pair in across if firsts.issuperset(pair)]
        if 0 < len(alone(third)) < len(everything(table)):
            return alone(third), len(third)
        return alone(unequal), len(third) + len(unequal)
    pairs = {
        "hu": [pair for pair in unequal if cell(table, *pair)],
        "ye-chen": [(x, y) for x, y in unequal if x in inside or y in inside],
        "yang": [(x, y) for x, y in unequal if x in inside and y in inside] + across,
        "zhang": across,
    }[name]
    return alone(pairs), len(pairs)


def rules(table, using):
    """{(conditions, decision): (certain, support, confidence, coverage)}"""
    seen = [set(shares(table, x, using)) for x in range(len(table))]
    approximations = {
        d: (
            {x for x, decisions in enumerate(seen) if decisions == {d}},
            {x for x, decisions in enumerate(seen) if d in decisions},
        )
        for _, d in table
    }
    found = {}
    for x, (row, _) in enumerate(table):
        decisions = seen[x]
        for d in decisions:
            lower, upper = approximations[d]
            needed = list(using)
            for a in using:
                fewer = [b for b in needed if b != a]
                if set(block(table, x, fewer)) <= (lower if len(decisions) == 1 else upper):
                    needed = fewer
            matching = block(table, x, needed)
            support = sum(table[y][1] == d for y in matching)
            deciding = sum(decision == d for _, decision in table)
            measures = (support, Fraction(support, len(matching)), Fraction(support, deciding))
            found[tuple((a, row[a]) for a in needed), d] = (len(decisions) == 1, *measures)
    return found

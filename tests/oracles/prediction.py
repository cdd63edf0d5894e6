"""Cuts by the decision, rules, votes and three-way decisions, straight from their definitions.

A table is a list of (row, decision), and None is a gap.
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise
from math import log2


def entropy(decisions):
    return -sum(n / len(decisions) * log2(n / len(decisions)) for n in Counter(decisions).values())


def midpoints(values):
    return [Fraction(a + b, 2) for a, b in pairwise(sorted(set(values) - {None}))]


def mdl_cuts(pairs):
    """For a list of (value, decision)."""
    pairs = [(value, d) for value, d in pairs if value is not None]
    whole, n = [d for _, d in pairs], len(pairs)

    def sides(cut):
        return [d for v, d in pairs if v < cut], [d for v, d in pairs if v >= cut]

    def left_over(cut):
        return round(sum(len(side) / n * entropy(side) for side in sides(cut)), 9)

    cut = min(midpoints(v for v, _ in pairs), key=left_over, default=None)
    if cut is None or len(set(whole)) == 1:
        return []
    k = len(set(whole))
    delta = log2(3**k - 2) - k * entropy(whole) + sum(len(set(s)) * entropy(s) for s in sides(cut))
    if entropy(whole) - left_over(cut) <= (log2(n - 1) + delta) / n:
        return []
    below, above = [p for p in pairs if p[0] < cut], [p for p in pairs if p[0] >= cut]
    return [*mdl_cuts(below), cut, *mdl_cuts(above)]


def discernibility_cuts(table, numeric):
    """{attribute: points}, for a table without gaps. The other attributes separate as they are."""
    others = [a for a in range(len(table[0][0])) if a not in numeric]
    pairs = [
        (x, y)
        for (x, d), (y, e) in combinations(table, 2)
        if d != e and all(x[a] == y[a] for a in others)
    ]
    cuts = [(a, point) for a in numeric for point in midpoints(row[a] for row, _ in table)]

    def separated(cut):
        a, point = cut
        return [(x, y) for x, y in pairs if (x[a] < point) != (y[a] < point)]

    chosen = []
    while cuts and (gone := separated(best := max(cuts, key=lambda cut: len(separated(cut))))):
        chosen.append(best)
        pairs = [pair for pair in pairs if pair not in gone]
    return {a: sorted(point for b, point in chosen if b == a) for a in numeric}


def meets(value, condition):
    """A condition is a value, or the text of an interval."""
    if value is None or "," not in condition:
        return value is not None and str(value) == condition
    low, high = (
        float(end.replace("−", "-").replace("∞", "inf")) for end in condition[1:-1].split(",")
    )
    return low <= value < high


def matching(table, conditions, perhaps=False):
    return {
        x
        for x, (row, _) in enumerate(table)
        if all(meets(row[a], c) or (perhaps and row[a] is None) for a, c in conditions.items())
    }


def informative(table, decision):
    """The objects of a class that have some known value."""
    return {x for x, (row, d) in enumerate(table) if d == decision and set(row) != {None}}


def approximations(table, decision, perhaps):
    """The lower one, and the upper: all that the known values of the class's objects let in."""
    members = {x for x, (_, d) in enumerate(table) if d == decision}
    known = {x: {a: str(v) for a, v in enumerate(table[x][0]) if v is not None} for x in members}
    granules = {x: matching(table, known[x], perhaps) for x in informative(table, decision)}
    return {x for x in granules if granules[x] <= members}, set().union(*granules.values())


def block_rules(table):
    """Each object's known values, dropped in column order. A gap may hide any value."""
    rules = []
    for decision in {d for _, d in table}:
        members = {x for x, (_, d) in enumerate(table) if d == decision}
        lower, upper = approximations(table, decision, perhaps=True)
        for x in informative(table, decision):
            rule = {a: str(v) for a, v in enumerate(table[x][0]) if v is not None}
            for a in list(rule):
                fewer = {b: value for b, value in rule.items() if b != a}
                if matching(table, fewer, perhaps=True) <= (members if x in lower else upper):
                    rule = fewer
            rules += [(rule, decision)] * ((rule, decision) not in rules)
    return rules


def certain_lem2_rules(table, decision):
    """For nominal attributes, where a gap may hide any value."""
    lower, _ = approximations(table, decision, perhaps=True)
    strangers = {x for x, (_, d) in enumerate(table) if d != decision}
    columns = enumerate(zip(*(row for row, _ in table), strict=True))
    conditions = [
        {a: str(v)} for a, column in columns for v in dict.fromkeys(column) if v is not None
    ]

    def let_in(rule):
        return matching(table, rule, perhaps=True) & strangers

    def covered(rules):
        return {x for rule in rules for x in matching(table, rule)}

    rules = []
    while goal := lower - covered(rules):
        rule = {}
        while let_in(rule):
            longer = [rule | c for c in conditions if not c.keys() & rule.keys()]
            helping = [r for r in longer if let_in(r) < let_in(rule)]
            rule = max(helping, key=lambda r: (len(matching(table, r) & goal), -len(let_in(r))))
        for a in list(rule):
            fewer = {b: value for b, value in rule.items() if b != a}
            rule = rule if let_in(fewer) else fewer
        rules.append(rule)
    for rule in rules[::-1]:
        others = [each for each in rules if each is not rule]
        rules = others if lower <= covered(others) else rules
    return rules


def vote(rules, row, decisions):
    """The decision, the kind of match and the voters, of rules (conditions, decision, weight)."""

    def missed(rule):
        return sum(not meets(row[a], condition) for a, condition in rule[0].items())

    touched = [rule for rule in rules if not rule[0] or missed(rule) < len(rule[0])]
    fewest = min(map(missed, touched), default=None)
    voters = [rule for rule in touched if missed(rule) == fewest]

    def standing(d):
        return sum(weight for _, e, weight in voters if e == d), decisions.count(d)

    match = "none" if not voters else "partial" if fewest else "full"
    return max(decisions, key=standing), match, voters


def expected_losses(table, x, target, losses):
    """Each action's mean loss over the block of x."""
    pp, bp, np, nn, bn, pn = losses
    block = [d == target for row, d in table if row == table[x][0]]
    costs = {"accept": (pn, pp), "defer": (bn, bp), "reject": (nn, np)}
    return {
        a: Fraction(sum(cost[member] for member in block), len(block)) for a, cost in costs.items()
    }

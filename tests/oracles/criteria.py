"""Reducts of any test, and rough sets under any relation, by brute force from the definitions."""

from itertools import combinations


def subsets(names):
    return [s for size in range(len(names) + 1) for s in combinations(names, size)]


def reducts(names, enough):
    passing = [s for s in subsets(names) if enough(frozenset(s))]
    return [s for s in passing if not any(set(other) < set(s) for other in passing)]


def kinds(names, found):
    def kind(name):
        holders = sum(name in reduct for reduct in found)
        return (
            "unnecessary"
            if not holders
            else "core"
            if holders == len(found)
            else "relatively-necessary"
        )

    return {name: kind(name) for name in names}


def verdict(chosen, enough, found):
    return (
        "reduct"
        if chosen in found
        else "not-minimal"
        if enough(frozenset(chosen))
        else "not-sufficient"
    )


def granule(rows, alike, x, using):
    """`rows` maps each object to its values by column. The decision is the column d."""
    return {y for y in rows if all(alike(a, rows[x][a], rows[y][a]) for a in using)}


def kept(rows, alike, using, keep):
    """What a kind of reduct must leave as it is."""
    granules = {x: granule(rows, alike, x, using) for x in rows}
    decisions = {x: {rows[y]["d"] for y in granules[x]} for x in rows}
    return {
        "partition": granules,
        "assignment": decisions,
        "positive-region": [x for x in rows if len(decisions[x]) == 1],
        "discernibility": {
            (x, y) for x in rows for y in granules[x] if rows[x]["d"] != rows[y]["d"]
        },
    }[keep]

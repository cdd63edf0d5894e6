"""The geometry of a straight-line drawing, pair by pair from the definitions."""

from itertools import combinations
from math import dist


def crossings(points, covers):
    def turn(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    edges = [(points[lower], points[upper]) for lower, upper in covers]
    return sum(
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for (a, b), (c, d) in combinations(edges, 2)
    )


def distance_to_edge(point, start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    along = min(1, max(0, along))
    return dist(point, (start[0] + along * dx, start[1] + along * dy))


def grazes(points, covers, clearance=11):
    """Pairs of an edge and a node that it does not end at. A marked node's radius is 10."""
    return sum(
        distance_to_edge(point, points[lower], points[upper]) < clearance
        for lower, upper in covers
        for node, point in enumerate(points)
        if node not in (lower, upper)
    )


def overlaps(boxes):
    return sum(
        max(a[0], b[0]) < min(a[2], b[2]) and max(a[1], b[1]) < min(a[3], b[3])
        for a, b in combinations(boxes, 2)
    )


def covers_of(sets):
    sets = [frozenset(each) for each in sets]
    above = [{j for j, b in enumerate(sets) if a < b} for a in sets]
    return [
        (i, j)
        for i, uppers in enumerate(above)
        for j in sorted(uppers)
        if not any(j in above[k] for k in uppers)
    ]

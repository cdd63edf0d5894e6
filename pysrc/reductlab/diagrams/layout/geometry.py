"""Exact tests on a straight-line drawing with whole-number coordinates."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from reductlab.diagrams.layout.order import Cover

Point: TypeAlias = tuple[int, int]

RADIUS = 6
CLEARANCE = 12
"""An edge grazes a node when it comes closer than this to its centre."""


def grazed(start: Point, end: Point, points: Iterable[Point]) -> list[Point]:
    """Those of the points that lie beside the edge and too close to it. Its ends never do."""
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    squared_length = dx * dx + dy * dy
    reach = CLEARANCE * CLEARANCE * squared_length
    offset = dx * y - dy * x
    return [
        (px, py)
        for px, py in points
        if (side := dx * py - dy * px - offset) * side < reach
        and 0 < dx * (px - x) + dy * (py - y) < squared_length
    ]


def grazes(points: Sequence[Point], covers: Iterable[Cover]) -> Iterator[tuple[Cover, Point]]:
    by_height = sorted(points, key=lambda point: point[1])
    heights = [y for _, y in by_height]
    for cover in covers:
        start, end = points[cover[0]], points[cover[1]]
        first = bisect_right(heights, start[1] - CLEARANCE)
        last = bisect_left(heights, end[1] + CLEARANCE)
        for point in grazed(start, end, by_height[first:last]):
            yield cover, point


def crossings(points: Sequence[Point], covers: Iterable[Cover]) -> int:
    """The number of pairs of edges that cross."""
    edges = sorted(points[lower][::-1] + points[upper][::-1] for lower, upper in covers)
    bottoms = [edge[0] for edge in edges]
    count = 0
    for index, (ay, ax, by, bx) in enumerate(edges):
        dx, dy = bx - ax, by - ay
        offset = dx * ay - dy * ax
        for py, px, qy, qx in edges[index + 1 : bisect_left(bottoms, by)]:
            if (dx * py - dy * px - offset) * (dx * qy - dy * qx - offset) < 0:
                ex, ey = qx - px, qy - py
                count += (ex * (ay - py) - ey * (ax - px)) * (ex * (by - py) - ey * (bx - px)) < 0
    return count

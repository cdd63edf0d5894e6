"""What makes a drawing good, as a sum of penalties."""

from collections import Counter
from math import gcd

from reductlab.diagrams.layout.geometry import crossings, grazes
from reductlab.diagrams.layout.sketch import APART, Sketch

SMALL = 26
"""Up to this many nodes, the eye notices slopes and symmetry."""

GRAZE = 100_000
CROSSING = 100
SLOPE = 24
LOPSIDED = 12
_SIDEWAYS = 9
_OFF_LAYER = 6


def slope(across: int, up: int) -> tuple[int, int]:
    divisor = gcd(across, up) if up > 0 else -gcd(across, up)
    return across // divisor, up // divisor


def slopes(sketch: Sketch) -> Counter[tuple[int, int]]:
    xs, ys = sketch.columns, sketch.rows
    return Counter(slope(xs[b] - xs[a], ys[b] - ys[a]) for a, b in sketch.order.covers)


def stretch(sketch: Sketch, up: int) -> float:
    """An edge that spans `up` rows costs this times the square of the columns that it spans."""
    return _SIDEWAYS * sketch.pitch * sketch.pitch / (sketch.rise * sketch.rise * abs(up))


def unevenness(up: int) -> int:
    """The cost of an edge's height, which is least when steps up a chain are equal."""
    return _OFF_LAYER * (abs(up) - APART) ** 2 // APART


def score(sketch: Sketch) -> float:
    xs, ys, covers = sketch.columns, sketch.rows, sketch.order.covers
    points = sketch.points()
    cells = set(zip(xs, ys, strict=True))
    faults = len(xs) - len(cells) + sum((x + 1, y) in cells for x, y in cells)
    faults += sum(1 for _ in grazes(points, covers))
    total: float = GRAZE * faults + CROSSING * crossings(points, covers)
    for lower, upper in covers:
        across, up = xs[upper] - xs[lower], ys[upper] - ys[lower]
        total += stretch(sketch, up) * across * across + unevenness(up)
    if len(xs) <= SMALL:
        total += SLOPE * len(slopes(sketch))
        total += LOPSIDED * sum((-x, y) not in cells for x, y in cells)
        total += LOPSIDED * abs(xs[sketch.order.upward[0]] - xs[sketch.order.upward[-1]])
    return total

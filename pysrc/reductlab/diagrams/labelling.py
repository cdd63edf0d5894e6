"""One way to label a diagram, and how far the layout is stretched to make room for it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from math import inf
from typing import NamedTuple

from reductlab.diagrams.layout import Cover, Point
from reductlab.diagrams.placing import OVERLAP, Box, Label, around, box_of, place
from reductlab.diagrams.text import Text

_MARGIN = 8


class Labelling(NamedTuple):
    scale: Point
    """Per cent, across and down."""
    frame: Box
    labels: Sequence[Label]


def scaled(points: Sequence[Point], scale: Point) -> list[Point]:
    return [(x * scale[0] // 100, y * scale[1] // 100) for x, y in points]


@lru_cache(maxsize=32)
def fit(texts: tuple[Text, ...], points: tuple[Point, ...], covers: tuple[Cover, ...]) -> Labelling:
    """Stretch until nothing overlaps, and further while that pays in clearer labels."""
    best: Labelling | None = None
    width, height = max(points)[0], max(y for _, y in points)
    least, scale = inf, (125 if width < height else 100, 100)
    for step in count():
        toll = step * len(points) * (1 + len(points) // 24)
        if best and toll >= least:
            break
        spread = scaled(points, scale)
        if found := place(texts, spread, covers, min(OVERLAP, least - toll)):
            best, least = Labelling(scale, _frame(found[0], spread), found[0]), found[1] + toll
        flat = 4 * width * scale[0] > 5 * height * scale[1]
        scale = scale[0] * 8 // 7, scale[1] * (8 if flat or step > 8 else 7) // 7
    assert best
    return best


def refit(labelling: Labelling, moved: Sequence[Point], covers: Sequence[Cover]) -> Labelling:
    """The same labels around dragged nodes. The scale stays, so that nothing else shifts."""
    spread = scaled(moved, labelling.scale)
    found = place([Text(*label[:3]) for label in labelling.labels], spread, covers, inf)
    assert found
    frame = _around_all([labelling.frame, _frame(found[0], spread)])
    return Labelling(labelling.scale, frame, found[0])


def _frame(labels: Sequence[Label], points: Sequence[Point]) -> Box:
    boxes = [*map(around, points), *(box_of(label, points[label.node]) for label in labels)]
    left, top, right, bottom = _around_all(boxes)
    return left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN


def _around_all(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)

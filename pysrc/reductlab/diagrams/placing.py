"""Puts each label by its node, clear of nodes and other labels, and of edges where it can."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from reductlab.diagrams.layout import Cover, Point
from reductlab.diagrams.text import LINE_HEIGHT, Line, Text, width

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom. Here y grows downward, as on a screen."""

NODE_ROOM = 10
"""Half the side of the square that a node keeps free, its ring included."""
OVERLAP = 1_000_000
_CUT = {"above": 9, "below": 9, "beside": 45}
"""For each edge behind a label. A name survives that better than a formula does."""
_LEADER = 15
_AMBIGUOUS = 25
_CELL = 96
_EDGES_AVOIDED_UP_TO = 250

_DIRECTIONS = {
    "above": [(0, -1), (1, -1), (-1, -1), (1, 0), (-1, 0)],
    "below": [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    "beside": [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)],
}


class Label(NamedTuple):
    node: int
    side: str
    lines: tuple[Line, ...]
    x: int
    y: int
    """From the node to the top of the text, at the point where its lines align."""
    align: int
    """The text runs left of x (−1), is centred on it (0) or runs right of it (1)."""
    leader: Point | None
    """From the node to the end of a thin line, for a label that stands further off."""


def box_of(label: Label, at: Point) -> Box:
    across = max(width("".join(line)) for line in label.lines)
    left, top = at[0] + label.x - across * (1 - label.align) // 2, at[1] + label.y
    return left, top, left + across, top + LINE_HEIGHT * len(label.lines)


def overlap(a: Box, b: Box, gap: int = 0) -> bool:
    return a[0] - gap < b[2] and b[0] - gap < a[2] and a[1] - gap < b[3] and b[1] - gap < a[3]


def around(point: Point, reach: int = NODE_ROOM) -> Box:
    return point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach


def place(
    texts: Sequence[Text], points: Sequence[Point], covers: Sequence[Cover], bound: float
) -> tuple[list[Label], int] | None:
    """The labels and the sum of their penalties, or nothing once that reaches `bound`."""
    board = _Board(points, covers if len(covers) <= _EDGES_AVOIDED_UP_TO else ())
    placed = {}
    total = 0
    for index, text in sorted(enumerate(texts), key=lambda item: -len(item[1].lines)):
        placed[index], penalty = board.put(text)
        total += penalty
        if total >= bound:
            return None
    return [placed[index] for index in range(len(texts))], total


class _Board:
    def __init__(self, points: Sequence[Point], covers: Sequence[Cover]) -> None:
        self._points = points
        self._middle = (min(points)[0] + max(points)[0]) // 2
        self._edges = [points[upper] + points[lower] for lower, upper in covers]
        self._taken: dict[Point, list[tuple[Box, int | None]]] = defaultdict(list)
        for node, point in enumerate(points):
            self._take(around(point), node)

    def put(self, text: Text) -> tuple[Label, int]:
        at = self._points[text.node]
        best: tuple[Label, int] | None = None
        for label, penalty in _candidates(text, outward=1 if at[0] >= self._middle else -1):
            if best and penalty >= best[1]:
                break
            box = box_of(label, at)
            penalty += self._clashes(label, box)
            if not best or penalty < best[1]:
                penalty += _CUT[text.side] * sum(_cuts(edge, box) for edge in self._near_edges(box))
            if not best or penalty < best[1]:
                best = label, penalty
        assert best
        self._take(box_of(best[0], at), None)
        return best

    def _clashes(self, label: Label, box: Box) -> int:
        x, y = self._points[label.node]
        penalty = 0
        for other, node in {entry for cell in _cells(box) for entry in self._taken.get(cell, ())}:
            if node == label.node:
                continue
            if overlap(box, other, 3):
                penalty += OVERLAP
            elif label.leader:
                leader = x, y, x + label.leader[0], y + label.leader[1]
                penalty += _AMBIGUOUS * _cuts(leader, other)
            elif node is not None and overlap(box, other, 12):
                penalty += _AMBIGUOUS
        return penalty

    def _near_edges(self, box: Box) -> list[Box]:
        return [edge for edge in self._edges if edge[1] < box[3] and edge[3] > box[1]]

    def _take(self, box: Box, node: int | None) -> None:
        for cell in _cells((box[0] - 12, box[1] - 12, box[2] + 12, box[3] + 12)):
            self._taken[cell].append((box, node))


def _candidates(text: Text, outward: int) -> Iterator[tuple[Label, int]]:
    """The places for a text, the most natural first."""
    height = LINE_HEIGHT * len(text.lines)
    for far in (0, 18, 40):
        for rank, (across, down) in enumerate(_DIRECTIONS[text.side]):
            align = across * outward
            x = align * (far + NODE_ROOM + (2 if down else 4))
            y = down * (far + (5 if across else NODE_ROOM + 2))
            top = y - height * (1 - down) // 2
            if not down and text.side != "beside":  # leave room for the node's other label
                top = 2 - height if text.side == "above" else 5
            leader = (x, y if down else top + height // 2) if far else None
            penalty = rank + (_LEADER + _CUT[text.side] + far // 3) * bool(far)
            yield Label(*text, x, top, align, leader), penalty


def _cells(box: Box) -> Iterator[Point]:
    left, top, right, bottom = box
    return product(
        range(left // _CELL, right // _CELL + 1), range(top // _CELL, bottom // _CELL + 1)
    )


def _cuts(segment: Box, box: Box) -> bool:
    ax, ay, bx, by = segment
    if not overlap((min(ax, bx), min(ay, by), max(ax, bx), max(ay, by)), box):
        return False
    sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x in box[::2] for y in box[1::2]]
    return min(sides) < 0 < max(sides)

"""Improves a sketch with its edges straight, by moving one node at a time to its best cell."""

from reductlab.core.search import Progress, Search
from reductlab.diagrams.layout.geometry import grazes
from reductlab.diagrams.layout.move import Move
from reductlab.diagrams.layout.score import SMALL
from reductlab.diagrams.layout.sketch import COLUMN, Sketch

_GRAZE = 250
"""At first a graze costs only a few crossings: a nudge on a finer grid will clear most."""


def polish(sketch: Sketch) -> Search[None]:
    order = sketch.order
    small = order.size <= SMALL
    restless = set(order.upward)
    for _ in range(6 if small else 2):
        for done, node in enumerate(order.upward):
            if node not in restless:
                continue
            yield Progress("diagrams.placing", done, order.size)
            if Move(sketch, node, graze=_GRAZE).make():
                restless.update(order.above[node], order.below[node])
            else:
                restless.remove(node)


def even_out(sketch: Sketch) -> None:
    """Put each node halfway between its covers, as the short side of a pentagon is drawn."""
    order, rows = sketch.order, sketch.rows
    for node in order.upward:
        if order.above[node] and order.below[node]:
            floor = max(rows[lower] for lower in order.below[node])
            row = (floor + min(rows[upper] for upper in order.above[node])) // 2
            if (sketch.columns[node], row) not in zip(sketch.columns, rows, strict=True):
                rows[node] = row


def clear_grazes(sketch: Sketch) -> None:
    """Move the nodes at fault, paying ever more crossings for it on an ever larger, finer grid."""
    price = _GRAZE
    while at_fault := _at_fault(sketch):
        if price > _GRAZE * 2:
            sketch.pitch, sketch.rise = sketch.pitch * 9 // 8, sketch.rise * 9 // 8
        if sketch.pitch >= COLUMN:
            sketch.halve_columns()
        for node in at_fault:
            Move(sketch, node, price).make()
        price = price * 3 // 2


def _at_fault(sketch: Sketch) -> list[int]:
    """The grazed nodes, then the ends of the edges that graze them."""
    points = sketch.points()
    found = list(grazes(points, sketch.order.covers))
    ends = [node for cover, _ in found for node in cover]
    return list(dict.fromkeys([points.index(at) for _, at in found] + ends))

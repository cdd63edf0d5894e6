"""Hasse diagram layout: an order in, coordinates out.

Several drawings compete. Layered ones (`layers`, `ordering`, `spacing`) have few crossings and
additive ones (`additive`) have parallel edges; `polish` improves each and `score` picks one.

The result is the same on every platform: effort is counted in steps, never in seconds, and floats
meet only +, −, × and ÷ in a fixed order (not `sum`, which rounds differently from Python 3.12).
"""

from collections.abc import Iterable
from functools import lru_cache

from reductlab.core.search import Search, finish
from reductlab.diagrams.layout.additive import fitted_additive, product_of_chains
from reductlab.diagrams.layout.geometry import Point
from reductlab.diagrams.layout.order import Cover, Poset
from reductlab.diagrams.layout.ordering import good_orderings
from reductlab.diagrams.layout.polish import clear_grazes, even_out, polish
from reductlab.diagrams.layout.score import SMALL, score
from reductlab.diagrams.layout.spacing import space_out

__all__ = ["Cover", "Point", "find_layout", "lay_out"]

_TINY = 6
"""Up to this many nodes, the spaced-out layers are already the textbook's picture."""
_CLEAR_UP_TO = 100
_POLISHED_UP_TO = 200


def lay_out(size: int, covers: Iterable[Cover]) -> tuple[Point, ...]:
    """Whole-number positions for nodes 0 to size − 1, from (0, 0) and with y growing upward.

    Each cover is (lower, upper). A unit is about a pixel, and enlarging either axis keeps edges
    clear of nodes.

    >>> lay_out(2, [(0, 1)])
    ((0, 0), (0, 60))
    """
    return finish(find_layout(size, covers))


def find_layout(size: int, covers: Iterable[Cover]) -> Search[tuple[Point, ...]]:
    """The same with progress. Both remember the latest layouts."""
    edges = tuple(sorted((lower, upper) for lower, upper in covers))
    if not (kept := _place_for(size, edges)):
        kept.append((yield from _lay_out(size, edges)))
    return kept[0]


@lru_cache(maxsize=64)
def _place_for(size: int, covers: tuple[Cover, ...]) -> list[tuple[Point, ...]]:
    return []


def _lay_out(size: int, covers: tuple[Cover, ...]) -> Search[tuple[Point, ...]]:
    if not size:
        return ()
    order = Poset(size, covers)
    if size <= _CLEAR_UP_TO and (product := product_of_chains(order)):
        return product.from_origin()
    sketches = [space_out(order, layered) for layered in (yield from good_orderings(order))]
    if size > _POLISHED_UP_TO:
        return sketches[0].from_origin()
    if _TINY < size <= SMALL:
        sketches += fitted_additive(sketches[0])
    for sketch in sketches:
        if size <= _TINY:
            even_out(sketch)
        else:
            yield from polish(sketch)
        if size <= _CLEAR_UP_TO:
            clear_grazes(sketch)
    best = min(sketches, key=score) if sketches[1:] else sketches[0]
    best.broaden()
    return best.from_origin()

"""Which concepts to draw: all of them, the large ones, or one with its neighbours."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits, in_table_order, is_subset, members, transpose
from reductlab.core.search import finish
from reductlab.diagrams.layout import Cover
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.closure_system import intersections
from reductlab.fca.model.incidence import Incidence
from reductlab.teaching.controls import Slider, one_of
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_COMFORTABLE = 40
_NEIGHBOURS = 24


class Part(NamedTuple):
    extents: list[Bits]
    """From the smallest to the largest."""
    left_out: Rich
    controls: Sequence[Piece] = ()
    counted: bool = False
    """Whether labels give numbers of objects, as the objects' own concepts are not all there."""


def choose_part(context: BaseContext, view: View, key: str) -> Part:
    """`<key>.around` in the view is a list of attributes, and `<key>.support` a least size."""
    incidence = context.incidence
    centre = view.get(f"{key}.around")
    if isinstance(centre, list) and all(name in context.attributes.names for name in centre):
        back = one_of([], f"{key}.around", {None: say("diagrams.back")}, centre)
        extent = incidence.extent(context.attributes.encode(centre))
        return _neighbourhood(incidence, extent)._replace(controls=[back])
    support = str(view.get(f"{key}.support"))
    if not support.isdecimal():
        found = intersections(incidence.columns, incidence.all_objects, limits.DRAWN_CONCEPTS)
        if (whole := finish(found)).complete:
            return Part(in_table_order(whole.sets), [])
    return _iceberg(incidence, f"{key}.support", int(support) if support.isdecimal() else None)


def covers_among(intents: Sequence[Bits]) -> list[Cover]:
    """The covers between these concepts, of which the lower must come first."""
    holders = transpose(intents, max(intents).bit_length())
    below: list[Bits] = []
    covers = []
    for upper, intent in enumerate(intents):
        rest = (1 << upper) - 1
        for attribute in members(intent):
            rest &= holders[attribute]
        below.append(rest | 1 << upper)
        while rest:
            lower = rest.bit_length() - 1
            covers.append((lower, upper))
            rest &= ~below[lower]
    return sorted(covers)


def _iceberg(incidence: Incidence, key: str, support: int | None) -> Part:
    """The concepts whose extents reach a size (Stumme and others' iceberg lattice)."""
    largest = _largest_extents(tuple(incidence.columns), incidence.all_objects)
    sizes = [extent.bit_count() for extent in largest]
    choices = sorted(set(sizes))
    if support is None:
        support = sizes[-_COMFORTABLE - 1] + 1 if len(sizes) > _COMFORTABLE else 0
    least = next((size for size in choices if size >= support), choices[-1])
    extents = largest[sizes.index(least) :]
    slider = Slider(say("diagrams.support"), key, list(map(str, choices)), str(least))
    whole = extents[0] == incidence.extent(incidence.all_attributes)
    left_out = [] if whole else say("diagrams.iceberg", count=len(extents), least=least)
    return Part(extents, left_out, [slider] if choices[1:] else [], counted=not whole)


@lru_cache(maxsize=4)
def _largest_extents(columns: tuple[Bits, ...], top: Bits) -> list[Bits]:
    """All extents from some size up, that size being the least that keeps them few enough."""
    found, least = {top}, 0
    for column in sorted(set(columns), key=int.bit_count, reverse=True):
        if column.bit_count() < least:
            break
        found.update([cut for extent in found if (cut := extent & column).bit_count() >= least])
        if len(found) > limits.DRAWN_CONCEPTS:
            least = sorted(map(int.bit_count, found))[-limits.DRAWN_CONCEPTS - 1] + 1
            found = {extent for extent in found if extent.bit_count() >= least}
    return in_table_order(found)


def _neighbourhood(incidence: Incidence, extent: Bits) -> Part:
    intent = incidence.intent(extent)
    lower = _maximal({extent & column for column in incidence.columns} - {extent})
    upper = _maximal({intent & row for row in incidence.distinct_rows} - {intent})
    sides = [list(islice(side, _NEIGHBOURS + 1)) for side in (lower, map(incidence.extent, upper))]
    extents = in_table_order([extent, *sides[0][:_NEIGHBOURS], *sides[1][:_NEIGHBOURS]])
    if max(map(len, sides)) > _NEIGHBOURS:
        return Part(extents, say("diagrams.some_neighbours", count=_NEIGHBOURS))
    return Part(extents, say("diagrams.neighbours"))


def _maximal(sets: Iterable[Bits]) -> Iterator[Bits]:
    kept: list[Bits] = []
    for bits in reversed(in_table_order(sets)):
        if not any(is_subset(bits, other) for other in kept):
            kept.append(bits)
            yield bits

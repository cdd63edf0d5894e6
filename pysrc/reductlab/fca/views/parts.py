"""Which concepts to draw: all of them, the large or stable ones, or one with its neighbours."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits, in_table_order, is_subset
from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.closure_system import intersections
from reductlab.fca.model.derived import DerivedContext
from reductlab.fca.model.iceberg import Waterline, iceberg_extents
from reductlab.fca.model.incidence import Incidence
from reductlab.teaching.controls import Slider, one_of
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_AT_A_GLANCE = 14
_READABLE = 20
_COMFORTABLE = 40
_NEIGHBOURS = 24
_STABILITIES = (0, 0.25, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999)
_TERMS_UNASKED = 10_000
"""A stability that takes more is not worth waiting for, unless the reader asks for it."""

_recent: dict[tuple[tuple[Bits, ...], Bits, float], list[Bits]] = {}


class Part(NamedTuple):
    extents: list[Bits]
    """From the smallest to the largest."""
    left_out: Rich
    controls: Sequence[Piece] = ()
    counted: bool = False
    """Whether labels give numbers of objects, as the objects' own concepts are not all there."""
    measured: bool = False
    """Whether the whole lattice is so small that every stability is quickly had."""


def choose_part(context: DerivedContext, view: View, key: str, sliders: bool) -> Search[Part]:
    """In the view, `<key>.around` is an own intent, and `<key>.support` and `<key>.stability` are
    the waterline. With `sliders`, these are offered even where the whole lattice can be drawn.
    """
    incidence, names = context.incidence, context.own_attributes
    centre = view.get(f"{key}.around")
    if isinstance(centre, list) and all(name in names.names for name in centre):
        back = one_of([], f"{key}.around", {None: say("diagrams.back")}, centre)
        extent = incidence.extent(context.own_intent(names.encode(centre)))
        return _neighbourhood(incidence, extent)._replace(controls=[back])
    typed, stability = str(view.get(f"{key}.support")), _share(view.get(f"{key}.stability"))
    support = int(typed) if typed.isdecimal() else None
    found = intersections(incidence.columns, incidence.all_objects, limits.DRAWN_CONCEPTS)
    if not (whole := (yield from found)).complete:
        return (yield from _iceberg(context, key, support, stability))
    if support or stability or (sliders and len(whole.sets) > _AT_A_GLANCE):
        part = yield from _iceberg(context, key, support or 0, stability)
        return part._replace(measured=True)
    return Part(in_table_order(whole.sets), [], measured=True)


def readable_waterline(context: BaseContext) -> Search[Waterline]:
    """Leaves so few concepts that each can be read: the most stable, or else the largest."""
    columns, top = tuple(context.incidence.columns), context.objects.all
    largest = yield from _largest_extents(columns, top, 0)
    if len(largest) <= _COMFORTABLE:
        return Waterline()
    line = Waterline(largest[-_READABLE].bit_count() + 1)
    for stability in (share for share in reversed(_STABILITIES) if share > 0.5):
        try:
            count = len((yield from _largest_extents(columns, top, stability, _TERMS_UNASKED)))
        except InputError:
            break
        if count > _READABLE:
            break
        if count > _READABLE // 2:
            line = Waterline(1, stability)
    return line


def at_waterline(line: Waterline, key: str) -> dict[str, str]:
    """The view that draws this iceberg."""
    return {f"{key}.{name}": str(value) for name, value in line._asdict().items() if any(line)}


def _share(given: object) -> float:
    """The view may come from a link."""
    try:
        return Waterline.checked(0, str(given or 0)).stability
    except InputError:
        return 0.0


def _iceberg(
    context: DerivedContext, key: str, support: int | None, stability: float
) -> Search[Part]:
    """The concepts above a waterline. With no `support`, as many as are comfortable to read."""
    incidence, top = context.incidence, context.objects.all
    largest = yield from _largest_extents(tuple(incidence.columns), top, stability)
    sizes = [extent.bit_count() for extent in largest]
    choices = sorted(set(sizes))
    if support is None:
        support = sizes[-_COMFORTABLE - 1] + 1 if len(sizes) > _COMFORTABLE else 0
    least = next((size for size in choices if size >= support), choices[-1])
    extents = largest[sizes.index(least) :]
    wording = "iceberg.unions" if context.is_upside_down else "iceberg.extents"
    shares = [f"{share:g}" for share in sorted({*_STABILITIES, stability})]
    sliders = [
        Slider(say(f"{wording}.support"), f"{key}.support", list(map(str, choices)), str(least)),
        Slider(say("iceberg.least_stability"), f"{key}.stability", shares, f"{stability:g}"),
    ]
    if not stability and extents[0] == incidence.extent(incidence.all_attributes):
        left_out = []
    else:
        sentence = f"{wording}.{'stable' if stability else 'large'}"
        left_out = say(sentence, count=len(extents), least=least, stability=f"{stability:g}")
    return Part(extents, left_out, [each for each in sliders if each.values[1:]], bool(left_out))


def _largest_extents(
    columns: tuple[Bits, ...], top: Bits, stability: float, most_terms: int | None = None
) -> Search[list[Bits]]:
    """The top, and the stable extents from the least size that keeps them few enough."""
    if (extents := _recent.pop((columns, top, stability), None)) is None:
        line = Waterline(0, stability)
        found = yield from iceberg_extents(columns, top, line, limits.DRAWN_CONCEPTS, most_terms)
        extents = in_table_order({*found.sets, top})
    _recent[columns, top, stability] = extents
    if len(_recent) > len(_STABILITIES):
        del _recent[next(iter(_recent))]
    return extents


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

"""The Hasse diagram of a formal context."""

from collections.abc import Collection, Iterable, Sequence

from reductlab.core.bits import Bits, hashable, members
from reductlab.core.names import Names, Universe
from reductlab.core.search import Search
from reductlab.diagrams.layout import find_layout
from reductlab.diagrams.piece import Diagram, drawn, settings
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.derived import Pair, as_derived
from reductlab.fca.model.iceberg import search_below
from reductlab.fca.model.pacing import at_once, search_each
from reductlab.fca.model.stability import stability
from reductlab.fca.views.concepts import rounded
from reductlab.fca.views.labels import counts, has_letters, names, pairs
from reductlab.fca.views.parts import choose_part
from reductlab.teaching.pieces import View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_NAMED = 1_000
_FULL_BY_DEFAULT_UP_TO = 14
_SMALL = 30
_DRAWING = "fca.progress.drawing"


def search_hasse(
    context: BaseContext,
    view: View,
    *,
    key: str,
    title: Rich,
    marked: Collection[Names | Pair | Bits] = (),
    legend: Rich | None = None,
    using: Iterable[str] | None = None,
    sliders: bool = False,
) -> Search[Diagram]:
    """The concept lattice, or a part of it if it is too large. A derived context gives its kind.

    `key` names the diagram's settings within the view. The `marked` extents are drawn with a ring,
    which `legend` explains (by default as V_A). Concepts that the attributes in `using` cannot
    pick out are faded. `sliders` offers the iceberg even where the whole can be drawn.
    """
    derived, incidence = as_derived(context), context.incidence
    part = yield from choose_part(derived, view, key, sliders)
    extents = part.extents
    intents = yield from search_each(_DRAWING, incidence.intent, extents)
    just_below = enumerate((yield from search_below(intents)))
    covers = sorted((lower, upper) for upper, lowers in just_below for lower in lowers)
    if derived.is_upside_down:
        extents, intents, last = extents[::-1], intents[::-1], len(extents) - 1
        covers = sorted((last - upper, last - lower) for lower, upper in covers)
    full = list(map(derived.own_extent, extents)), list(map(derived.own_intent, intents))
    falling = covers if derived.intents_rise else [(upper, lower) for lower, upper in covers]
    reduced = _first_appearances(full[0], covers), _first_appearances(full[1], falling)
    texts = {}
    for mode in _modes(derived.source, len(extents), settings(view, key).get("labels")):
        if mode == "full" and has_letters(derived.source):
            texts[mode] = list(pairs(derived, extents, intents))
            continue
        objects, attributes = full if mode == "full" else reduced
        most = 8 if mode == "reduced" and len(extents) <= _SMALL else 4
        below = counts(full[0]) if part.counted else names(derived.objects, objects, "below", most)
        texts[mode] = [*names(derived.own_attributes, attributes, "above", most), *below]
    yield from find_layout(len(extents), covers)  # which is remembered for `drawn`
    diagram = drawn(view, key, title, list(map(hashable, full[0])), covers, texts)
    diagram.objects = yield from search_each(
        _DRAWING, lambda bits: _named(derived.objects, bits, _NAMED), reduced[0]
    )
    diagram.attributes = [_named(derived.own_attributes, bits, None) for bits in reduced[1]]
    diagram.intents_rise = derived.intents_rise
    diagram.sizes = [extent.bit_count() for extent in full[0]]
    diagram.left_out, diagram.controls = part.left_out, part.controls
    if sliders and part.measured:
        diagram.stabilities = yield from search_each(
            "iceberg.progress", lambda x: rounded(stability(x, incidence.columns)), extents
        )
    if marked:
        ringed = {x if isinstance(x, int) else derived.extent_named(x) for x in marked}
        diagram.marked = [node for node, extent in enumerate(extents) if extent in ringed]
        diagram.legend = say("diagrams.preserved") if legend is None else legend
    if using is not None:
        kept = derived.columns_of(derived.source.attributes.encode(using))
        diagram.faded = [
            node
            for node, intent in enumerate(intents)
            if incidence.extent(intent & kept) != extents[node]
        ]
    return diagram


hasse = at_once(search_hasse)


def _first_appearances(sets: Sequence[Bits], growing: Iterable[tuple[int, int]]) -> list[Bits]:
    """Each node's set without what it inherits along the pairs (smaller, larger)."""
    new = list(sets)
    for smaller, larger in growing:
        new[larger] &= ~sets[smaller]
    return new


def _modes(context: BaseContext, size: int, chosen: object) -> list[str]:
    """The labelling to show, then the other if it is cheap enough to send along."""
    if chosen not in ("full", "reduced"):
        chosen = "full" if size <= _FULL_BY_DEFAULT_UP_TO and has_letters(context) else "reduced"
    modes = ["full", "reduced"] if chosen == "full" else ["reduced", "full"]
    return modes if size <= _SMALL else modes[:1]


def _named(universe: Universe, bits: Bits, most: int | None) -> Sequence[tuple[int, str]]:
    return [(index, universe.names[index]) for index in members(bits)[:most]]

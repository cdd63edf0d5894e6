"""The Hasse diagram of a formal context."""

from collections.abc import Collection, Iterable, Sequence

from reductlab.core.bits import Bits, hashable, members
from reductlab.core.names import Universe
from reductlab.diagrams.piece import Diagram, drawn, settings
from reductlab.fca.model.base import BaseContext
from reductlab.fca.views.labels import counts, has_letters, names, pairs
from reductlab.fca.views.parts import choose_part, covers_among
from reductlab.teaching.pieces import View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_NAMED = 1_000
_FULL_BY_DEFAULT_UP_TO = 14
_SMALL = 30


def hasse(
    context: BaseContext,
    view: View,
    *,
    key: str,
    title: Rich,
    marked: Collection[Iterable[str]] = (),
    legend: Rich | None = None,
    using: Iterable[str] | None = None,
) -> Diagram:
    """The concept lattice, or a part of it if it is too large.

    `key` names the diagram's settings within the view. The `marked` extents are drawn with a ring,
    which `legend` explains (by default as V_A). Concepts that the attributes in `using` cannot
    pick out are faded.
    """
    incidence = context.incidence
    extents, left_out, controls, counted = choose_part(context, view, key)
    intents = [incidence.intent(extent) for extent in extents]
    covers = covers_among(intents)
    own_objects, own_attributes = extents[:], intents[:]
    for lower, upper in covers:
        own_objects[upper] &= ~extents[lower]
        own_attributes[lower] &= ~intents[upper]
    shown = {"full": (extents, intents), "reduced": (own_objects, own_attributes)}
    texts = {}
    for mode in _modes(context, len(extents), settings(view, key).get("labels")):
        objects, attributes = shown[mode]
        if mode == "full" and has_letters(context):
            texts[mode] = list(pairs(context, objects, attributes))
            continue
        most = 8 if mode == "reduced" and len(extents) <= _SMALL else 4
        below = counts(extents) if counted else names(context.objects, objects, "below", most)
        texts[mode] = [*names(context.attributes, attributes, "above", most), *below]
    diagram = drawn(view, key, title, list(map(hashable, extents)), covers, texts)
    diagram.objects = [_named(context.objects, bits, _NAMED) for bits in own_objects]
    diagram.attributes = [_named(context.attributes, bits, None) for bits in own_attributes]
    diagram.sizes = [extent.bit_count() for extent in extents]
    diagram.left_out, diagram.controls = left_out, controls
    if marked:
        ringed = set(map(context.objects.encode, marked))
        diagram.marked = [node for node, extent in enumerate(extents) if extent in ringed]
        diagram.legend = say("diagrams.preserved") if legend is None else legend
    if using is not None:
        kept = context.attributes.encode(using)
        diagram.faded = [
            node
            for node, intent in enumerate(intents)
            if incidence.extent(intent & kept) != extents[node]
        ]
    return diagram


def _modes(context: BaseContext, size: int, chosen: object) -> list[str]:
    """The labelling to show, then the other if it is cheap enough to send along."""
    if chosen not in ("full", "reduced"):
        chosen = "full" if size <= _FULL_BY_DEFAULT_UP_TO and has_letters(context) else "reduced"
    modes = ["full", "reduced"] if chosen == "full" else ["reduced", "full"]
    return modes if size <= _SMALL else modes[:1]


def _named(universe: Universe, bits: Bits, most: int | None) -> Sequence[tuple[int, str]]:
    return [(index, universe.names[index]) for index in members(bits)[:most]]

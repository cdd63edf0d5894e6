"""The Hasse diagram of a formal context."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from reductlab.bits import Bits, hashable, members
from reductlab.diagrams.block import Diagram, drawn, settings
from reductlab.diagrams.parts import choose_part, covers_among
from reductlab.diagrams.text import Text, listing, pair
from reductlab.fca import Context
from reductlab.names import Universe
from reductlab.present.blocks import View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_NAMED = 1_000
_FULL_BY_DEFAULT_UP_TO = 20
_BOTH_LABELLINGS_UP_TO = 30
_LONGEST_PAIR = 20


def hasse(
    context: Context,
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
    extents, left_out, controls = choose_part(context, view, key)
    intents = [incidence.intent(extent) for extent in extents]
    covers = covers_among(intents)
    own_objects, own_attributes = extents[:], intents[:]
    for lower, upper in covers:
        own_objects[upper] &= ~extents[lower]
        own_attributes[lower] &= ~intents[upper]
    labels = {
        "full": _full_labels(context, extents, intents),
        "reduced": _stacked_labels(context, own_objects, own_attributes),
    }
    modes = _modes(context, len(extents), settings(view, key).get("labels"))
    texts = {mode: list(labels[mode]) for mode in modes}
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


def _modes(context: Context, size: int, chosen: object) -> list[str]:
    """The labelling to show, then the other if it is cheap enough to send along."""
    if chosen not in ("full", "reduced"):
        chosen = "full" if size <= _FULL_BY_DEFAULT_UP_TO and _has_letters(context) else "reduced"
    modes = ["full", "reduced"] if chosen == "full" else ["reduced", "full"]
    return modes if size <= _BOTH_LABELLINGS_UP_TO else modes[:1]


def _has_letters(context: Context) -> bool:
    """Whether names can be run together, as in (24, ace), and still be told apart."""
    sides = context.objects.names, context.attributes.names
    return (
        sum(map(len, sides)) <= _LONGEST_PAIR
        and all(len(name) == 1 and name.isalnum() for names in sides for name in names)
        and "U" not in context.objects.names
    )


def _full_labels(context: Context, extents: list[Bits], intents: list[Bits]) -> Iterator[Text]:
    if not _has_letters(context):
        yield from _stacked_labels(context, extents, intents)
        return
    objects = context.objects
    for node, (extent, intent) in enumerate(zip(extents, intents, strict=True)):
        written = "U" if extent == objects.all else "".join(objects.decode(extent))
        side = "above" if node == len(extents) - 1 else "beside" if node else "below"
        yield Text(node, side, pair(written, "".join(context.attributes.decode(intent))))


def _stacked_labels(
    context: Context, objects: list[Bits], attributes: list[Bits]
) -> Iterator[Text]:
    for side, universe, sets in (
        ("above", context.attributes, attributes),
        ("below", context.objects, objects),
    ):
        for node, bits in enumerate(sets):
            if bits:
                lines = listing(universe.decode(bits), italic=side == "above")
                yield Text(node, side, lines)


def _named(universe: Universe, bits: Bits, most: int | None) -> Sequence[tuple[int, str]]:
    return [(index, universe.names[index]) for index in members(bits)[:most]]

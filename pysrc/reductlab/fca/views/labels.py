"""What the labels of a concept lattice say."""

from collections.abc import Iterator, Sequence

from reductlab.core.bits import Bits
from reductlab.core.names import Universe
from reductlab.diagrams.text import Text, listing
from reductlab.fca.model.base import BaseContext

_LONGEST_PAIR = 20


def has_letters(context: BaseContext) -> bool:
    """Whether names can be run together, as in (24, ace), and still be told apart."""
    sides = context.objects.names, context.attributes.names
    return (
        sum(map(len, sides)) <= _LONGEST_PAIR
        and all(len(name) == 1 and name.isascii() and name.isalnum() for s in sides for name in s)
        and "U" not in context.objects.names
    )


def pairs(context: BaseContext, extents: Sequence[Bits], intents: Sequence[Bits]) -> Iterator[Text]:
    """Each concept as Xie and Gao write it: (24, ace)."""
    objects = context.objects
    for node, (extent, intent) in enumerate(zip(extents, intents, strict=True)):
        start = ("(", "U", ", ") if extent == objects.all else (f"({_run(objects, extent)}, ",)
        end = _run(context.attributes, intent)
        line = (*start, end, ")") if intent else (*start[:-1], f"{start[-1]}{end})")
        side = "above" if node == len(extents) - 1 else "beside" if node else "below"
        yield Text(node, side, (line,))


def names(universe: Universe, sets: Sequence[Bits], side: str, most_lines: int) -> Iterator[Text]:
    """Attributes stand above their node, in italics, and objects below it."""
    for node, bits in enumerate(sets):
        if bits:
            yield Text(node, side, listing(universe.decode(bits), side == "above", most_lines))


def counts(extents: Sequence[Bits]) -> Iterator[Text]:
    for node, extent in enumerate(extents):
        yield Text(node, "below", ((f"{extent.bit_count():,}",),))


def _run(universe: Universe, bits: Bits) -> str:
    return "".join(universe.decode(bits)) or "∅"

"""The concepts that are large or stable enough, found without the rest of the lattice."""

from collections.abc import Sequence
from math import ceil, inf, log2
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.arguments import whole_number
from reductlab.core.bits import Bits, full, in_table_order, members, transpose
from reductlab.core.errors import InputError
from reductlab.core.hitting import Listing
from reductlab.core.search import Progress, Search, finish
from reductlab.fca.model.pacing import search_each
from reductlab.fca.model.stability import is_stable

_PER_TICK = 2_000


class Waterline(NamedTuple):
    """The least size and the least stability of the concepts in an iceberg."""

    support: int = 0
    stability: float = 0.0

    @classmethod
    def checked(cls, support: int | None, stability: float | str | None) -> "Waterline":
        least = whole_number("support", support or 0)
        if least < 0:
            raise InputError("iceberg.bad_support", value=least)
        try:
            share = float(stability or 0)
        except (TypeError, ValueError):
            share = inf
        if not 0 <= share <= 1:
            raise InputError("iceberg.bad_stability", value=str(stability))
        return cls(least, share)


def iceberg_extents(
    columns: Sequence[Bits], top: Bits, line: Waterline, most: int
) -> Search[Listing]:
    """The extents above the waterline, in table order. Of too many, only the largest are kept.

    The columns join one at a time. That never makes an extent larger or more stable, so one that
    has sunk need not be cut any further (as in Buzmakov, Kuznetsov and Napoli's Sofia).
    """
    most = min(most, limits.LATTICE_BYTES * 8 // (top.bit_length() or 1))
    least, margin = line.support, _margin(line.stability)
    found = [top] if top.bit_count() >= least else []
    joined: list[Bits] = []
    for column in sorted(set(columns), key=lambda bits: (bits.bit_count(), bits), reverse=True):
        joined.append(column)
        kept = set()
        for done, extent in enumerate(found):
            if not done % _PER_TICK:
                yield Progress("fca.progress.concepts", len(found))
            size = (cut := extent & column).bit_count()
            if not 0 < extent.bit_count() - size < margin:
                kept.add(extent)
            if cut != extent and size >= least and _has_margin(cut, joined, margin):
                kept.add(cut)
        found = list(kept)
        if len(found) > most:
            least = sorted(map(int.bit_count, found))[-most - 1] + 1
            found = [extent for extent in found if extent.bit_count() >= least]
    if line.stability:
        found = yield from _stable(found, joined, line.stability)
    return Listing(in_table_order(found), complete=least == line.support)


def _margin(stability: float) -> float:
    """The fewest objects that a further column must take from an extent as stable as this."""
    return inf if stability == 1 else max(1, ceil(-log2(1 - stability)))


def _has_margin(extent: Bits, columns: Sequence[Bits], margin: float) -> bool:
    size = extent.bit_count()
    losses = (size - (extent & column).bit_count() for column in columns)
    return margin == 1 or not any(0 < loss < margin for loss in losses)


def _stable(extents: Sequence[Bits], columns: Sequence[Bits], least: float) -> Search[list[Bits]]:
    stable = []
    for done, extent in enumerate(extents):
        yield Progress("iceberg.progress", done, len(extents))
        if is_stable(extent, columns, least):
            stable.append(extent)
    return stable


def search_below(intents: Sequence[Bits]) -> Search[list[list[int]]]:
    """For each of these concepts, those of them just below it. The lower must come first."""
    holders = transpose(intents, max(intents, default=0).bit_length())
    not_under: list[Bits] = []

    def just_below(intent: Bits) -> list[int]:
        earlier = rest = full(len(not_under))
        for attribute in members(intent):
            rest &= holders[attribute]
        not_under.append(earlier ^ rest)
        lowers = []
        while rest:
            lowers.append(rest.bit_length() - 1)
            rest &= not_under[lowers[-1]]
        return lowers

    return search_each("fca.progress.covers", just_below, intents)


def covers_among(intents: Sequence[Bits]) -> list[tuple[int, int]]:
    below = finish(search_below(intents))
    return sorted((lower, upper) for upper, lowers in enumerate(below) for lower in lowers)

"""The concepts that are large or stable enough, found without the rest of the lattice."""

from collections.abc import Sequence
from math import ceil, inf, log2
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.arguments import whole_number
from reductlab.core.bits import Bits, full, members, transpose
from reductlab.core.errors import InputError
from reductlab.core.hitting import Listing
from reductlab.core.search import Progress, Search, with_progress
from reductlab.fca.model.pacing import search_each, search_table_order, sets_per_tick
from reductlab.fca.model.stability import search_is_stable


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
    columns: Sequence[Bits], top: Bits, line: Waterline, most: int, most_terms: int | None = None
) -> Search[Listing]:
    """The extents above the waterline, in table order. Of too many, only the largest are kept.

    The columns join one at a time. That never makes an extent larger or more stable, so one that
    has sunk need not be cut any further (as in Buzmakov, Kuznetsov and Napoli's Sofia).
    """
    most = min(most, limits.LATTICE_BYTES * 8 // (top.bit_length() or 1))
    listed, least, margin = limits.ICEBERG_CONCEPTS, line.support, _margin(line.stability)
    sizes = {top: top.bit_count()} if top.bit_count() >= least else {}
    columns = sorted(set(columns), key=lambda bits: (bits.bit_count(), bits), reverse=True)
    for done in range(len(columns)):
        progress = Progress("iceberg.joining", done, len(columns))
        yield from with_progress(progress, _join(sizes, columns[: done + 1], least, margin))
        raised = least
        if len(sizes) > most:
            raised = sorted(sizes.values())[-most - 1] + 1
        elif len(sizes) > listed and not line.stability:
            raised = sorted(sizes.values())[-listed - 1]
        if raised > least:
            least = raised
            small = [extent for extent, size in sizes.items() if size < least]
            yield from with_progress(progress, search_each("iceberg.cutting", sizes.pop, small))
    found = yield from search_table_order(sizes)
    if line.stability:
        found = yield from _largest_stable(found, columns, line.stability, most_terms)
    return Listing(found[-listed:], complete=least == line.support and len(found) <= listed)


def _join(
    sizes: dict[Bits, int], joined: Sequence[Bits], least: int, margin: float
) -> Search[None]:
    """Cut each extent by the last column. Add the cuts that float, and drop what sinks."""
    column, earlier = joined[-1], list(sizes.items())
    per_tick = 1 + sets_per_tick(column) // (1 if margin == 1 else len(joined))
    for done, (extent, size) in enumerate(earlier):
        if not done % per_tick:
            yield Progress("iceberg.cutting", done, len(earlier))
        if (left := (cut := extent & column).bit_count()) < size:
            if size - left < margin:
                del sizes[extent]
            if left >= least and (margin == 1 or _has_margin(cut, joined, margin)):
                sizes[cut] = left


def _margin(stability: float) -> float:
    """The fewest objects that a further column must take from an extent as stable as this."""
    return inf if stability == 1 else max(1, ceil(-log2(1 - stability)))


def _has_margin(extent: Bits, columns: Sequence[Bits], margin: float) -> bool:
    size = extent.bit_count()
    losses = (size - (extent & column).bit_count() for column in columns)
    return not any(0 < loss < margin for loss in losses)


def _largest_stable(
    extents: Sequence[Bits], columns: Sequence[Bits], least: float, most_terms: int | None
) -> Search[list[Bits]]:
    """One more than can be listed is enough."""
    stable: list[Bits] = []
    for done, extent in enumerate(reversed(extents)):
        yield (progress := Progress("iceberg.progress", done, len(extents)))
        measuring = search_is_stable(extent, columns, least, most_terms)
        if (yield from with_progress(progress, measuring)):
            stable.append(extent)
        if len(stable) > limits.ICEBERG_CONCEPTS:
            break
    return stable[::-1]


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

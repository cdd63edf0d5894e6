"""Kuznetsov's stability: the share of an extent's subsets that have the same intent.

A subset has that intent unless it fits inside a further column. So it must meet each *gap*, the
objects of the extent that one column lacks.
"""

from collections.abc import Iterable, Sequence
from math import prod

from reductlab.core import limits
from reductlab.core.bits import Bits, is_subset, union
from reductlab.core.errors import InputError
from reductlab.core.search import Progress, Search, finish
from reductlab.fca.model.pacing import pieces, sets_per_tick

_FEW_TERMS = 200
_EXACT_UP_TO = 32
"""A random subset misses more objects than this so seldom that such terms are left out."""


def stability(extent: Bits, columns: Sequence[Bits]) -> float:
    return finish(search_stability(extent, columns))


def search_stability(extent: Bits, columns: Sequence[Bits]) -> Search[float]:
    return _search_share(_gaps(extent, columns), None)


def search_is_stable(
    extent: Bits, columns: Sequence[Bits], least: float, most_terms: int | None
) -> Search[bool]:
    """A subset misses a gap of k objects once in 2^k times, which mostly settles it at once.

    Meeting one gap never makes it less likely to meet another, so the product is a lower bound.
    """
    gaps = _gaps(extent, columns)
    chances = [1 - 0.5 ** gap.bit_count() for gap in gaps]
    if min(chances, default=1) < least:
        return False
    return prod(chances) >= least or (yield from _search_share(gaps, most_terms)) >= least


def _search_share(gaps: Iterable[Bits], most_terms: int | None) -> Search[float]:
    share = 1.0
    for group in _overlapping(gaps):
        share *= yield from _meeting_all(group, most_terms or limits.CONCEPTS)
    return share


def _gaps(extent: Bits, columns: Sequence[Bits]) -> list[Bits]:
    """Only the minimal ones matter."""
    size = extent.bit_count()
    short = {
        extent ^ cut: None
        for column in columns
        if size - _EXACT_UP_TO <= (cut := extent & column).bit_count() < size
    }
    minimal: list[Bits] = []
    for gap in sorted(short, key=int.bit_count):
        if not any(is_subset(smaller, gap) for smaller in minimal):
            minimal.append(gap)
    return minimal


def _overlapping(gaps: Iterable[Bits]) -> Iterable[list[Bits]]:
    """The gaps in groups that share no object, and so are met independently."""
    groups: dict[Bits, list[Bits]] = {}
    for gap in gaps:
        touched = [objects for objects in groups if objects & gap]
        joined = [each for objects in touched for each in groups.pop(objects)]
        groups[gap | union(touched)] = [*joined, gap]
    return groups.values()


def _meeting_all(gaps: Iterable[Bits], most_terms: int) -> Search[float]:
    """By inclusion and exclusion over the unions of gaps that a subset may miss."""
    terms = {0: 1}
    for gap in gaps:
        for piece in pieces(list(terms.items()), sets_per_tick(gap)):
            for missed, times in piece:
                if times and (wider := missed | gap).bit_count() <= _EXACT_UP_TO:
                    terms[wider] = terms.get(wider, 0) - times
            if len(terms) > most_terms:
                raise InputError("iceberg.too_many_terms", limit=most_terms)
            if len(terms) > _FEW_TERMS:
                yield Progress("iceberg.terms", len(terms))
    subsets = sum(times << _EXACT_UP_TO - missed.bit_count() for missed, times in terms.items())
    return subsets / (1 << _EXACT_UP_TO)

"""The intersections of a family of sets, and the covers between them.

The extents of a context are the intersections of its columns, the intents those of its rows.
"""

from collections import Counter
from collections.abc import Sequence

from reductlab import limits
from reductlab.bits import Bits
from reductlab.hitting import Listing, check_limit
from reductlab.search import Progress, Search

_PER_TICK = 20_000


def intersections(generators: Sequence[Bits], top: Bits, limit: int) -> Search[Listing]:
    """All intersections of the generators, in no order. The empty one is `top`."""
    check_limit(limit)
    limit = min(limit, limits.LATTICE_BYTES * 8 // top.bit_length()) if top else limit
    closed = {top}
    # Small generators first: they add few sets, so most passes are over a short list.
    for generator in sorted(set(generators), key=lambda bits: (bits.bit_count(), bits)):
        earlier = list(closed)
        for start in range(0, len(earlier), _PER_TICK):
            closed.update([generator & bits for bits in earlier[start : start + _PER_TICK]])
            if len(closed) > limit:
                return Listing(sorted(closed, reverse=True)[:limit], complete=False)
            yield Progress("fca.progress.concepts", len(closed))
    return Listing(list(closed), complete=True)


def lower_covers(closed: Sequence[Bits], generators: Sequence[Bits]) -> Search[list[list[int]]]:
    """For each closed set, the positions of those just below it. Subsets must come first.

    Y = X ∩ g is just below X when every generator that holds Y but not X cuts X down to exactly Y
    (Bordat's test, by counting).
    """
    distinct = list(dict.fromkeys(generators))
    per_tick = _PER_TICK // (len(distinct) + 1) + 1
    known: dict[Bits, tuple[int, int]] = {}
    covers = []
    for position, bits in enumerate(closed):
        if not position % per_tick:
            yield Progress("fca.progress.covers", position, len(closed))
        cuts = Counter([bits & generator for generator in distinct])
        holders = cuts.pop(bits, 0)
        below = []
        for cut, times in cuts.items():
            index, cut_holders = known[cut]
            if cut_holders - holders == times:
                below.append(index)
        covers.append(below)
        known[bits] = position, holders
    return covers

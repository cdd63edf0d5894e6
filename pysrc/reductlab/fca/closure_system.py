"""The intersections of a family of sets, and the covers between them.

The extents of a context are the intersections of its columns, the intents those of its rows.
"""

from collections.abc import Sequence

from reductlab import limits
from reductlab.bits import Bits
from reductlab.hitting import Listing, check_limit
from reductlab.search import Progress, Search

_PER_TICK = 20_000
_COVERS_PER_TICK = 2_000


def intersections(generators: Sequence[Bits], top: Bits, limit: int) -> Search[Listing]:
    """All intersections of the generators, in no order. The empty one is `top`."""
    check_limit(limit)
    limit = min(limit, limits.LATTICE_BYTES * 8 // top.bit_length()) if top else limit
    closed = {top}
    for generator in _smallest_first(generators):
        earlier = list(closed)
        for start in range(0, len(earlier), _PER_TICK):
            closed.update([generator & bits for bits in earlier[start : start + _PER_TICK]])
            if len(closed) > limit:
                return Listing(sorted(closed, reverse=True)[:limit], complete=False)
            yield Progress("fca.progress.concepts", len(closed))
    return Listing(list(closed), complete=True)


def lower_covers(closed: Sequence[Bits], generators: Sequence[Bits]) -> Search[list[list[int]]]:
    """For each closed set, the positions of those just below it. Subsets must come first.

    The generators join one at a time, as in Kauer and Krupka's incremental construction. A new set
    Y is X ∩ g for a smallest earlier set X, and only the covers of X matter to it.
    """
    position = {bits: index for index, bits in enumerate(closed)}
    below: list[list[int]] = [[] for _ in closed]
    present = [len(closed) - 1]
    for generator in _smallest_first(generators):
        cut = {x: position[closed[x] & generator] for x in present}
        # `present` descends, so the smallest X is written last.
        smallest = dict(zip(cut.values(), present, strict=True))
        for y, x in smallest.items():
            if y == x:
                continue
            below[y] = _maximal({cut[lower] for lower in below[x]}, closed)
            below[x] = [lower for lower in below[x] if cut[lower] != lower]
            below[x].append(y)
            present.append(y)
            if not len(present) % _COVERS_PER_TICK:
                yield Progress("fca.progress.covers", len(present), len(closed))
        present.sort(reverse=True)
        yield Progress("fca.progress.covers", len(present), len(closed))
    return below


def _maximal(candidates: set[int], closed: Sequence[Bits]) -> list[int]:
    kept: list[int] = []
    for candidate in sorted(candidates, reverse=True):
        bits = closed[candidate]
        for larger in kept:
            if bits & closed[larger] == bits:
                break
        else:
            kept.append(candidate)
    return kept


def _smallest_first(generators: Sequence[Bits]) -> list[Bits]:
    """Small generators add few sets, so most passes are then over a short list."""
    return sorted(set(generators), key=lambda bits: (bits.bit_count(), bits))

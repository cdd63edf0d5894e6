"""The intersections of a family of sets, and the covers between them.

The extents of a context are the intersections of its columns, the intents those of its rows.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits
from reductlab.core.hitting import Listing, check_limit
from reductlab.core.search import Progress, Search
from reductlab.fca.model.pacing import pieces, sets_per_tick


class Order(NamedTuple):
    """What is known of each closed set, by its position."""

    below: Sequence[Sequence[int]]
    """The positions of those just below it."""
    inside: list[Bits]
    """The generators that contain it. For an extent, this is its intent."""


def intersections(generators: Sequence[Bits], top: Bits, limit: int | None) -> Search[Listing]:
    """All intersections of the generators, in no order. The empty one is `top`."""
    limit = check_limit(limit)
    limit = min(limit, limits.LATTICE_BYTES * 8 // top.bit_length()) if top else limit
    closed = {top: None}  # sparse integers collide far more in a set than in a dictionary
    for generator in _smallest_first(generators):
        for piece in pieces(list(closed), sets_per_tick(top)):
            for bits in piece:
                closed[generator & bits] = None
            if len(closed) > limit:
                return Listing(list(islice(closed, limit)), complete=False)
            yield Progress("fca.progress.concepts", len(closed))
    return Listing(list(closed), complete=True)


def search_order(closed: Sequence[Bits], generators: Sequence[Bits]) -> Search[Order]:
    """The covers between all the intersections of the generators. Subsets must come first.

    The generators join one at a time. A new set Y is X ∩ g for a smallest earlier set X, and the
    covers of Y are the maximal cuts of the covers of X.
    """
    count, per_tick = len(closed), sets_per_tick(closed[-1])
    position: dict[Bits, int] = {}
    for piece in pieces(closed, per_tick):
        yield Progress("fca.progress.sorting", len(position))
        position.update(zip(piece, range(len(position), count), strict=False))
    below: list[tuple[int, ...]] = [()] * count
    present, is_new = [count - 1], [True] * (count - 1) + [False]
    cut, inside = [0] * count, [0] * count
    for generator, places in _smallest_first(generators).items():
        # In ascending order, the first X to give a new Y is the smallest, and its covers are cut.
        for earlier in pieces(present[:], per_tick):
            for x in earlier:
                y = cut[x] = position[closed[x] & generator]
                if is_new[y]:
                    taken = around = inside[y] = inside[x] | places
                    # A cover of X inside the generator passes to Y. Any other offers its cut.
                    of_x, of_y, offered = [y], [], []
                    for lower in below[x]:
                        if (part := cut[lower]) == lower:
                            of_y.append(lower)
                            taken |= inside[lower]
                        else:
                            of_x.append(lower)
                            offered.append(part)
                    # Two covers of Y lie together in just the generators that Y lies in.
                    offered.sort()
                    for part in reversed(offered):
                        if inside[part] & taken == around:
                            of_y.append(part)
                            taken |= inside[part]
                    below[x], below[y], is_new[y] = tuple(of_x), tuple(of_y), False
                    present.append(y)
                elif x == y:
                    inside[x] |= places
            yield Progress("fca.progress.covers", len(present), count)
        present.sort()
    return Order(below, inside)


def _smallest_first(generators: Sequence[Bits]) -> dict[Bits, Bits]:
    """Each with its places. Small generators add few sets, so most passes are over a short list."""
    places = dict.fromkeys(sorted(generators, key=lambda bits: (bits.bit_count(), bits)), 0)
    for index, generator in enumerate(generators):
        places[generator] |= 1 << index
    return places

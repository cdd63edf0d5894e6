"""Clauses that have a given number of minimal hitting sets, and so of reducts."""

from collections.abc import Iterator
from itertools import count, islice
from math import comb, isqrt

from reductlab.core.bits import Bits, full, union
from reductlab.core.hitting import minimal_hitting_sets
from reductlab.core.search import finish


def candidates(reducts: int, width: int, most: int) -> Iterator[list[Bits]]:
    """Sets of at most `most` clauses on at most `width` attributes."""
    clauses = _by_arithmetic(reducts)
    if len(clauses) <= most and union(clauses) <= full(width):
        yield clauses
    # Sets of one size never contain one another, so any of them can be the reducts. The clauses
    # are then their minimal hitting sets. Size 7 serves the largest order with fewest attributes.
    for size in range(1, min(width, 7) + 1):
        if comb(width, size) >= reducts and most:
            found = finish(minimal_hitting_sets(list(islice(_of_size(size), reducts)), most))
            if found.complete:
                yield found.sets


def _of_size(size: int) -> Iterator[Bits]:
    """In ascending order, which uses few attributes and needs few clauses (Gosper's method)."""
    subset = full(size)
    while True:
        yield subset
        last = subset & -subset
        carried = subset + last
        subset = carried | (subset ^ carried) // last >> 2


def _by_arithmetic(reducts: int) -> list[Bits]:
    """With few attributes and very few clauses.

    A new attribute in every clause is one more reduct. Clauses on separate attributes multiply
    the numbers of their reducts.
    """
    best: list[list[Bits]] = [[], [1]]
    for number in islice(count(2), reducts - 1):
        new = 1 << _width(best[-1])
        ways = [[clause | new for clause in best[-1]]]
        for factor in range(2, isqrt(number) + 1):
            if number % factor == 0:
                left, right = best[factor], best[number // factor]
                ways.append([*left, *(clause << _width(left) for clause in right)])
        best.append(min(ways, key=_width))
    return best[reducts]


def _width(clauses: list[Bits]) -> int:
    return union(clauses).bit_length()

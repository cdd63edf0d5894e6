"""For an attribute's value, the bit set of the rows that have it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from operator import or_

from reductlab.core.bits import Bits, from_flags

_BASE = 64
_FEWEST_REMEMBERED = 256
_REMEMBERED_BITS = 2**28


def _places(column: Sequence[int]) -> Iterator[tuple[bytes, int]]:
    """The values' digits in each place, the lowest first, and how many digits the place has."""
    while (largest := max(column)) >= _BASE:
        yield bytes([value % _BASE for value in column]), _BASE
        column = [value // _BASE for value in column]
    yield bytes(column), largest + 1


def _having(digits: bytes, count: int) -> list[Bits]:
    tests = [bytes(digit) + b"\1" + bytes(255 - digit) for digit in range(count)]
    return [from_flags(digits.translate(test)) for test in tests]


class ValueIndex:
    """One column. A value is written in base 64, and a set is kept for each digit in each place.

    A set for each value would take 670 MB for a column that differs in all of 100,000 rows.
    """

    def __init__(self, column: Sequence[int]) -> None:
        self._places = [_having(*place) for place in _places(column)]

    def __getitem__(self, value: int) -> Bits:
        rows = self._places[0][value % _BASE]
        for place in self._places[1:]:
            value //= _BASE
            rows &= place[value % _BASE]
        return rows

    def lookup(self) -> "Sequence[Bits] | ValueIndex":
        """The quickest thing to subscript by value."""
        return self._places[0] if len(self._places) == 1 else self


class RankIndex:
    """One column of ranks from 0 up. Each digit in each place has the rows with at least it."""

    def __init__(self, ranks: Sequence[int]) -> None:
        self._largest = max(ranks)
        self._places = [
            list(accumulate(reversed(_having(*place)), or_, initial=0))[::-1]
            for place in _places(ranks)
        ]

    def at_least(self, rank: int) -> Bits:
        if rank > self._largest:
            return 0
        rows = self._places[0][rank % _BASE]
        for place in self._places[1:]:
            rank //= _BASE
            rows = place[rank % _BASE + 1] | place[rank % _BASE] & rows
        return rows

    def between(self, least: int, beyond: int) -> Bits:
        return self.at_least(least) ^ self.at_least(beyond)


class Remembered(dict[int, Bits]):
    """The sets that a function gives, of which only some are kept: all would be n × n bits.

    `bits` is the size of one set, times the number of functions that share the room.
    """

    def __init__(self, find: Callable[[int], Bits], bits: int) -> None:
        self._find, self._most = find, max(_FEWEST_REMEMBERED, _REMEMBERED_BITS // bits)

    def __missing__(self, value: int) -> Bits:
        if len(self) == self._most:
            self.popitem()
        found = self[value] = self._find(value)
        return found

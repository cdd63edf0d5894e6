"""For an attribute's value, the bit set of the rows that have it."""

from collections.abc import Sequence

from reductlab.core.bits import Bits, from_flags

_BASE = 64


class ValueIndex:
    """One column. A value is written in base 64, and a set is kept for each digit in each place.

    A set for each value would take 670 MB for a column that differs in all of 100,000 rows.
    """

    def __init__(self, column: Sequence[int]) -> None:
        self._places: list[list[Bits]] = []
        while (largest := max(column)) >= _BASE:
            self._add_place(bytes([value % _BASE for value in column]), _BASE)
            column = [value // _BASE for value in column]
        self._add_place(bytes(column), largest + 1)

    def _add_place(self, digits: bytes, count: int) -> None:
        tests = [bytes(digit) + b"\1" + bytes(255 - digit) for digit in range(count)]
        self._places.append([from_flags(digits.translate(test)) for test in tests])

    def __getitem__(self, value: int) -> Bits:
        rows = self._places[0][value % _BASE]
        for place in self._places[1:]:
            value //= _BASE
            rows &= place[value % _BASE]
        return rows

    def lookup(self) -> "Sequence[Bits] | ValueIndex":
        """The quickest thing to subscript by value."""
        return self._places[0] if len(self._places) == 1 else self

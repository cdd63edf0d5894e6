"""What a rule's condition may ask besides one value: a range of numbers, or a comparison."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise, starmap

from reductlab.core.bits import Bits
from reductlab.rough.model.index import RankIndex
from reductlab.tables.cells import is_number
from reductlab.tables.cuts import interval_text


class Interval(str):
    """Text such as `[2.45, 4.75)` that knows its ends. The low end belongs to it.

    >>> Interval.between("2.45", None), Interval.between(None, "5", closed=True).holds("5.0")
    ('[2.45, ∞)', True)
    """

    low: str | None
    high: str | None
    closed: bool
    """Whether the high end belongs to it too."""

    @classmethod
    def between(cls, low: str | None, high: str | None, closed: bool = False) -> "Interval":
        """None is no bound."""
        text = interval_text(low, high)
        interval = cls(text[:-1] + "]" if closed and high is not None else text)
        interval.low, interval.high, interval.closed = low, high, closed
        return interval

    def holds(self, text: str) -> bool:
        """Whether a number lies in it."""
        number = Decimal(text)
        if self.low is not None and number < Decimal(self.low):
            return False
        if self.high is None:
            return True
        return number <= Decimal(self.high) if self.closed else number < Decimal(self.high)


class IntervalIndex:
    """Among some conditions, the positions of the intervals that hold a number.

    >>> IntervalIndex([Interval.between("1", "2"), None, Interval.between("2", None)]).holding("2")
    4
    """

    def __init__(self, conditions: Sequence[str | None]) -> None:
        intervals = {each for each in conditions if isinstance(each, Interval)}
        ends = {end for each in intervals for end in (each.low, each.high) if end is not None}
        self._ends = sorted(set(map(Decimal, ends)))
        spans: dict[str | None, tuple[int, int]] = {each: self._span(each) for each in intervals}
        starts, stops = zip(*(spans.get(each, (0, 0)) for each in conditions), strict=True)
        self._starts, self._stops = RankIndex(starts), RankIndex(stops)

    def holding(self, text: str) -> Bits:
        if not is_number(text):
            return 0
        after = self._place(text) + 1
        return self._stops.at_least(after) & ~self._starts.at_least(after)

    def _place(self, text: str) -> int:
        """Each end has an odd place, and the numbers between two ends share an even one."""
        number = Decimal(text)
        return bisect_left(self._ends, number) + bisect_right(self._ends, number)

    def _span(self, interval: Interval) -> tuple[int, int]:
        start = 0 if interval.low is None else self._place(interval.low)
        if interval.high is None:
            return start, 2 * len(self._ends) + 1
        return start, self._place(interval.high) + interval.closed


class Compared(str):
    """Text such as `≥ good` that knows its sign, its value and the labels that meet it.

    >>> Compared.to("≥", "b", "b".__le__), Compared.to("≥", "b", "b".__le__).holds("c")
    ('≥ b', True)
    """

    sign: str
    value: str
    holds: Callable[[str], bool]

    @classmethod
    def to(cls, sign: str, value: str, holds: Callable[[str], bool]) -> "Compared":
        compared = cls(f"{sign} {value}")
        compared.sign, compared.value, compared.holds = sign, value, holds
        return compared


def intervals_between(points: Sequence[str]) -> list[Interval]:
    """Those that cut points make, in ascending order. They equal the cut column's values."""
    return list(starmap(Interval.between, pairwise([None, *points, None])))

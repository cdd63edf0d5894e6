"""Neighbourhoods (Hu, Yu, Liu and Wu): numbers are alike within δ times their column's range.

Words must be equal, and a missing value is like any other, as under the tolerance. Distances are
compared exactly, so 0.3 lies within 0.1 of 0.2.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from contextlib import suppress
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from functools import cached_property
from math import lcm

from reductlab.core.bits import Bits
from reductlab.core.errors import InputError
from reductlab.rough.model.coded import CodedTable, has_gaps
from reductlab.rough.model.index import RankIndex
from reductlab.rough.model.intervals import Interval
from reductlab.rough.model.relations import Target
from reductlab.rough.model.tolerance import Tolerance
from reductlab.tables import Column
from reductlab.tables.cells import brief, is_number
from reductlab.wording import say
from reductlab.wording.rich import Rich

DELTA = "0.1"

_EXACT = Context(prec=MAX_PREC)


def read_delta(delta: str | float | Fraction) -> Fraction:
    """The decimal as it was written."""
    with suppress(ValueError):
        if (isinstance(delta, Fraction) or is_number(str(delta))) and 0 <= float(delta) <= 1:
            return Fraction(str(delta))
    raise InputError("granules.errors.delta", value=brief(str(delta)), option="delta")


class Scale:
    """A numeric column in whole multiples of its finest step. A missing value is None."""

    def __init__(self, column: Column) -> None:
        self._codes, self._labels = column.coding

    @cached_property
    def _steps(self) -> tuple[int, Sequence[int | None]]:
        ratios = {text: Decimal(text).as_integer_ratio() for text in self._labels if text != "?"}
        unit = lcm(*{denominator for _, denominator in ratios.values()})
        steps = {text: top * unit // bottom for text, (top, bottom) in ratios.items()}
        return unit, list(map(steps.get, self._labels))

    @cached_property
    def values(self) -> Sequence[int | None]:
        return self._steps[1]

    @cached_property
    def ascending(self) -> list[int]:
        return sorted([value for value in self.values if value is not None])

    @cached_property
    def span(self) -> int:
        return self.ascending[-1] - self.ascending[0]

    @cached_property
    def _index(self) -> RankIndex:
        rank_of: dict[int | None, int] = {v: rank for rank, v in enumerate(self.ascending)}
        ranks = [rank_of.get(value, 0) for value in self.values]
        return RankIndex(list(map(ranks.__getitem__, self._codes)))

    def within(self, value: int, reach: int) -> Bits:
        """The objects that near to a value. Those without one count as the least."""
        least = bisect_left(self.ascending, value - reach)
        return self._index.between(least, bisect_right(self.ascending, value + reach))

    def written(self, steps: Fraction) -> str:
        number = steps / self._steps[0]
        digits = len(str(number.numerator)) + number.denominator.bit_length()
        decimal = Context(prec=digits).divide(number.numerator, number.denominator)
        return format(_EXACT.normalize(decimal), "f" if abs(decimal.adjusted()) < 20 else "e")


class Neighbourhood(Tolerance):
    """Each attribute is judged by itself, so a granule is a box."""

    name = "neighbourhood"
    shape = "box"

    def __init__(self, data: CodedTable, delta: str | float | Fraction = DELTA) -> None:
        super().__init__(data)
        self.delta = read_delta(delta)
        self.scales = {a: Scale(c) for a, c in enumerate(data.columns) if _is_measured(c)}

    def condition(self, x: int, attribute: int, target: Target) -> str:
        scale = self.scales.get(attribute)
        value = scale.values[self.rows[x][attribute]] if scale else None
        if scale is None or value is None or not self._reach(scale):  # near is then equal
            return super().condition(x, attribute, target)
        reach, least, most = self.delta * scale.span, scale.ascending[0], scale.ascending[-1]
        low = scale.written(value - reach) if value - reach > least else None
        high = scale.written(value + reach) if value + reach < most else None
        return Interval.between(low, high, closed=True)

    def _worded(self, table: str) -> Rich:
        return say(f"granules.{table}.{self.shape}", delta=[f"{float(self.delta):.15g}"])

    def _reach(self, scale: Scale) -> int:
        return scale.span * self.delta.numerator // self.delta.denominator

    def _known_alike(self, attribute: int, value: int) -> Bits:
        if (scale := self.scales.get(attribute)) and (number := scale.values[value]) is not None:
            return scale.within(number, self._reach(scale))
        return super()._known_alike(attribute, value)


def _is_measured(column: Column) -> bool:
    """A column of 1 and empty cells is one of crosses."""
    crosses = column.missing_count and not has_gaps(column)
    return column.is_numeric and bool(column.present) and not crosses

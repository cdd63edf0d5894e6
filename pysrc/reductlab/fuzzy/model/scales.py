"""A column as points on a line, where two objects at distance d have similarity max(0, 1 − d).

Numeric values lie |a(x) − a(y)| / (r·s) apart. Nominal values, and the missing value, lie too far
from each other to be similar. So one formula serves every kind of column.
"""

from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from functools import cached_property
from itertools import pairwise

import numpy as np

from reductlab.fuzzy.model.arrays import Floats, Indices
from reductlab.fuzzy.model.settings import TOLERANCE, Settings
from reductlab.tables import Column

APART = 2
"""A distance at which nothing is similar."""

_ARITHMETIC = Context(prec=40, Emin=MIN_EMIN, Emax=MAX_EMAX)


@dataclass(frozen=True, eq=False)
class Scale:
    codes: Indices
    """For each object, which of the points it lies at."""
    points: Floats
    """In ascending order."""
    extremes: tuple[Decimal, Decimal] | None = None
    width: Decimal | None = None
    """r·s, the difference at which a numeric column's similarity reaches 0."""

    @cached_property
    def positions(self) -> Floats:
        return self.points[self.codes]

    @cached_property
    def crisp(self) -> bool:
        """Whether every similarity is 0 or 1."""
        return bool((np.diff(self.points) >= 1 - TOLERANCE).all())

    @cached_property
    def spread(self) -> float:
        return float(self.positions.std())

    def distances(self, rows: Indices, columns: Indices) -> Floats:
        return distances(self.positions, rows, columns)


def distances(positions: Floats, rows: Indices, columns: Indices) -> Floats:
    gaps = positions[rows, None] - positions[columns]
    return np.abs(gaps, out=gaps)


def similarity(distance: Floats) -> Floats:
    near = 1.0 - distance
    return np.maximum(near, 0.0, out=near)


def nominal_scale(column: Column) -> Scale:
    codes, labels = column.coding
    return Scale(np.array(codes, np.intp), np.arange(len(labels), dtype=np.float64) * APART)


def numeric_scale(column: Column, settings: Settings) -> Scale:
    """Differences are taken in decimal: floats would blur values as large as timestamps."""
    numbers = {text: Decimal(text) for text in column.present}
    if not numbers:
        return nominal_scale(column)
    ascending = sorted(set(numbers.values()))
    low, high = ascending[0], ascending[-1]
    code, points = {low: 0}, [Decimal(0)]
    with localcontext(_ARITHMETIC):
        width = Decimal(str(settings.radius)) * ((high - low if settings.scale else 0) or 1)
        for before, number in pairwise(ascending):
            # Closing up wide gaps changes no similarity, and keeps the points small and exact.
            gap = min((number - before) / width, Decimal(APART))
            if float(gap) > TOLERANCE:
                points.append(points[-1] + gap)
            code[number] = len(points) - 1
        codes = [code[numbers[text]] if text in numbers else len(points) for text in column.values]
        if len(points) in codes:
            points.append(points[-1] + APART)
    return Scale(np.array(codes, np.intp), np.array(list(map(float, points))), (low, high), width)

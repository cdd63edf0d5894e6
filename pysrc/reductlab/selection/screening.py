"""Sets aside the columns that cannot be told from noise.

A reduct must part every two objects of different classes, and where classes overlap, random columns
do that as well as any. So a column must first show that it bears on the class: by Pearson's χ² test
of independence, alone or within the values of one other column, as each half of XOR does.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.stats import chi2, false_discovery_control

from reductlab.core.names import Names
from reductlab.tables import Column, Table
from reductlab.tables.classes import classes_of
from reductlab.tables.cuts import is_measurement

Codes: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float64]

_LEVEL = 0.01
_INTERVALS = 4
_MOST_VALUES = 20
_CELLS_FOR_PAIRS = 50_000_000


def telling_columns(table: Table) -> Names:
    """The conditions that bear on the class. The table's decision is marked."""
    conditions = table.split(guess=False)[0]
    codes, classes = np.array(list(map(_codes, conditions))), np.array(classes_of(table))
    alone = _p_values(codes, classes, np.zeros_like(classes))
    telling = false_discovery_control(alone) <= _LEVEL
    if len(doubtful := np.flatnonzero(~telling)):
        # In a large table only the most telling columns are tried as partners.
        cells = len(doubtful) * max(len(classes), (codes.max() + 1) ** 2 * (classes.max() + 1))
        partners = np.argsort(alone, kind="stable")[: max(1, _CELLS_FOR_PAIRS // cells)]
        paired = np.array([_p_values(codes[doubtful], classes, codes[each]) for each in partners])
        found = paired <= _LEVEL / paired.size
        telling[doubtful] = found.any(axis=0)
        telling[partners] |= found.any(axis=1)
    return tuple(column.name for column, tells in zip(conditions, telling, strict=True) if tells)


def _codes(column: Column) -> Codes:
    """Quartiles, which unlike cuts by the decision leave the test fair. Rare values are pooled."""
    if is_measurement(column):
        numbers = np.array(column.numbers(), np.float64)
        ends = np.nanquantile(numbers, np.arange(1, _INTERVALS) / _INTERVALS, method="lower")
        intervals = np.searchsorted(ends, numbers)
        if ends[0] == np.nanmax(numbers):  # which most objects share
            intervals = numbers == ends[-1]
        values = np.where(np.isnan(numbers), -1, intervals)
    else:
        values = np.array(column.coding[0])
    _, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    by_frequency = np.argsort(-counts, kind="stable").argsort()
    return np.asarray(np.minimum(by_frequency, _MOST_VALUES - 1)[codes])


def _p_values(columns: Codes, classes: Codes, strata: Codes) -> Floats:
    """For each column, of being independent of the class within each stratum."""
    shape = len(columns), strata.max() + 1, columns.max() + 1, classes.max() + 1
    cells = np.ravel_multi_index((np.arange(shape[0])[:, None], strata, columns, classes), shape)
    seen = np.bincount(cells.ravel(), minlength=np.prod(shape)).reshape(shape)
    by_value, by_class = seen.sum(axis=3, keepdims=True), seen.sum(axis=2, keepdims=True)
    expected = by_value * by_class / np.maximum(by_value.sum(axis=2, keepdims=True), 1)
    statistic = ((seen - expected) ** 2 / np.where(expected, expected, 1)).sum(axis=(1, 2, 3))
    free = [np.maximum(np.count_nonzero(each, axis=(2, 3)) - 1, 0) for each in (by_value, by_class)]
    freedom = (free[0] * free[1]).sum(axis=1)
    return np.where(freedom, chi2.sf(statistic, np.maximum(freedom, 1)), 1.0)

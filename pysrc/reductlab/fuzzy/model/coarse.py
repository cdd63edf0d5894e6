"""Distances in 16 bits, which are many times quicker than exact ones and bound them from below."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from reductlab.core.bits import Bits, is_subset, members
from reductlab.core.search import Progress, Search
from reductlab.fuzzy.model.arrays import Floats, Indices, parts
from reductlab.fuzzy.model.sharing import Variations

Coarse: TypeAlias = NDArray[np.int16]

ABSENT = np.int16(-16_383)
"""Further from every coarse position than they are from each other."""
_UNIT = 2400  # the distance 1; it has many divisors, so whole numbers often lose nothing
_END = 16_000
_NOISE = 1e-9  # of float arithmetic, in steps
_KEPT_PAIRS = 25_000_000
_NOTHING: tuple[Bits, Coarse] = 0, np.zeros((0, 0), np.int16)


class CoarseScales:
    def __init__(self, positions: Floats) -> None:
        self.positions = np.empty(positions.shape, np.int16)
        """A row for each attribute."""
        self._errors = np.empty(len(positions))
        for attribute, exact in enumerate(positions):
            steps = np.rint(exact * _UNIT)
            self._errors[attribute] = np.ptp(exact * _UNIT - steps)
            # A long line is folded, which takes no two points further apart.
            self.positions[attribute] = np.abs(steps % (2 * _END) - _END)
        self._offered, self._kept = 0, _NOTHING

    def bound(self, attributes: Indices, distance: Floats | float) -> Coarse:
        """Under each column of attributes, what is nearer than the distance is below this."""
        steps = distance * _UNIT + self._errors[attributes].max(axis=0, initial=0) - _NOISE
        return np.asarray(np.ceil(steps) * (distance > 0), np.int16)

    def keep(self, subset: Bits) -> Search[None]:
        """Remember the distances of all pairs, if they fit and the subsets are growing."""
        size, growing = len(self.positions.T), is_subset(self._offered, subset)
        self._offered = subset
        if size * size > _KEPT_PAIRS or not growing:
            return
        (kept, far), self._kept = self._kept, _NOTHING  # the work may be cancelled halfway
        if not kept or not is_subset(kept, subset):
            kept, far = 0, np.zeros((size, size), np.int16)
        added = self.positions[members(subset ^ kept)]
        for some in parts(size, size):
            yield Progress("fuzzy.progress.comparing", some.start, size)
            _widen(far[some], added[:, some], added)
        self._kept = subset, far

    def between(self, family: Variations, rows: Indices, columns: Indices) -> tuple[Coarse, Coarse]:
        """The distances under the base, and the least under any subset of the family."""
        kept, known = self._kept if is_subset(self._kept[0], family.shared) else _NOTHING
        if kept:
            far = known.take(rows, axis=0).take(columns, axis=1)
        else:
            far = np.zeros((len(rows), len(columns)), np.int16)
        floor = np.empty_like(far) if family.leaving else far
        shared = self.positions[members(family.shared ^ kept)]
        leaving = self.positions[members(family.base ^ family.shared)]
        ours, theirs = shared.take(rows, axis=1), shared.take(columns, axis=1)
        own, other = leaving.take(rows, axis=1), leaving.take(columns, axis=1)
        for some in parts(len(rows), len(columns)):
            _widen(far[some], ours[:, some], theirs)
            if family.leaving:
                floor[some] = far[some]
                _widen(far[some], own[:, some], other, floor[some])
        return far, floor


def _widen(far: Coarse, ours: Coarse, theirs: Coarse, second: Coarse | None = None) -> None:
    """Take in more attributes: `far` holds the largest gap, and `second` the next."""
    gaps = np.empty_like(far)
    for own, other in zip(ours, theirs, strict=True):
        np.abs(np.subtract(own[:, None], other, out=gaps), out=gaps)
        if second is not None:
            np.maximum(second, np.minimum(far, gaps), out=second)
        np.maximum(far, gaps, out=far)

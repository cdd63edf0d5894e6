"""Dubois and Prade's positive region, from only those pairs of objects that can lower it.

POS_B(x) is the least max(1 − R_B(x, y), R_D(x, y)) over y. For classes, that is the distance from x
to the nearest object of another class, up to 1. Since POS_B ≤ POS_C, a pair matters only while it
is nearer than POS_C(x), and such pairs grow few as B grows.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from reductlab.core.bits import Bits, full, is_subset, members
from reductlab.core.greedy import TOLERANCE, Measure
from reductlab.core.search import Progress, Search, with_progress
from reductlab.fuzzy.model.arrays import Floats, Indices
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.nearest import unions
from reductlab.fuzzy.model.sharing import Variations, variations

_CELLS = 1 << 16  # of a tile, so that it stays in the processor's cache
_SPARSE = 8  # once one pair in so many is left, a list of them is quicker than the tile
_AT_ONCE = 3  # attributes, between two counts of what is left
_KEPT_PAIRS = 250_000
_SAMPLE = 32  # objects


class Pairs(NamedTuple):
    """Objects x and y at a distance. The pairs of one x stand together."""

    x: Indices
    y: Indices
    distance: Floats


class PositiveRegion(Measure):
    """POS_B for any set B, and its mean γ_B as the measure of a heuristic."""

    wording = "fuzzy_classical.measure"
    higher_is_better = True

    def __init__(self, conditions: Granulation, decision: Granulation) -> None:
        self.conditions, self.decision = conditions, decision
        self.all = full(len(conditions.scales))
        self.size = conditions.size
        self._whole: Floats | None = None
        self._last: tuple[Bits, Floats] | None = None
        self._kept: tuple[Bits, Pairs] | None = None
        """The last set whose near pairs were few, with those pairs."""

    @cached_property
    def _outcomes(self) -> Indices:
        return self.decision.partition(full(len(self.decision.scales))).blocks

    def same_decision(self, rows: Indices, columns: Indices) -> Floats:
        """A part of R_D."""
        return self.decision.matrix(full(len(self.decision.scales)), rows, columns)

    def find_whole(self) -> Search[Floats]:
        """POS_C"""
        if self._whole is None:
            self._whole = yield from self._lowered(self.all, np.ones(self.size))
        return self._whole

    def find_memberships(self, subset: Bits) -> Search[Floats]:
        whole = yield from self.find_whole()
        if subset == self.all:
            return whole
        if self._last is None or self._last[0] != subset:
            self._last = subset, (yield from self._lowered(subset, whole.copy()))
        return self._last[1]

    def nearest(self, subset: Bits, x: int) -> tuple[int, float]:
        """The object that decides POS_B(x), and that membership."""
        everyone = np.arange(self.size)
        unlike = 1 - self.conditions.granule(subset, x)
        bounds = np.maximum(unlike, self.same_decision(everyone[[x]], everyone)[0])
        return int(bounds.argmin()), float(bounds.min())

    def find_pair(self, subset: Bits) -> Search[tuple[int, int] | None]:
        """An object whose membership the set does not keep, and the object that lowers it."""
        for progress, pairs in self._near(subset, (yield from self.find_whole())):
            if len(pairs.x):
                return int(pairs.x[0]), self.nearest(subset, int(pairs.x[0]))[0]
            yield progress
        return None

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        whole, family = (yield from self.find_whole()), variations(sets)
        if family is None or family.leaving or len(sets) == 1:
            scores = []
            for each in sets:
                scores.append(float((yield from self.find_memberships(each)).mean()))
            return scores
        if not self.decision.graded and self._too_many_near(family.base, whole):
            return (yield from self._find_by_class(family))
        positions, lost = self.conditions.positions[family.varied], np.zeros(len(sets))
        for progress, (x, y, distance) in self._near(family.base, whole):
            yield progress
            starts = np.flatnonzero(np.diff(x, prepend=-1))
            counts, step = np.diff(starts, append=len(x)), _CELLS // (len(x) + 1) + 1
            for first in range(0, len(sets) if len(x) else 0, step):
                some = positions[first : first + step]
                gaps = some.take(y, axis=1)
                gaps -= some.take(x[starts], axis=1).repeat(counts, axis=1)
                np.maximum(np.abs(gaps, out=gaps), distance, out=gaps)
                falls = whole[x[starts]] - np.minimum.reduceat(gaps, starts, axis=1)
                lost[first : first + step] += np.maximum(falls, 0).sum(axis=1)
        return [float(each) for each in whole.mean() - lost / self.size]

    def _too_many_near(self, subset: Bits, bounds: Floats) -> bool:
        """Whether the near pairs would not be kept, judging by those of a few objects."""
        if self.size**2 <= _KEPT_PAIRS or (self._kept and is_subset(self._kept[0], subset)):
            return False
        everyone, step = np.arange(self.size), self.size // _SAMPLE + 1
        rows = everyone[::step]
        near = 1 - self.conditions.matrix(subset, rows, everyone) < bounds[rows, None] - TOLERANCE
        near &= self._outcomes[rows, None] != self._outcomes
        return bool(np.count_nonzero(near) * step > _KEPT_PAIRS)

    def _find_by_class(self, family: Variations) -> Search[list[float]]:
        """For classes, 1 − POS_B is the union of the granules of the other classes' objects."""
        sums, classes = np.zeros(len(family.varied)), int(self._outcomes.max()) + 1
        for label in range(classes):
            own = self._outcomes[None] == label
            others = np.broadcast_to(~own, (len(sums), *own.shape))
            joining = unions(self.conditions, family, others, own)
            progress = Progress("fuzzy.progress.classes", label, classes)
            sums += (1 - (yield from with_progress(progress, joining))).sum(axis=(1, 2))
        return list((sums / self.size).tolist())

    def _lowered(self, subset: Bits, bounds: Floats) -> Search[Floats]:
        """POS_B, in place of upper bounds for it."""
        for progress, pairs in self._near(subset, bounds, tighten=True):
            np.minimum.at(bounds, pairs.x, pairs.distance)
            yield progress
        return bounds

    def _near(
        self, subset: Bits, bounds: Floats, tighten: bool = False
    ) -> Iterator[tuple[Progress, Pairs]]:
        """The pairs that are nearer under the subset than the bound of their x.

        If only the nearest matters, `tighten` lowers the bounds on the way.
        """
        if self._kept and is_subset(self._kept[0], subset):
            pairs = self._filtered(self._kept[1], members(subset ^ self._kept[0]), bounds)
            self._kept = self._kept if tighten else (subset, pairs)
            yield Progress("fuzzy.progress.comparing", self.size, self.size), pairs
            return
        order = sorted(members(subset), key=lambda each: -self.conditions.scales[each].spread)
        kept, count, done, objects = [], 0, 0, np.flatnonzero(bounds > TOLERANCE)
        for rows, columns, far in self._tiles(objects):
            left = order
            while left and _SPARSE * np.count_nonzero(far < bounds[rows, None]) > far.size:
                for attribute in left[:_AT_ONCE]:
                    own = self.conditions.scales[attribute].distances(rows, columns)
                    np.maximum(far, own, out=far)
                left = left[_AT_ONCE:]
                if tighten and left:
                    nearest = columns[far.argmin(axis=1)]
                    positions = self.conditions.positions
                    gaps = np.abs(positions[:, rows] - positions[:, nearest])[left]
                    reached = np.maximum(gaps.max(axis=0), far.min(axis=1))
                    bounds[rows] = np.minimum(bounds[rows], reached)
            near = np.flatnonzero(far < bounds[rows, None] - TOLERANCE)
            row, column = np.divmod(near, len(columns))
            pairs = self._filtered(Pairs(rows[row], columns[column], far.take(near)), left, bounds)
            if (count := count + len(pairs.x)) <= _KEPT_PAIRS:
                kept.append(pairs)
            done += len(rows)
            yield Progress("fuzzy.progress.comparing", done, len(objects)), pairs
        if kept and count <= _KEPT_PAIRS and not tighten:
            self._kept = subset, Pairs(*map(np.concatenate, zip(*kept, strict=True)))

    def _filtered(self, pairs: Pairs, attributes: Sequence[int], bounds: Floats) -> Pairs:
        x, y, distance = pairs
        for attribute in attributes:
            if not len(x):
                break
            positions = self.conditions.positions[attribute]
            distance = np.maximum(distance, np.abs(positions[x] - positions[y]))
            near = np.flatnonzero(distance < bounds[x] - TOLERANCE)
            x, y, distance = x[near], y[near], distance[near]
        return Pairs(x, y, distance)

    def _tiles(self, objects: Indices) -> Iterator[tuple[Indices, Indices, Floats]]:
        """A few objects with one decision, those with another, and R_D between them."""
        outcomes = self._outcomes
        for outcome in dict.fromkeys(outcomes[objects].tolist()):
            own, others = objects[outcomes[objects] == outcome], np.flatnonzero(outcomes != outcome)
            alike, step = self.same_decision(own[:1], others), _CELLS // (len(others) + 1) + 1
            for first in range(0, len(own) if len(others) else 0, step):
                rows = own[first : first + step]
                yield rows, others, alike.repeat(len(rows), axis=0)

"""Unions of granules, for subsets that each differ from one base in one attribute.

An object's membership in a union is its similarity to the nearest object whose granule is in it.
All pairs are compared only roughly, in 16 bits, which shows the few that can be the nearest. The
distances of those few are then worked out in full, so the memberships are exact.
"""

from functools import cached_property

import numpy as np

from reductlab.core.search import Progress, Search
from reductlab.fuzzy.model.arrays import Flags, Floats, Indices, Rough, cells
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.scales import ROUGH_ABSENT, ROUGH_UNIT, rough_bound
from reductlab.fuzzy.model.sharing import Variations

_CELLS = 1 << 20  # of a tile
_SCANNED = 1 << 18
_CACHED = 1 << 17  # cells that stay in the processor's cache
_FEW = 3  # objects within reach, which are quicker to measure than to choose among
_WORKING = Progress("fuzzy.progress.approximating", 0)


def unions(
    granulation: Granulation, family: Variations, admitted: Flags, reached: Flags
) -> Search[Floats]:
    """For each subset, target and object: its membership in the union of the granules that are
    `admitted`. For each target, only the objects that are `reached` can have one."""
    found = admitted.astype(np.float64)
    wanted = reached & ~admitted.all(axis=0)
    for target in np.flatnonzero(wanted.any(axis=1)):
        union = _Union(granulation, family, admitted[:, target])
        objects = np.flatnonzero(wanted[target])
        step = _CELLS // max(len(union.columns), len(admitted)) + 1
        for start in range(0, len(objects), step):
            yield _WORKING
            rows = objects[start : start + step]
            found[:, target, rows] = 1 - (yield from _Tile(union, rows).find_least())
    return found


class _Union:
    """The objects that one target admits under each subset. Those that any does are `columns`."""

    def __init__(self, granulation: Granulation, family: Variations, admitted: Flags) -> None:
        self.granulation, self.family, self.admitted = granulation, family, admitted
        self.columns = np.flatnonzero(admitted.any(axis=0))
        self.inside = admitted.take(self.columns, axis=1)
        self.rough_base = granulation.rough[family.base_members].take(self.columns, axis=1)

    @cached_property
    def rough_varied(self) -> Rough:
        rough = self.granulation.rough[self.family.varied].take(self.columns, axis=1)
        return np.where(self.inside, rough, np.int16(ROUGH_ABSENT))

    @cached_property
    def rare(self) -> Flags:
        return np.asarray(2 * self.inside.sum(axis=0) < len(self.inside))

    @cached_property
    def rare_cells(self) -> tuple[Indices, Indices]:
        return cells(self.inside & self.rare)


class _Tile:
    """The rough distances under the base between a few objects and the union's columns."""

    def __init__(self, union: _Union, rows: Indices) -> None:
        self._union, self._rows, self._family = union, rows, union.family
        self._gaps, family = union.granulation.gaps, union.family
        self._far = np.zeros((len(rows), len(union.columns)), np.int16)
        self._floor = self._far.copy() if family.leaving else self._far
        """No subset gives less. If one attribute is left out, it may be the second largest gap."""
        ours = union.granulation.rough[family.base_members[:, None], rows, None]
        shared = len(ours) - family.leaving * len(family.varied)
        for start in range(0, len(rows), step := _CACHED // len(union.columns) + 1):
            far, floor = self._far[start : start + step], self._floor[start : start + step]
            gaps = np.empty_like(far)
            for index, own in enumerate(ours[:, start : start + step]):
                np.abs(np.subtract(own, union.rough_base[index], out=gaps), out=gaps)
                if index >= shared:
                    np.maximum(floor, far if index == shared else np.minimum(far, gaps), out=floor)
                np.maximum(far, gaps, out=far)

    def find_least(self) -> Search[Floats]:
        """For each subset and row, the distance to the nearest admitted object, up to 1."""
        union, rows, family = self._union, self._rows, self._family
        asked = ~union.admitted.take(rows, axis=1)
        least = asked.astype(np.float64)
        near = self._floor <= ROUGH_UNIT
        usually = np.count_nonzero(union.inside) / union.inside.size
        if np.count_nonzero(near) * usually <= _FEW * len(rows):
            self._measure_all(near, asked, least)
            return least
        if family.base and not family.leaving and len(asked) > 1:
            asked &= ~self._settle(least)
        subsets, places = np.nonzero(asked & union.inside.any(axis=1, keepdims=True))
        for start in range(0, len(places), step := _SCANNED // len(union.columns) + 1):
            yield _WORKING
            each, place = subsets[start : start + step], places[start : start + step]
            attributes = family.members.take(each, axis=1)
            least[each, place], _ = self._nearest(attributes, rows[place], self._under(each, place))
        return least

    def _measure_all(self, near: Flags, asked: Flags, least: Floats) -> None:
        union = self._union
        places, columns = cells(near)
        pairs, subsets = cells(asked.T.take(places, axis=0) & union.inside.T.take(columns, axis=0))
        attributes, places = self._family.members.take(subsets, axis=1), places[pairs]
        gaps = self._gaps(attributes, self._rows[places], union.columns[columns][pairs])
        np.minimum.at(least.ravel(), subsets * len(near) + places, gaps.max(axis=0))

    def _settle(self, least: Floats) -> Flags:
        """Most subsets admit much the same objects, and the nearest of these under the base stays
        the nearest. Says where that is so, having put its distance into `least`."""
        union, rows, family = self._union, self._rows, self._family
        usual = np.maximum(self._far, union.rare * np.int16(-ROUGH_ABSENT))
        base = family.base_members[:, None].repeat(len(rows), axis=1)
        radius, nearest = self._nearest(base, rows, usual)
        stays = self._gaps(family.varied[:, None], rows, nearest) <= radius
        stays &= union.admitted.take(nearest, axis=1)
        stays |= radius == 1
        subsets, columns = union.rare_cells
        ours = union.granulation.rough[family.varied[:, None], rows]
        far, bound = self._far.T.copy(), rough_bound(radius)
        for start in range(0, len(subsets), step := _CACHED // len(rows) + 1):
            each, column = subsets[start : start + step], columns[start : start + step]
            gaps = ours.take(each, axis=0)
            gaps -= union.rough_varied[each, column, None]
            np.maximum(np.abs(gaps, out=gaps), far.take(column, axis=0), out=gaps)
            rivals, places = cells(gaps < bound)
            stays[each[rivals], places] = False
        least *= np.where(stays, radius, 1)
        return stays

    def _under(self, subsets: Indices, places: Indices) -> Rough:
        """The rough distances from each row, under a subset of its own, to what that admits."""
        union, far = self._union, self._far.take(places, axis=0)
        gaps = union.rough_varied.take(subsets, axis=0)
        gaps -= union.granulation.rough[self._family.varied[subsets], self._rows[places], None]
        np.abs(gaps, out=gaps)
        if not self._family.leaving:
            return np.maximum(gaps, far, out=gaps)
        unchanged = gaps != far
        np.maximum(gaps, far, out=gaps)
        gaps *= unchanged
        return np.maximum(gaps, self._floor.take(places, axis=0), out=gaps)

    def _nearest(self, attributes: Indices, ours: Indices, rough: Rough) -> tuple[Floats, Indices]:
        """The exact least distance, up to 1, in each row of rough ones, and the object there."""
        nearest = self._union.columns[rough.argmin(axis=1)]
        gaps = self._gaps(attributes, ours, nearest)
        widest = gaps.argmax(axis=0), np.arange(len(ours))
        least = np.minimum(gaps[widest], 1)
        places, columns = cells(rough < rough_bound(least)[:, None])
        theirs = self._union.columns[columns]
        # Most of these are ties, as far away on the very attribute that decides.
        nearer = self._gaps(attributes[widest][places], ours[places], theirs) < least[places]
        places, theirs = places[nearer], theirs[nearer]
        found = self._gaps(attributes.take(places, axis=1), ours[places], theirs).max(axis=0)
        np.minimum.at(least, places, found)
        best = found == least[places]
        nearest[places[best]] = theirs[best]
        return least, nearest

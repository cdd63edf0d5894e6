"""Unions of granules, for subsets that each differ from one base in one attribute.

An object's membership in a union is its similarity to the nearest object whose granule is in it.
Coarse distances show the few objects that can be the nearest. Only those are then measured in
full, and the memberships are exact.
"""

from functools import cached_property

import numpy as np

from reductlab.core.search import Progress, Search
from reductlab.fuzzy.model.arrays import Flags, Floats, Indices, cells, parts
from reductlab.fuzzy.model.coarse import ABSENT, Coarse
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.sharing import Variations

_CELLS = 1 << 20  # of a tile
_WORK = 1 << 26  # its cells times the attributes, between two reports of progress
_SCANNED = 1 << 19  # cells, of rows that are each searched under one subset
_FEW = 3  # objects within reach, which are quicker to measure than to choose among
_WORTH_KEEPING = 3  # gaps for each pair of objects in the table


def unions(
    granulation: Granulation, family: Variations, admitted: Flags, reached: Flags
) -> Search[Floats]:
    """For each subset, target and object: its membership in the union of the granules that are
    `admitted`. For each target, only the objects that are `reached` can have one."""
    found = admitted.astype(np.float64)
    wanted = reached & ~admitted.all(axis=0)
    share = wanted.mean(axis=1) @ admitted.any(axis=0).mean(axis=1)
    if family.growing and share * family.base.bit_count() > _WORTH_KEEPING:
        yield from granulation.coarse.keep(family.base)
    most = min(_CELLS, _WORK // (family.base.bit_count() + len(admitted)))
    done, total = 0, int(wanted.sum())
    for target in np.flatnonzero(wanted.any(axis=1)):
        union = _Union(granulation, family, admitted[:, target])
        objects = np.flatnonzero(wanted[target])
        for some in parts(len(objects), len(union.columns), most):
            rows = objects[some]
            found[:, target, rows] = 1 - _Tile(union, rows).least()
            yield Progress("fuzzy.progress.comparing", done := done + len(rows), total)
    return found


class _Union:
    """The objects that one target admits under each subset. Those that any does are `columns`."""

    def __init__(self, granulation: Granulation, family: Variations, admitted: Flags) -> None:
        self.granulation, self.family, self.admitted = granulation, family, admitted
        self.columns = np.flatnonzero(admitted.any(axis=0))
        self.inside = admitted.take(self.columns, axis=1)

    @cached_property
    def varied(self) -> Coarse:
        """For each subset, where its admitted objects lie on the attribute that it varies."""
        positions = self.granulation.coarse.positions[self.family.varied]
        return np.where(self.inside, positions.take(self.columns, axis=1), ABSENT)

    @cached_property
    def rare(self) -> Flags:
        """The columns that most subsets do not admit."""
        return np.asarray(2 * self.inside.sum(axis=0) < len(self.inside))

    @cached_property
    def rare_cells(self) -> tuple[Indices, Indices]:
        return cells(self.inside & self.rare)


class _Tile:
    """A few objects, with their coarse distances to a union's columns."""

    def __init__(self, union: _Union, rows: Indices) -> None:
        self._union, self._rows, self._family = union, rows, union.family
        self._gaps, self._coarse = union.granulation.gaps, union.granulation.coarse
        self._far, self._floor = self._coarse.between(union.family, rows, union.columns)
        self._varied = self._coarse.positions[union.family.varied[:, None], rows]

    def least(self) -> Floats:
        """For each subset and row, the distance to the nearest admitted object, up to 1."""
        union, rows, family = self._union, self._rows, self._family
        asked = ~union.admitted.take(rows, axis=1)
        least = asked.astype(np.float64)
        near = self._floor < self._coarse.bound(family.base_members, 1.0)
        usually = np.count_nonzero(union.inside) / union.inside.size
        if np.count_nonzero(near) * usually <= _FEW * len(rows):
            self._measure_all(near, asked, least)
            return least
        if family.growing:
            asked &= ~self._settle(least)
        subsets, places = cells(asked & union.inside.any(axis=1, keepdims=True))
        for some in parts(len(places), len(union.columns) + 8 * len(family.members), _SCANNED):
            each, place = subsets[some], places[some]
            attributes = family.members.take(each, axis=1)
            least[each, place], _ = self._nearest(attributes, rows[place], self._under(each, place))
        return least

    def _measure_all(self, near: Flags, asked: Flags, least: Floats) -> None:
        union, members = self._union, self._family.members
        all_places, all_columns = cells(near)
        asked, inside = asked.T.copy(), union.inside.T.copy()
        for some in parts(len(all_places), members.size, _CELLS):
            places, columns = all_places[some], all_columns[some]
            pairs, subsets = cells(asked.take(places, axis=0) & inside.take(columns, axis=0))
            places, theirs = places[pairs], union.columns[columns[pairs]]
            found = self._gaps(members.take(subsets, axis=1), self._rows[places], theirs)
            np.minimum.at(least.ravel(), subsets * len(near) + places, found.max(axis=0))

    def _settle(self, least: Floats) -> Flags:
        """Most subsets admit much the same objects, and the nearest of those under the base mostly
        stays the nearest. Says where it does, having put its distance into `least`."""
        union, rows, family = self._union, self._rows, self._family
        base = family.base_members[:, None].repeat(len(rows), axis=1)
        radius, nearest = self._nearest(base, rows, np.maximum(self._far, union.rare * -ABSENT))
        stays = self._gaps(family.varied[:, None], rows, nearest) <= radius
        stays &= union.admitted.take(nearest, axis=1)
        stays |= radius == 1
        stays &= ~self._rivalled(radius)
        least *= np.where(stays, radius, 1)
        return stays

    def _rivalled(self, radius: Floats) -> Flags:
        """Where a subset admits a rare object that may lie within the radius."""
        union, found = self._union, np.zeros(self._varied.shape, np.bool_)
        subsets, columns = union.rare_cells
        far, numbers = self._far.T[union.rare], union.rare.cumsum() - 1
        bounds = self._coarse.bound(self._family.members[:, :, None], radius)
        for some in parts(len(subsets), len(radius)):
            each, column = subsets[some], columns[some]
            gaps = self._varied.take(each, axis=0)
            gaps -= union.varied[each, column, None]
            np.maximum(np.abs(gaps, out=gaps), far.take(numbers[column], axis=0), out=gaps)
            rivals, places = cells(gaps < bounds.take(each, axis=0))
            found[each[rivals], places] = True
        return found

    def _under(self, subsets: Indices, places: Indices) -> Coarse:
        """The distances from each row, under a subset of its own, to what that admits."""
        far, gaps = self._far.take(places, axis=0), self._union.varied.take(subsets, axis=0)
        gaps -= self._varied[subsets, places, None]
        np.abs(gaps, out=gaps)
        if not self._family.leaving:
            return np.maximum(gaps, far, out=gaps)
        unchanged = gaps != far
        np.maximum(gaps, far, out=gaps)
        gaps *= unchanged
        return np.maximum(gaps, self._floor.take(places, axis=0), out=gaps)

    def _nearest(self, attributes: Indices, ours: Indices, far: Coarse) -> tuple[Floats, Indices]:
        """The exact least distance, up to 1, in each row of coarse ones, and the object there."""
        nearest = self._union.columns[far.argmin(axis=1)]
        gaps = self._gaps(attributes, ours, nearest)
        widest = gaps.argmax(axis=0), np.arange(len(ours))
        least = np.minimum(gaps[widest], 1)
        places, columns = cells(far < self._coarse.bound(attributes, least)[:, None])
        theirs = self._union.columns[columns]
        # Most of these are ties, as far away on the very attribute that decides.
        nearer = self._gaps(attributes[widest][places], ours[places], theirs) < least[places]
        places, theirs = places[nearer], theirs[nearer]
        for some in parts(len(places), len(attributes)):
            place, other = places[some], theirs[some]
            found = self._gaps(attributes.take(place, axis=1), ours[place], other).max(axis=0)
            np.minimum.at(least, place, found)
            best = found == least[place]
            nearest[place[best]] = other[best]
        return least, nearest

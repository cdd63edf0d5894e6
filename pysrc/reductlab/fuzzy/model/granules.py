"""The granules R_B(x, ·), a few rows at a time, so that no n×n matrix is ever held."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial, reduce
from typing import NamedTuple

import numpy as np

from reductlab.core.bits import Bits, common, from_flags, members, union
from reductlab.core.search import Progress
from reductlab.fuzzy.model.arrays import Flags, Floats, Indices, Keys
from reductlab.fuzzy.model.coarse import CoarseScales
from reductlab.fuzzy.model.scales import APART, Scale, distances, similarity
from reductlab.fuzzy.model.sharing import fold_each
from reductlab.fuzzy.model.targets import Classes, Targets

_CELLS = 1 << 15  # of a tile, so that it stays in the processor's cache
_FEWEST_ROWS, _MOST_ROWS = 16, 128
_ROOM = 1 << 40  # for a key that one more column must still fit into


class Partition(NamedTuple):
    """The blocks of objects that agree on some attributes."""

    first: Indices
    """The first object of each block."""
    blocks: Indices
    """The block of each object."""


class Tile(NamedTuple):
    """The granules of `rows`, under the subset with that index. They are 0 outside `columns`.

    They are left as distances, since most are never joined and only their supports are read.
    """

    subset: int
    rows: Indices
    columns: Indices
    distances: Floats
    progress: Progress


class Granulation:
    def __init__(self, scales: Sequence[Scale], size: int) -> None:
        self.scales = scales
        self.size = size
        self.graded = from_flags(not scale.crisp for scale in scales)
        """The attributes under which objects can be partly similar."""

    @cached_property
    def positions(self) -> Floats:
        """A row for each attribute."""
        return np.array([scale.positions for scale in self.scales])

    @cached_property
    def coarse(self) -> CoarseScales:
        return CoarseScales(self.positions)

    def gaps(self, attributes: Indices, ours: Indices, theirs: Indices) -> Floats:
        """The distance between two objects on one attribute, for each such triple."""
        starts = attributes * self.size
        gaps = self.positions.take(starts + ours)
        gaps -= self.positions.take(starts + theirs)
        return np.abs(gaps, out=gaps)

    def granule(self, subset: Bits, row: int) -> Floats:
        """R_B(x, ·)"""
        everyone = np.arange(self.size)
        return self.matrix(subset, everyone[[row]], everyone).ravel()

    def matrix(self, subset: Bits, rows: Indices, columns: Indices) -> Floats:
        """A part of R_B, straight from its definition."""
        widen = partial(self._widen, rows, columns)
        return similarity(reduce(widen, members(subset), np.zeros((len(rows), len(columns)))))

    def partition(self, subset: Bits) -> Partition:
        return next(self.partitions([subset]))

    def partitions(self, subsets: Sequence[Bits]) -> Iterator[Partition]:
        for keys, _ in fold_each(subsets, self._refine, (np.zeros(self.size, np.int64), 1)):
            _, first, blocks = np.unique(keys, return_index=True, return_inverse=True)
            yield Partition(first, blocks)

    def tiles(self, subsets: Sequence[Bits], targets: Targets) -> Iterator[Tile]:
        """Every distinct granule under each subset, cut to the objects that it can reach.

        Objects are sorted by the crisp attributes that the subsets share, then by one graded
        attribute. The support of a granule then lies in a window around its object.
        """
        shared = common(subsets)
        blocks = self.partition(shared & ~self.graded).blocks.astype(np.float64)
        line = self._line(blocks, shared & self.graded)
        order = np.argsort(line, kind="stable")
        distinct = self.partition(union(subsets)).first
        distinct = distinct[np.argsort(line[distinct], kind="stable")]
        lows = np.searchsorted(line[order], line[distinct] - 1.001)
        highs = np.searchsorted(line[order], line[distinct] + 1.001)
        most = _MOST_ROWS if isinstance(targets, Classes) else _FEWEST_ROWS
        start = 0
        while start < len(distinct):
            fitting = _CELLS // int(highs[start] - lows[start])
            rows = distinct[start : start + min(max(fitting, _FEWEST_ROWS), most)]
            columns = targets.arrange(order[lows[start] : highs[start + len(rows) - 1]])
            progress = Progress("fuzzy.progress.comparing", start, len(distinct))
            start += len(rows)
            apart = distances(blocks, rows, columns) if blocks[rows[-1]] > blocks[rows[0]] else None
            widen = partial(self._widen, rows, columns)
            for index, far in enumerate(fold_each(subsets, widen, apart, shared & ~self.graded)):
                far = np.zeros((len(rows), len(columns))) if far is None else far
                yield Tile(index, rows, columns, far, progress)

    def _line(self, blocks: Floats, graded: Bits) -> Floats:
        scales = [self.scales[attribute] for attribute in members(graded)]
        if not scales:
            return blocks * APART
        widest = max(scales, key=lambda scale: scale.spread)
        return np.asarray(blocks * (widest.points[-1] + APART) + widest.positions)

    def _widen(self, rows: Indices, columns: Indices, far: Floats | None, attribute: int) -> Floats:
        """The least similarity belongs to the greatest distance."""
        own = self.scales[attribute].distances(rows, columns)
        return own if far is None else np.maximum(own, far, out=own)

    def _refine(self, state: tuple[Keys, int], attribute: int) -> tuple[Keys, int]:
        keys, bound = state
        if bound > _ROOM:
            keys, bound = np.unique(keys, return_inverse=True)[1].astype(np.int64), self.size
        scale = self.scales[attribute]
        return keys * len(scale.points) + scale.codes, bound * len(scale.points)


class Unions:
    """For each target, the union of the granules that it admits.

    Among many small classes a granule is often admitted by all of them, and is then joined once.
    """

    def __init__(self, targets: Targets) -> None:
        self._own = np.zeros(targets.members.T.shape)
        self._shared = np.zeros(len(targets.members))

    def join(self, tile: Tile, admitted: Flags) -> None:
        everywhere = np.asarray(admitted.all(axis=1))
        if everywhere.any():
            _raise(self._shared, tile, everywhere)
            admitted = admitted & ~everywhere[:, None]
        for target in np.flatnonzero(admitted.any(axis=0)).tolist():
            _raise(self._own[target], tile, admitted[:, target])

    def result(self) -> Floats:
        return np.maximum(self._own, self._shared, out=self._own)


def _raise(memberships: Floats, tile: Tile, chosen: Flags) -> None:
    highest = similarity(tile.distances[chosen].min(axis=0))
    memberships[tile.columns] = np.maximum(highest, memberships[tile.columns], out=highest)

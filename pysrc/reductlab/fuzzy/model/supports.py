"""The supports of the granules, with a bit for each object.

Under Gödel's and Goguen's implications the inclusion degree of a granule in a class is the share
of its support that lies in the class. So it takes no distances, and 64 pairs are handled at once.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from reductlab.core.bits import Bits, is_subset, members
from reductlab.core.search import Progress, Search
from reductlab.fuzzy.model.arrays import Flags, Floats, Indices, Words, unpacked
from reductlab.fuzzy.model.scales import Scale
from reductlab.fuzzy.model.settings import TOLERANCE
from reductlab.fuzzy.model.sharing import Variations

Counts: TypeAlias = NDArray[np.uint16]

_SLAB = 640
_REPORTED = 16  # subsets, between two reports of progress
_REMEMBERED_BYTES = 16_000_000


class Supports:
    """Works on a slab at a time: a few hundred objects of one class. A support is a column."""

    def __init__(self, scales: Sequence[Scale], labels: Indices) -> None:
        self._scales, self._size, self._classes = scales, len(labels), int(labels.max()) + 1
        self._slabs = [
            (label, slab)
            for label in range(self._classes)
            for objects in [np.flatnonzero(labels == label)]
            for slab in np.array_split(objects, -(-len(objects) // _SLAB))
        ]
        wholes = (_prefixes(np.arange(len(objects)))[:, -1:] for _, objects in self._slabs)
        self._wholes = [np.broadcast_to(each, (len(each), self._size)) for each in wholes]
        self._last: tuple[Bits, list[Words]] = 0, self._wholes
        self._windows: dict[tuple[int, int], Words] = {}
        self._room = _REMEMBERED_BYTES

    def counts(self, family: Variations) -> Search[tuple[Counts, list[Words]]]:
        """For each subset, class and object: in what proportion the support lies in the class.

        Also, for each slab, supports that hold those under every subset.
        """
        bounds = yield from self._bounds(family)
        in_slabs = [_count(widest) for _, widest in bounds]
        sizes = np.zeros((self._classes, self._size), np.uint16)
        for (label, _), size in zip(self._slabs, in_slabs, strict=True):
            sizes[label] += size
        # A support that lies in one class stays there as it shrinks, so it needs no new count.
        mixed = np.count_nonzero(sizes, axis=0) > 1
        counts = (sizes * ~mixed)[None].repeat(len(family.varied), axis=0)
        for slab, (base, widest) in enumerate(bounds):
            whose = np.flatnonzero(mixed & (in_slabs[slab] > 0))
            base, widest = base.take(whose, axis=1), widest.take(whose, axis=1)
            found = np.empty((len(counts), len(whose)), np.uint16)
            for index, attribute in enumerate(family.varied.tolist()):
                if index % _REPORTED == 0:
                    yield _counting(slab * len(counts) + index, len(bounds) * len(counts))
                similar = self._similar(slab, attribute, whose)
                own = base | widest & ~similar if family.leaving else base & similar
                found[index] = _count(own)
            counts[:, self._slabs[slab][0], whose] += found
        return counts, [widest for _, widest in bounds]

    def reached(self, supports: Sequence[Words], sets: Flags) -> Flags:
        """For each set of objects, all that are in a member's support."""
        found = np.zeros(sets.shape, np.bool_)
        for words, (_, objects) in zip(supports, self._slabs, strict=True):
            joined = np.array([np.bitwise_or.reduce(words.compress(row, 1), 1) for row in sets])
            found[:, objects] = unpacked(joined)[:, : len(objects)]
        return found

    def _bounds(self, family: Variations) -> Search[list[tuple[Words, Words]]]:
        """For each slab, the supports under the base; and those that leaving one attribute out
        can widen them to. A greedy search needs only narrow the last ones that it asked for."""
        known, last = self._last if is_subset(self._last[0], family.shared) else (0, self._wholes)
        added, leaving = members(family.shared ^ known), members(family.base ^ family.shared)
        shared, bounds, everyone = [], [], np.arange(self._size)
        for slab, base in enumerate(last):
            yield _counting(slab, len(last))
            for attribute in added:
                base = base & self._similar(slab, attribute, everyone)
            shared.append(widest := base)
            for attribute in leaving:
                similar = self._similar(slab, attribute, everyone)
                base, widest = base & similar, base | widest & similar
            bounds.append((base, widest))
        self._last = family.shared, shared
        return bounds

    def _similar(self, slab: int, attribute: int, objects: Indices) -> Words:
        codes = self._scales[attribute].codes.take(objects)
        return self._window(slab, attribute).take(codes, axis=1)

    def _window(self, slab: int, attribute: int) -> Words:
        """For each value of the attribute, the slab's objects that are similar to it at all."""
        if (known := self._windows.get((slab, attribute))) is not None:
            return known
        scale = self._scales[attribute]
        positions = scale.positions[self._slabs[slab][1]]
        order = np.argsort(positions)
        low = np.searchsorted(positions[order], scale.points - (1 - TOLERANCE), "right")
        high = np.searchsorted(positions[order], scale.points + (1 - TOLERANCE), "left")
        prefixes = _prefixes(order)
        windows = prefixes.take(high, axis=1) ^ prefixes.take(low, axis=1)
        if windows.nbytes <= self._room:
            self._windows[slab, attribute], self._room = windows, self._room - windows.nbytes
        return windows


def shares(counts: Counts) -> Floats:
    """The inclusion degrees, for each subset, object and class."""
    sizes = counts.sum(axis=1, dtype=np.uint16, keepdims=True)
    return np.asarray(counts / sizes).transpose(0, 2, 1)


def _counting(done: int, total: int) -> Progress:
    return Progress("fuzzy.progress.counting", done, total)


def _count(supports: Words) -> Counts:
    return np.asarray(np.add.reduce(np.bitwise_count(supports), axis=0, dtype=np.uint16))


def _prefixes(order: Indices) -> Words:
    """Column k holds the first k objects in this order."""
    bits = np.zeros((-(-len(order) // 64), len(order) + 1), np.uint64)
    bits[order // 64, np.arange(1, len(order) + 1)] = np.uint64(1) << (order % 64).astype(np.uint64)
    return np.bitwise_or.accumulate(bits, axis=1)

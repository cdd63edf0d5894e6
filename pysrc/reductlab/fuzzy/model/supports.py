"""The supports of the granules, with a bit for each object.

Under Gödel's and Goguen's implications the inclusion degree of a granule in a class is the share
of its support that lies in the class. So it takes no distances, and 64 pairs are handled at once.
"""

from collections.abc import Sequence
from functools import partial, reduce

import numpy as np

from reductlab.core.bits import Bits, is_subset, members
from reductlab.core.search import Progress, Search
from reductlab.fuzzy.model.arrays import Flags, Floats, Indices, Words, unpacked
from reductlab.fuzzy.model.scales import Scale
from reductlab.fuzzy.model.settings import TOLERANCE
from reductlab.fuzzy.model.sharing import Variations, fold_each

_SLAB = 512
_REMEMBERED_BYTES = 16_000_000
_WORKING = Progress("fuzzy.progress.approximating", 0)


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

    def shares(self, family: Variations) -> Search[tuple[Floats, list[Words]]]:
        """For each subset, class and object: the share of the object's support in the class.

        Also, for each slab, supports that hold those under every subset.
        """
        counts = np.zeros((len(family.varied), self._classes, self._size), np.uint16)
        widest, shared = [], (yield from self._under(family.shared))
        for slab, (label, _) in enumerate(self._slabs):
            joined, narrow = shared[slab], partial(self._narrow, slab)
            each = fold_each(family.subsets, narrow, joined, family.shared)
            joined = np.zeros_like(joined) if family.leaving else joined
            for count, supports in zip(counts[:, label], each, strict=True):
                yield _WORKING
                count += np.add.reduce(np.bitwise_count(supports), axis=0, dtype=np.uint16)
                if family.leaving:
                    joined |= supports
            widest.append(joined)
        return counts / counts.sum(axis=1, dtype=np.uint16, keepdims=True), widest

    def reached(self, supports: Sequence[Words], sets: Flags) -> Flags:
        """For each set of objects, all that are in a member's support."""
        found = np.zeros(sets.shape, np.bool_)
        for words, (_, objects) in zip(supports, self._slabs, strict=True):
            joined = np.array([np.bitwise_or.reduce(words.compress(row, 1), 1) for row in sets])
            found[:, objects] = unpacked(joined)[:, : len(objects)]
        return found

    def _under(self, subset: Bits) -> Search[list[Words]]:
        """The supports in each slab. A greedy search needs only narrow the last ones."""
        known, supports = self._last if is_subset(self._last[0], subset) else (0, self._wholes)
        narrowed, added = [], members(subset ^ known)
        for slab, words in enumerate(supports):
            yield _WORKING
            narrowed.append(reduce(partial(self._narrow, slab), added, words))
        self._last = subset, narrowed
        return narrowed

    def _narrow(self, slab: int, supports: Words, attribute: int) -> Words:
        own = self._window(slab, attribute).take(self._scales[attribute].codes, axis=1)
        own &= supports
        return own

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


def _prefixes(order: Indices) -> Words:
    """Column k holds the first k objects in this order."""
    bits = np.zeros((-(-len(order) // 64), len(order) + 1), np.uint64)
    bits[order // 64, np.arange(1, len(order) + 1)] = np.uint64(1) << (order % 64).astype(np.uint64)
    return np.bitwise_or.accumulate(bits, axis=1)

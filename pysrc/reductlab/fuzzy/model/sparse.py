"""Lower distributions on a small table, for hundreds of unrelated subsets in one step.

Subset by subset, the time would go to calling NumPy. Here the supports of all the granules are
bits, which give the degrees as in `supports`, and only the pairs that they leave are measured.
"""

from collections.abc import Sequence
from functools import reduce
from operator import iand

import numpy as np

from reductlab.core.bits import Bits, common
from reductlab.fuzzy.model.arrays import Flags, Floats, Indices, Words, cells, divide, unpacked
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.scales import similarity
from reductlab.fuzzy.model.settings import TOLERANCE
from reductlab.fuzzy.model.targets import Classes

_WORDS = 1 << 17  # of the supports in one step
_STACKED_WORDS = 1 << 20
_MEMBERS = 1 << 20  # of the subsets in a step, each counted as the longest
_FEWEST = 8  # subsets in a step, for this way to pay
_GAPS = 16  # that may be measured for each of those words
_OVERHEAD = 4  # of a pair, in gaps


def subsets_at_once(granulation: Granulation, classes: Classes) -> int:
    """0 if the table is too large for this way."""
    words = granulation.size * -(-granulation.size // 64)
    fits = words * len(granulation.scales) <= _STACKED_WORDS
    return _WORDS // words if fits and words * len(classes) * _FEWEST <= _WORDS else 0


class SparseGranules:
    def __init__(self, granulation: Granulation, classes: Classes) -> None:
        self._granulation, self._classes = granulation, classes
        everyone = np.arange(granulation.size)
        similar = (
            each.distances(everyone, everyone) < 1 - TOLERANCE for each in granulation.scales
        )
        self._singles = np.stack(list(map(_packed, similar)), axis=1)
        self._insides = _packed(classes.members.T > 0).T[:, :, None, None]

    def lowers(self, groups: Sequence[Sequence[Bits]]) -> Floats | None:
        """For subsets that are not empty. None if they are too long, or too many pairs similar."""
        lengths = [each.bit_count() for group in groups for each in group]
        if len(lengths) * max(lengths) > _MEMBERS:
            return None
        attributes, supports = self._supports(groups)
        counts = np.array(
            [np.bitwise_count(supports & each).sum(0, np.uint16) for each in self._insides]
        )
        admitted = self._classes.in_lower((counts / counts.sum(0, np.uint16)).T).T.swapaxes(0, 1)
        count, classes, size = admitted.shape
        # No threshold is below a half, so at most one class admits a granule. What the granule
        # can raise is the part of its support that this class does not admit.
        outside = np.zeros((len(supports), count * classes + 1), np.uint64)
        outside[:, 1:] = _packed(~admitted).reshape(len(supports), -1)
        labels = sum(admitted[:, label] * np.uint8(label + 1) for label in range(classes))
        unions = (np.arange(count)[:, None] * classes + labels) * np.not_equal(labels, 0)
        supports &= outside.take(unions, axis=1)
        places = np.flatnonzero(supports != 0)
        words = supports.take(places)
        gaps = int(np.bitwise_count(words).sum()) * (len(attributes) + _OVERHEAD)
        if gaps > _GAPS * max(supports.size, _WORDS // 32):
            return None
        rows, granules = divide(places, count * size)
        subsets, ours = divide(granules, size)
        which, bits = cells(unpacked(words[:, None]))
        theirs = (rows * 64)[which] + bits
        far = self._granulation.gaps(attributes.take(subsets[which], axis=1), ours[which], theirs)
        lowers = admitted.astype(np.float64, order="C")
        raised = ((unions.take(granules) - 1) * size)[which] + theirs
        np.maximum.at(lowers.ravel(), raised, similarity(far.max(axis=0)))
        return lowers

    def _supports(self, groups: Sequence[Sequence[Bits]]) -> tuple[Indices, Words]:
        """Each subset's attributes and supports. What a group has in common is done once."""
        alike = [part for g in groups for part in ([g] if common(g) else [[each] for each in g])]
        shared, sizes = list(map(common, alike)), list(map(len, alike))
        rests = [
            each ^ b or each & -each
            for b, group in zip(shared, alike, strict=True)
            for each in group
        ]
        firsts, lasts = _members(shared), _members(rests)
        supports = self._under(firsts).repeat(sizes, axis=1)
        supports &= self._under(lasts)
        return np.concatenate([firsts.repeat(sizes, axis=1), lasts]), supports

    def _under(self, attributes: Indices) -> Words:
        return np.asarray(reduce(iand, (self._singles.take(row, axis=1) for row in attributes)))


def _packed(flags: Flags) -> Words:
    """The last axis becomes bits, in words along the first."""
    packed = np.packbits(flags, axis=-1, bitorder="little")
    padded = np.zeros((*packed.shape[:-1], -(-packed.shape[-1] // 8) * 8), np.uint8)
    padded[..., : packed.shape[-1]] = packed
    return np.moveaxis(padded.view("<u8"), -1, 0)


def _members(subsets: Sequence[Bits]) -> Indices:
    """A column for each subset. A short one repeats its last member."""
    width = (max(subsets).bit_length() // 64 + 1) * 8
    words = np.frombuffer(b"".join([each.to_bytes(width, "little") for each in subsets]), "<u8")
    owners, found = cells(unpacked(words.reshape(len(subsets), -1)))
    sizes = np.bincount(owners)
    places = np.minimum(np.arange(sizes.max())[:, None], sizes - 1)
    return np.asarray(found[sizes.cumsum() - sizes + places])

"""Lower distributions on a small table, for hundreds of unrelated subsets in one step.

Subset by subset, the time would go to calling NumPy. Here the supports of all the granules are
bits, which give the degrees as in `supports`, and only the pairs that they leave are measured.
"""

from collections.abc import Sequence

import numpy as np

from reductlab.core.bits import Bits
from reductlab.fuzzy.model.arrays import Flags, Floats, Indices, Words, cells, divide, unpacked
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.scales import similarity
from reductlab.fuzzy.model.settings import TOLERANCE
from reductlab.fuzzy.model.targets import Classes

_WORDS = 1 << 17  # of the supports in one step
_STACKED_WORDS = 1 << 20
_FEWEST = 8  # subsets in a step, for this way to pay
_GAPS = 16  # that may be measured for each of those words


def room(granulation: Granulation, classes: Classes) -> int:
    """How many subsets can go together. It is 0 if the table is too large."""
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
        self._supports = np.stack(list(map(_packed, similar)), axis=1)
        self._insides = _packed(classes.members.T > 0).T[:, :, None, None]

    def lowers(self, subsets: Sequence[Bits]) -> Floats | None:
        """For subsets that are not empty. None if too many pairs are similar."""
        size, attributes = self._granulation.size, _members(subsets)
        supports = self._supports.take(attributes[0], axis=1)
        for row in attributes[1:]:
            supports &= self._supports.take(row, axis=1)
        counts = np.array(
            [np.bitwise_count(supports & each).sum(0, np.uint16) for each in self._insides]
        )
        admitted = self._classes.in_lower((counts / counts.sum(0, np.uint16)).T).T
        # No threshold is below a half, so at most one class admits a granule.
        admitting = np.zeros(admitted.shape[1:], np.intp)
        for label, flags in enumerate(admitted, 1):
            admitting += flags * np.uint8(label)
        outside = np.zeros((len(supports), len(subsets), len(admitted) + 1), np.uint64)
        outside[:, :, 1:] = _packed(~admitted).transpose(0, 2, 1)
        admitting += np.arange(len(subsets))[:, None] * (len(admitted) + 1)
        supports &= outside.reshape(len(supports), -1).take(admitting, axis=1)
        places = np.flatnonzero(supports != 0)
        words = supports.take(places)
        most = _GAPS * max(supports.size, _WORDS // 32)
        if np.bitwise_count(words).sum() * (len(attributes) + 4) > most:
            return None
        which, bits = cells(unpacked(words[:, None]))
        rows, granules = divide(places, admitting.size)
        each, ours = divide(granules, size)
        starts = (admitting.take(granules) - each - 1) * size
        theirs = rows[which] * 64 + bits
        gaps = self._granulation.gaps(attributes.take(each[which], axis=1), ours[which], theirs)
        lowers = admitted.transpose(1, 0, 2).astype(np.float64, order="C")
        np.maximum.at(lowers.ravel(), starts[which] + theirs, similarity(gaps.max(axis=0)))
        return lowers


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
    return found.take(sizes.cumsum() - sizes + places)

"""The sets to approximate, and the inclusion degree of granules in them (Definition 3)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reductlab.fuzzy.model.arrays import Flags, Floats, Indices
from reductlab.fuzzy.model.implications import STRICT, Implication
from reductlab.fuzzy.model.scales import similarity
from reductlab.fuzzy.model.settings import TOLERANCE


@dataclass(frozen=True, eq=False)
class Targets:
    members: Floats
    """A row for each object and a column for each target."""
    implication: Implication
    beta: float | None

    def __len__(self) -> int:
        return int(self.members.shape[1])

    @cached_property
    def priors(self) -> Floats:
        return np.asarray(self.members.mean(axis=0))

    @cached_property
    def thresholds(self) -> Floats:
        if self.beta is None:
            return np.maximum(self.priors, 1 - self.priors)
        return np.full(len(self), float(self.beta))

    def in_upper(self, degrees: Floats) -> Flags:
        return degrees > 1 - self.thresholds + TOLERANCE

    def in_lower(self, degrees: Floats) -> Flags:
        return (degrees >= self.thresholds - TOLERANCE) & self.in_upper(degrees)

    def arrange(self, objects: Indices) -> Indices:
        """The objects in the order in which `inclusion` needs them."""
        return objects

    def inclusion(self, distances: Floats, objects: Indices) -> Floats:
        """D(A, X) for each target X and each granule A, given as its distances to `objects`."""
        degrees = np.empty((len(distances), len(self)))
        for granule, row in zip(similarity(distances), degrees, strict=True):
            support = granule > TOLERANCE
            truths = self.implication(granule[support, None], self.members[objects[support]])
            row[:] = truths.mean(axis=0)
        return degrees


@dataclass(frozen=True, eq=False)
class Classes(Targets):
    """Crisp targets that share no object. Only the objects outside a class lower D, each by
    1 − θ(a, 0), so one pass over a granule serves every class."""

    labels: Indices

    def arrange(self, objects: Indices) -> Indices:
        return objects[np.argsort(self.labels[objects], kind="stable")]

    def inclusion(self, distances: Floats, objects: Indices) -> Floats:
        labels = self.labels[objects]
        starts = np.flatnonzero(np.concatenate(([True], labels[1:] != labels[:-1])))
        # Counting in 16 bits is the fastest, and no table has more objects than they hold.
        counts = np.add.reduceat(distances < 1 - TOLERANCE, starts, axis=1, dtype=np.uint16)
        inside = np.zeros((len(distances), len(self)))
        if self.implication in STRICT:
            inside[:, labels[starts]] = counts
        else:
            inside[:, labels[starts]] = np.add.reduceat(similarity(distances), starts, axis=1)
        outside = inside.sum(axis=1, keepdims=True) - inside
        return np.asarray(1 - outside / counts.sum(axis=1, keepdims=True))

    def shares(self, blocks: Indices, count: int) -> Floats:
        """For a crisp granule E, every implication gives D(E, X) = P(X|E)."""
        tally = np.bincount(blocks * len(self) + self.labels, minlength=count * len(self))
        inside = tally.reshape(count, len(self))
        return np.asarray(inside / inside.sum(axis=1, keepdims=True))

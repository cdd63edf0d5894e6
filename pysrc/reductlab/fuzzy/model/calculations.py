"""Each number of the model as a step that knows its `value` and what that is made of.

Objects, targets and attributes are positions in the table, and subsets are bit sets.
"""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from reductlab.core.bits import Bits, members
from reductlab.core.steps import Step
from reductlab.fuzzy.model.arrays import Flags, Floats
from reductlab.fuzzy.model.settings import TOLERANCE, tidy
from reductlab.fuzzy.model.space import ApproximationSpace

SIDES = ("lower", "upper", "negative", "boundary")
"""The positive region is the lower approximation."""
LOWER, UPPER, NEGATIVE, BOUNDARY = range(len(SIDES))


class Calculation(Step):
    table: ApproximationSpace


class Scaling(Calculation):
    """r·s for one attribute."""

    attribute: int

    @property
    def value(self) -> float | None:
        width = self.table.granulation.scales[self.attribute].width
        return None if width is None else float(width)


class Similarity(Calculation):
    """R_B(x, y)"""

    subset: Bits
    row: int
    other: int

    @property
    def value(self) -> float:
        rows, columns = np.array([self.row]), np.array([self.other])
        return tidy(self.table.granulation.matrix(self.subset, rows, columns)[0, 0])

    @property
    def parts(self) -> dict[int, float]:
        """R_a(x, y) for each attribute."""
        return {
            attribute: Similarity(self.table, 1 << attribute, self.row, self.other).value
            for attribute in members(self.subset)
        }


class Summand(NamedTuple):
    row: int
    granule: float
    target: float
    truth: float


class Inclusion(Calculation):
    """D(R_B(x, ·), X)"""

    subset: Bits
    row: int
    target: int

    @property
    def terms(self) -> list[Summand]:
        """θ(A(y), X(y)) for each y in the granule's support."""
        targets = self.table.target_sets
        granule = self.table.granulation.granule(self.subset, self.row)
        rows = np.flatnonzero(granule > TOLERANCE)
        a, x = granule[rows], targets.members[rows, self.target]
        truths = targets.implication(a, x)
        return list(map(Summand, rows.tolist(), a.tolist(), x.tolist(), truths.tolist()))

    @property
    def value(self) -> float:
        return tidy(fmean(term.truth for term in self.terms))


class Threshold(Calculation):
    """β for one target."""

    target: int

    @property
    def prior(self) -> float:
        return tidy(self.table.target_sets.priors[self.target])

    @property
    def value(self) -> float:
        return tidy(self.table.target_sets.thresholds[self.target])


class Membership(Calculation):
    """Of one object, in an approximation or a region of one target."""

    subset: Bits
    row: int
    target: int
    side: int

    @property
    def value(self) -> float:
        found = self.table.evaluator.approximations(self.subset)
        return tidy(found.region(SIDES[self.side])[self.target, self.row])

    @property
    def reach(self) -> Floats:
        """The object's membership in each object's granule."""
        return self.table.granulation.granule(self.subset, self.row)

    @property
    def admitted(self) -> Flags:
        """Whether each object's granule is a part of the approximation."""
        targets = self.table.target_sets
        admit = targets.in_upper if self.side == UPPER else targets.in_lower
        return admit(self.table.evaluator.approximations(self.subset).degrees)[:, self.target]


class Separation(Calculation):
    """ρ(L_B, L_B′)"""

    subset: Bits
    second: Bits

    @property
    def value(self) -> float:
        return self.table.evaluator.separation(self.subset, self.second)

    @property
    def sums(self) -> tuple[float, float]:
        """Σ|L − M| and Σ max(L, M)."""
        one, other = (
            self.table.evaluator.approximations(each).lower for each in (self.subset, self.second)
        )
        return tidy(np.abs(one - other).sum()), tidy(np.maximum(one, other).sum())


class Support(Calculation):
    """γ_B"""

    subset: Bits

    @property
    def value(self) -> float:
        return self.table.support(self.table.universe.decode(self.subset))


class Quality(Calculation):
    """γ_B / γ_C"""

    subset: Bits

    @property
    def value(self) -> float | None:
        return self.table.quality(self.table.universe.decode(self.subset))

"""Step 1 of Algorithm 1, for each kind of reduct: finding the extents to keep."""

from collections.abc import Sequence

from reductlab.core.absorption import minimal_sets
from reductlab.core.bits import Bits, from_flags, in_table_order, is_subset
from reductlab.core.steps import LazySteps, Step
from reductlab.fca.model.base import BaseContext


class SharedExtents(Step):
    """Step 1: V_A, out of the `candidates`, which are the decision extents."""

    context: BaseContext
    decisions: BaseContext
    candidates: Sequence[Bits]
    shared: Sequence[Bits]

    def expand(self) -> Sequence[Step]:
        return LazySteps(
            len(self.candidates), lambda i: TryExtent(self.context, self.candidates[i])
        )


class TryExtent(Step):
    """Is this decision extent a condition extent too?"""

    context: BaseContext
    extent: Bits


class Irreducibles(Step):
    """Step 1 for the lattice: the attribute extents that are no intersection of others."""

    context: BaseContext
    extents: Sequence[Bits]

    def expand(self) -> Sequence[Step]:
        return LazySteps(len(self.context.attributes), lambda index: TryColumn(self.context, index))


class TryColumn(Step):
    """Is this attribute's extent the intersection of the larger ones?"""

    context: BaseContext
    attribute: int

    @property
    def extent(self) -> Bits:
        return self.context.incidence.columns[self.attribute]

    @property
    def larger(self) -> Bits:
        """The attributes whose extents hold this one and more."""
        columns, extent = self.context.incidence.columns, self.extent
        return from_flags(column != extent and is_subset(extent, column) for column in columns)


class Granules(Step):
    """Step 1 for the granules: the extent g** of each object."""

    context: BaseContext
    extents: Sequence[Bits]

    def expand(self) -> Sequence[Step]:
        return LazySteps(len(self.context.objects), lambda index: Granule(self.context, index))


class Granule(Step):
    context: BaseContext
    object: int


class RuleExtents(Step):
    """Step 1 for the rules: the largest condition extents inside each decision extent."""

    context: BaseContext
    targets: Sequence[Bits]
    extents: Sequence[Bits]

    def expand(self) -> Sequence[Step]:
        return LazySteps(len(self.targets), lambda index: Inside(self, self.targets[index]))


class Inside(Step):
    within: RuleExtents
    target: Bits

    @property
    def largest(self) -> list[Bits]:
        incidence = self.within.context.incidence
        inside = (extent for extent in self.within.extents if is_subset(extent, self.target))
        return in_table_order(map(incidence.extent, minimal_sets(map(incidence.intent, inside))))

"""Xie and Gao's Algorithm 1 as published, as a tree of steps."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from reductlab.core import limits
from reductlab.core.absorption import minimal_sets
from reductlab.core.bits import Bits, in_table_order, is_subset, members
from reductlab.core.boolean import Expansion, NormalForm, Terms
from reductlab.core.criterion import Criterion
from reductlab.core.hitting import Listing
from reductlab.core.reducts import Reducts
from reductlab.core.search import Search, finish
from reductlab.core.steps import LazySteps, Step
from reductlab.fca.model.derived import DerivedContext, LatticeKind
from reductlab.fca.model.families import Keep
from reductlab.fca.model.premises import search_generators


class AlgorithmOne(Step):
    """`family` is the first step, which finds the `extents` that the `criterion` keeps."""

    family: Step
    keep: Keep
    context: DerivedContext
    extents: Sequence[Bits]
    criterion: Criterion
    reducts: Reducts
    limit: int

    def expand(self) -> Sequence[Step]:
        context = self.context
        parts = [
            Generators(context, extent, self.limit)
            for extent in self.extents
            if extent != context.objects.all
        ]
        function = Function(parts)
        expansion = Expansion(context.source.attributes, len(parts), function.factor)
        # With no factor f is 1, and the reducts come from Definition 5 instead.
        terms = self.reducts.reducts if parts else [()]
        return [
            self.family,
            AllGenerators(parts),
            function,
            NormalForm(expansion, terms, self.reducts.complete or not parts),
            ReadTerms(self.keep, context.kind, self.criterion, self.reducts, is_trivial=not parts),
        ]


class Generators(Step):
    """min(X) for one extent X."""

    context: DerivedContext
    extent: Bits
    limit: int

    @cached_property
    def intent(self) -> Bits:
        return self.context.incidence.intent(self.extent)

    @property
    def tries_every_subset(self) -> bool:
        return self.intent.bit_count() <= limits.INTENT_FOR_EVERY_SUBSET

    @cached_property
    def subsets(self) -> list[Bits]:
        singles = [1 << index for index in members(self.intent)]
        return [sum(c) for size in range(len(singles) + 1) for c in combinations(singles, size)]

    @cached_property
    def minimal(self) -> Listing:
        return finish(self._search_minimal())

    def prepare(self) -> Search[None]:
        """Finds `minimal` with progress, for a frame that is about to show it."""
        if "minimal" not in vars(self):
            self.minimal = yield from self._search_minimal()

    def _search_minimal(self) -> Search[Listing]:
        if not self.tries_every_subset:
            return (yield from search_generators(self.context.incidence, self.extent, self.limit))
        derive = self.context.incidence.extent
        generators = minimal_sets(each for each in self.subsets if derive(each) == self.extent)
        return Listing(in_table_order(generators), complete=True)

    @cached_property
    def terms(self) -> list[Bits]:
        """The generators as attributes of the source."""
        owners = list(map(self.context.owners, self.minimal.sets))
        return owners if owners == self.minimal.sets else in_table_order(minimal_sets(owners))

    @property
    def factor(self) -> Terms | None:
        return self.terms if self.minimal.complete else None

    def expand(self) -> Sequence[Step]:
        if self.tries_every_subset:
            return LazySteps(len(self.subsets), lambda index: TrySubset(self, self.subsets[index]))
        clauses = in_table_order(minimal_sets(self.context.incidence.clauses(self.extent)))
        return LazySteps(len(clauses), lambda index: KeepOut(self, clauses[index]))


class TrySubset(Step):
    """Does this subset C of X* give C* = X, and is it minimal?"""

    within: Generators
    subset: Bits

    @property
    def smaller(self) -> Bits | None:
        """A member of min(X) strictly inside the subset."""
        inside = (each for each in self.within.minimal.sets if is_subset(each, self.subset))
        return next((each for each in inside if each != self.subset), None)


class KeepOut(Step):
    """On the fast route: the attributes of X* that keep one object out."""

    within: Generators
    clause: Bits

    @property
    def outsider(self) -> int:
        intent, rows = self.within.intent, self.within.context.incidence.rows
        return next(index for index, row in enumerate(rows) if intent & ~row == self.clause)


class AllGenerators(Step):
    """Step 2: min(X) for each kept extent but U."""

    parts: Sequence[Generators]

    def expand(self) -> Sequence[Step]:
        return self.parts


class Function(Step):
    """Step 3: the discernibility function, a factor for each extent."""

    parts: Sequence[Generators]

    def factor(self, index: int) -> Terms | None:
        return self.parts[index].factor

    def expand(self) -> Sequence[Step]:
        return LazySteps(len(self.parts), lambda index: Factor(self.parts[index]))


class Factor(Step):
    generators: Generators


class ReadTerms(Step):
    """Step 5: each term is a reduct."""

    keep: Keep
    lattice: LatticeKind
    criterion: Criterion
    reducts: Reducts
    is_trivial: bool

"""The fuzzy model's questions and answers, by name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np

from reductlab.core import limits
from reductlab.core.bits import Bits, in_table_order, lowest, members
from reductlab.core.errors import InputError, check_choice
from reductlab.core.names import Names
from reductlab.core.search import Search, finish
from reductlab.fuzzy.model.algorithms import Move, add_then_drop, every_reduct, published_runs
from reductlab.fuzzy.model.approximation import Approximations, approximate
from reductlab.fuzzy.model.arrays import Floats
from reductlab.fuzzy.model.columns import find_target
from reductlab.fuzzy.model.crisp import REGIONS, Regions
from reductlab.fuzzy.model.model import separation
from reductlab.fuzzy.model.results import Check, Ending, FuzzySet, Gap, Reduct, Runs
from reductlab.fuzzy.model.settings import (
    ALGORITHMS,
    EPSILON,
    RUNS,
    TOLERANCE,
    at_most,
    check_epsilon,
    check_runs,
    tidy,
)
from reductlab.fuzzy.model.system import DecisionSystem, Using
from reductlab.fuzzy.model.targets import Targets

Target: TypeAlias = str | Mapping[str, float]
"""A decision value, or any fuzzy set as a membership for each object that has one."""


class FuzzyTable(DecisionSystem):
    """A decision table under IDB-BRS, or under VPFRS when it is given `beta`.

    Each `search_…` method is the same question as a `Search`, which reports its progress.
    """

    def __repr__(self) -> str:
        beta = self.settings.beta
        sizes = f"{len(self.objects)} objects, {len(self.attributes)} attributes"
        model = "IDB-BRS" if beta is None else f"VPFRS at β = {beta:g}"
        return f"<FuzzyTable: {sizes}, {len(self.targets)} targets, {model}>"

    def _repr_html_(self) -> str:
        return self.table._repr_html_()

    @property
    def priors(self) -> dict[str, float]:
        return dict(zip(self.targets, map(tidy, self.target_sets.priors), strict=True))

    @property
    def thresholds(self) -> dict[str, float]:
        return dict(zip(self.targets, map(tidy, self.target_sets.thresholds), strict=True))

    def similarity(self, using: Using = None) -> Floats:
        """R_B as an n×n array, in the order of `objects`."""
        everyone = np.arange(len(self.objects))
        return self.granulation.matrix(self.subset(using), everyone, everyone)

    def granule(self, name: str, using: Using = None) -> FuzzySet:
        return FuzzySet(self.objects, self.granule_of(self.subset(using), self._row(name)))

    def inclusion(self, name: str, target: Target, using: Using = None) -> float:
        """The degree to which the object's granule is included in the target."""
        found, index = self._about(target, using)
        return tidy(found.degrees[self._row(name), index])

    def lower(self, target: Target, using: Using = None) -> FuzzySet:
        return self.regions(target, using).positive

    def upper(self, target: Target, using: Using = None) -> FuzzySet:
        found, index = self._about(target, using)
        return FuzzySet(self.objects, found.upper[index])

    def regions(self, target: Target, using: Using = None) -> Regions[FuzzySet]:
        found, index = self._about(target, using)
        return Regions(*(FuzzySet(self.objects, found.region(name)[index]) for name in REGIONS))

    def distribution(self, using: Using = None, *, upper: bool = False) -> dict[str, FuzzySet]:
        found = self.approximations(self.subset(using))
        sets = (FuzzySet(self.objects, row) for row in (found.upper if upper else found.lower))
        return dict(zip(self.targets, sets, strict=True))

    def separation(self, one: Using, other: Using = None) -> float:
        """ρ between two lower distributions. The second is L_C unless it is given."""
        return self.separation_of(self.subset(one), self.subset(other))

    def separation_of(self, one: Bits, other: Bits) -> float:
        return tidy(separation(self.approximations(one).lower, self.approximations(other).lower))

    def significance(self, attribute: str, using: Using = None) -> float:
        """ρ between the sets with and without the attribute, whether or not `using` holds it."""
        subset, single = self.subset(using), self.universe.encode(attribute)
        return self.separation_of(subset & ~single, subset | single)

    def support(self, using: Using = None) -> float:
        return tidy(finish(self.model.measures([self.subset(using)]))[0].support)

    def quality(self, using: Using) -> float | None:
        own, whole = finish(self.model.measures([self.subset(using), self.universe.all]))
        return None if at_most(whole.support, 0) else tidy(own.support / whole.support)

    def core(self, epsilon: float = EPSILON) -> Names:
        return finish(self.search_core(epsilon))

    def check(self, using: Using, epsilon: float = EPSILON) -> Check:
        return finish(self.search_check(using, epsilon))

    def reduct(
        self, epsilon: float = EPSILON, *, algorithm: str = "default", seed: int = 0
    ) -> Reduct:
        return finish(self.search_reduct(epsilon, algorithm, seed))

    def reducts(self, epsilon: float = EPSILON) -> list[Names]:
        return finish(self.search_reducts(epsilon))

    def runs(self, epsilon: float = EPSILON, *, count: int = RUNS, seed: int = 0) -> Runs:
        """The published algorithm with the seeds from `seed` upward."""
        return finish(self.search_runs([epsilon], count, seed))[0]

    def search_core(self, epsilon: float) -> Search[Names]:
        check_epsilon(epsilon)
        without = yield from self.model.distances_without(self.universe.all)
        return tuple(self.attributes[a] for a in without if not at_most(without[a], epsilon))

    def search_significances(self, subset: Bits) -> Search[dict[str, float]]:
        """Of every attribute, inside the subset or outside it."""
        lower = (yield from self.search_approximations(subset)).lower
        values = dict.fromkeys(self.attributes, 0.0)

        def visit(changed: Bits, other: Floats) -> None:
            values[self.attributes[lowest(changed ^ subset)]] = tidy(separation(lower, other))

        for group in (subset, self.universe.all ^ subset):
            yield from self.model.sweep([subset ^ 1 << each for each in members(group)], visit)
        return values

    def search_check(self, using: Using, epsilon: float) -> Search[Check]:
        check_epsilon(epsilon)
        subset = self.subset(using)
        (distance,) = yield from self.model.distances([subset])
        if not at_most(distance, epsilon):
            return Check("not-sufficient", tidy(distance), gap=(yield from self._gap(subset)))
        if spare := (yield from self.model.spare(subset, epsilon)):
            return Check("not-minimal", tidy(distance), spare=self.attributes[spare[0]])
        return Check("reduct" if subset else "not-sufficient", tidy(distance))

    def search_subset(
        self, epsilon: float, algorithm: str, seed: int
    ) -> Search[tuple[Bits, list[Move]]]:
        """The algorithm alone, without the figures that describe its result."""
        check_epsilon(epsilon)
        check_choice("algorithm", algorithm, ALGORITHMS)
        if algorithm == "default":
            return (yield from add_then_drop(self.model, epsilon))
        (run,) = yield from published_runs(self.model, epsilon, [seed])
        return run.subset, run.moves

    def search_reduct(self, epsilon: float, algorithm: str, seed: int) -> Search[Reduct]:
        subset, moves = yield from self.search_subset(epsilon, algorithm, seed)
        names = self.universe.decode(subset)
        check = yield from self.search_check(names, epsilon)
        core = yield from self.search_core(epsilon)
        figures = check.distance, check.verdict == "reduct", core, self.quality(names)
        return Reduct(names, *figures, check, epsilon, algorithm, seed, moves)

    def search_reducts(self, epsilon: float) -> Search[list[Names]]:
        check_epsilon(epsilon)
        count, limit = len(self.attributes), limits.FUZZY_ATTRIBUTES_FOR_EVERY_SUBSET
        if count > limit:
            raise InputError("fuzzy.error.too_many_attributes", count=count, limit=limit)
        return list(map(self.universe.decode, (yield from every_reduct(self.model, epsilon))))

    def search_runs(self, epsilons: Sequence[float], count: int, seed: int) -> Search[list[Runs]]:
        """One tally for each ε, all from the same runs."""
        for epsilon in epsilons:
            check_epsilon(epsilon)
        check_runs(count)
        runs = yield from published_runs(self.model, min(epsilons), range(seed, seed + count))
        tallies = []
        for epsilon in epsilons:
            ends = Counter(run.stopped_at(epsilon) for run in runs)
            tallies.append((yield from self.search_tally(ends, epsilon)))
        return tallies

    def search_tally(self, ends: Mapping[Bits, int], epsilon: float) -> Search[Runs]:
        endings = []
        for subset in in_table_order(ends):
            (distance,) = yield from self.model.distances([subset])
            is_reduct = yield from self.model.is_reduct(subset, epsilon)
            names = self.universe.decode(subset)
            endings.append(Ending(names, ends[subset], tidy(distance), is_reduct))
        return Runs(endings)

    def _gap(self, subset: Bits) -> Search[Gap]:
        lowers: dict[Bits, Floats] = {}
        yield from self.model.sweep([subset, self.universe.all], lowers.__setitem__)
        own, whole = lowers[subset].T, lowers[self.universe.all].T
        gaps = np.abs(own - whole)
        row, target = np.argwhere(gaps >= gaps.max() - TOLERANCE)[0]
        memberships = tidy(own[row, target]), tidy(whole[row, target])
        return Gap(self.objects[row], self.targets[target], *memberships)

    def _row(self, name: str) -> int:
        if str(name) not in self.rows:
            raise InputError("common.unknown_object", name=str(name))
        return self.rows[str(name)]

    def _about(self, target: Target, using: Using) -> tuple[Approximations, int]:
        if not isinstance(target, Mapping):
            return self.approximations(self.subset(using)), find_target(target, self.targets)
        memberships = np.zeros((len(self.objects), 1))
        for name, membership in target.items():
            if not 0 <= membership <= 1:
                raise InputError("fuzzy.error.membership", object=str(name), value=str(membership))
            memberships[self._row(name)] = membership
        alone = Targets(memberships, self.target_sets.implication, self.settings.beta)
        return finish(approximate(self.granulation, alone, self.subset(using))), 0

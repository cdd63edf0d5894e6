"""What an ε-reduct keeps (Definition 9): a lower distribution within ε of the full set's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from reductlab.core import limits
from reductlab.core.arguments import check_epsilon
from reductlab.core.bits import Bits, in_table_order, union
from reductlab.core.check import Check, Gap
from reductlab.core.criterion import Criterion
from reductlab.core.errors import InputError
from reductlab.core.hitting import check_limit
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts, attribute_kinds, listed_reducts
from reductlab.core.search import Search
from reductlab.fuzzy.model.algorithms import every_reduct, published_runs
from reductlab.fuzzy.model.evaluator import Evaluator
from reductlab.fuzzy.model.results import Ending, Runs
from reductlab.fuzzy.model.scaled import scale_columns
from reductlab.fuzzy.model.settings import TOLERANCE, at_most, run_seeds, tidy
from reductlab.fuzzy.model.sharing import without_each
from reductlab.fuzzy.model.system import DecisionSystem


class WithinEpsilon(Criterion):
    """A set B is enough when it is not empty and ρ(L_B, L_C) ≤ ε.

    ρ is not monotone in B, so there are no clauses, and nothing follows from one set for another.
    """

    monotone = False

    def __init__(self, system: DecisionSystem, epsilon: float) -> None:
        super().__init__(system.universe)
        self.system = system
        self.epsilon = check_epsilon(epsilon)

    @property
    def evaluator(self) -> Evaluator:
        return self.system.evaluator

    def _find_clauses(self) -> Search[list[Bits]]:
        raise InputError("criterion.error.no_clauses")

    def find_core(self) -> Search[Names]:
        without = yield from self.evaluator.distances_without(self.attributes.all)
        names = self.attributes.names
        return tuple(names[each] for each in without if not at_most(without[each], self.epsilon))

    def find_reducts(self, limit: int | None) -> Search[Reducts]:
        attributes, limit = self.attributes, check_limit(limit)
        if len(attributes) > (most := limits.FUZZY_ATTRIBUTES_FOR_EVERY_SUBSET):
            raise InputError("fuzzy.error.too_many_attributes", count=len(attributes), limit=most)
        yield from scale_columns(self.system)
        every = yield from every_reduct(self.evaluator, self.epsilon)
        # The ε-core is not what the ε-reducts have in common.
        core = attributes.encode((yield from self.find_core()))
        kinds = attribute_kinds(attributes, core, union(every))
        return replace(listed_reducts(attributes, every, limit), kinds=kinds)

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        if chosen and at_most((yield from self.evaluator.distances([chosen]))[0], self.epsilon):
            return None
        return Check("not-sufficient")

    def find_spare(self, chosen: Bits) -> Search[Check | None]:
        if chosen.bit_count() > 1:  # evaluated together, these sets share most of their work
            for each, rest in (yield from self.evaluator.distances_without(chosen)).items():
                if at_most(rest, self.epsilon):
                    return Check("not-minimal", spare=self.attributes.names[each])
        return None

    def find_verdict(self, chosen: Bits) -> Search[Check]:
        check = yield from super().find_verdict(chosen)
        (distance,) = yield from self.evaluator.distances([chosen])
        gap = None if at_most(distance, self.epsilon) else (yield from self._find_gap(chosen))
        return replace(check, distance=tidy(distance), gap=gap)

    def tally(self, ends: Mapping[Bits, int]) -> Search[Runs]:
        """The sets on which runs ended, each with how often it did and whether it is a reduct."""
        endings, subsets = [], in_table_order(ends)
        distances = dict(zip(subsets, (yield from self.evaluator.distances(subsets)), strict=True))
        enough = (each for each in subsets if at_most(distances[each], self.epsilon))
        yield from self.evaluator.measure_all(without_each(b) for b in enough if b.bit_count() > 1)
        for subset, distance in distances.items():
            is_reduct = bool((yield from super().find_verdict(subset)))  # needs no witness
            names = self.attributes.decode(subset)
            endings.append(Ending(names, ends[subset], tidy(distance), is_reduct))
        return Runs(endings)

    def _find_gap(self, subset: Bits) -> Search[Gap]:
        own = (yield from self.evaluator.lowers([subset]))[0].T
        whole = (yield from self.evaluator.whole()).T
        gaps = np.abs(own - whole)
        row, target = np.argwhere(gaps >= gaps.max() - TOLERANCE)[0]
        memberships = tidy(own[row, target]), tidy(whole[row, target])
        return Gap(self.system.objects[row], self.system.targets[target], *memberships)


def search_runs(
    system: DecisionSystem, epsilons: Sequence[float], count: int, seed: int
) -> Search[list[Runs]]:
    """One tally for each ε, all from the same runs of the published algorithm."""
    criteria = [WithinEpsilon(system, epsilon) for epsilon in epsilons]
    least = min(each.epsilon for each in criteria)
    runs = yield from published_runs(system.evaluator, least, run_seeds(count, seed))
    tallies = []
    for criterion in criteria:
        ends = Counter(run.stopped_at(criterion.epsilon) for run in runs)
        tallies.append((yield from criterion.tally(ends)))
    return tallies

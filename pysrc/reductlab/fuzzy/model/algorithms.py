"""The ways to find ε-reducts: by default, as published, and by trying every subset."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from reductlab.core.bits import Bits, hashable, in_table_order, members
from reductlab.core.greedy import Measure, add_then_drop
from reductlab.core.search import Progress, Search, with_progress
from reductlab.fuzzy.model.arrays import Distribution, Floats
from reductlab.fuzzy.model.evaluator import Evaluator, separations
from reductlab.fuzzy.model.settings import TOLERANCE, at_most

_BATCH = 64
_LARGE, _LATEST = 1_000, 8  # objects, and attributes
_HELD = 4_000_000  # memberships, of the distributions that runs go on from together
_GROWN = 100_000  # sets, that those can grow into


class Move(NamedTuple):
    """One round of an algorithm: a score for each candidate, and the one that it took."""

    kind: Literal["add", "drop", "start", "grow"]
    before: Bits
    scores: dict[int, float]
    chosen: int | None


class _Separation(Measure):
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        return self._evaluator.distances(sets)


def default_run(evaluator: Evaluator, epsilon: float) -> Search[tuple[Bits, list[Move]]]:
    """ρ is not monotone in B, so every subset on the way is tested."""
    added: list[int] = []
    passed = 0

    def find_without(subset: Bits) -> Search[dict[int, float]]:
        """Evaluated together, these sets share their work. The last added are tried first, and on
        a large table the others are not looked at if one of these can go."""
        if evaluator.granulation.size > _LARGE:
            latest = sorted([each for each in added if subset >> each & 1][-_LATEST:])
            found = yield from evaluator.distances([subset ^ 1 << each for each in latest])
            if at_most(min(found), epsilon):
                return dict(zip(latest, found, strict=True))
        return (yield from evaluator.distances_without(subset))

    def find_enough(subset: Bits) -> Search[bool]:
        nonlocal passed
        if not passed:
            added.extend(set(members(subset)).difference(added))
        elif passed.bit_count() > 1:
            yield from find_without(passed)
        enough = subset != 0 and at_most((yield from evaluator.distances([subset]))[0], epsilon)
        passed = subset if enough else passed
        return enough

    measure = _Separation(evaluator)
    growth = yield from add_then_drop(evaluator.all, measure, find_enough, monotone=False)
    moves = [Move("add", *addition) for addition in growth.additions]
    drops = [(each.before, each.attribute) for each in growth.trials if each.dropped]
    for before, spare in [*drops, (growth.reduct, None)]:
        if before.bit_count() > 1:
            moves.append(Move("drop", before, (yield from find_without(before)), spare))
    return growth.reduct, moves


@dataclass
class Run:
    """One run of the published algorithm."""

    random: Random
    subset: Bits = 0
    moves: list[Move] = field(default_factory=list)

    def take(
        self, kind: Literal["start", "grow"], scores: dict[int, float], tied: list[int]
    ) -> None:
        # Python promises the same sequence in every version for random(), but not for choice().
        chosen = tied[int(self.random.random() * len(tied))] if tied else None
        self.moves.append(Move(kind, self.subset, scores, chosen))
        if chosen is not None:
            self.subset |= 1 << chosen

    @cached_property
    def _largest(self) -> list[float]:
        return [max(move.scores.values(), default=0.0) for move in self.moves[1:]]

    def stopped_at(self, epsilon: float) -> Bits:
        """Where the same run ends under a larger ε, which can only stop it sooner."""
        for move, largest in zip(self.moves[1:], self._largest, strict=True):
            if at_most(largest, epsilon):
                return move.before
        return self.subset


def leaders(significances: dict[int, float], epsilon: float) -> list[int]:
    """The attributes tied for the largest significance, if that exceeds ε."""
    largest = max(significances.values(), default=0.0)
    if at_most(largest, epsilon):
        return []
    return sorted(each for each, value in significances.items() if largest <= value + TOLERANCE)


def published_runs(evaluator: Evaluator, epsilon: float, seeds: Iterable[int]) -> Search[list[Run]]:
    """Wei, Zhang and Li's algorithm, once for each seed.

    The runs advance together. A subset of k attributes then comes up in round k only, so those
    that meet share their work.
    """
    runs = going = [Run(Random(seed)) for seed in seeds]
    everything = members(evaluator.all)
    step = min(_HELD // evaluator.targets.members.size, _GROWN // len(everything)) + 1
    for run in runs:
        run.take("start", {}, everything)
    known: dict[Bits, Distribution] = {}
    while going:
        subsets, scores = sorted({run.subset for run in going}), {}
        for start in range(0, len(subsets), step):
            some, known = yield from _significances(evaluator, subsets[start : start + step], known)
            scores.update(some)
        tied = {subset: leaders(scores[subset], epsilon) for subset in scores}
        for run in going:
            run.take("grow", scores[run.subset], tied[run.subset])
        going = [run for run in going if run.moves[-1].chosen is not None]
    return runs


def _significances(
    evaluator: Evaluator, subsets: list[Bits], known: dict[Bits, Distribution]
) -> Search[tuple[dict[Bits, dict[int, float]], dict[Bits, Distribution]]]:
    """ρ(L_B, L_{B∪b}) for each B and b, and for each B one L_{B∪b} that leads.

    A set that several B grow into is evaluated once.
    """
    fresh = [subset for subset in subsets if subset not in known]
    known = {**known, **dict(zip(fresh, (yield from evaluator.lowers(fresh)), strict=True))}
    lowers = np.array([known[subset] for subset in subsets])
    outsides = [members(evaluator.all ^ subset) for subset in subsets]
    numbers: dict[bytes, int] = {}
    groups, ends = [], []
    for subset, outside in zip(subsets, outsides, strict=True):
        grown, taken = [subset | 1 << attribute for attribute in outside], len(numbers)
        own = [numbers.setdefault(key, len(numbers)) for key in map(hashable, grown)]
        groups.append([each for each, number in zip(grown, own, strict=True) if number >= taken])
        ends += own
    # Each B and b is a step from one of the subsets to a set with a number.
    order = np.argsort(ends, kind="stable")
    starts = np.arange(len(subsets)).repeat(list(map(len, outsides)))[order]
    arrivals, scores = np.array(ends, np.intp)[order], np.empty(len(ends))
    best, leading = np.zeros(len(subsets)), {}

    def visit(family: Sequence[Bits], larger: Floats) -> None:
        first = numbers[hashable(family[0])]
        low, high = arrivals.searchsorted([first, first + len(family)])
        for start in range(low, high, len(family)):
            steps = slice(start, min(start + len(family), high))
            whose, places = starts[steps], arrivals[steps] - first
            scores[order[steps]] = found = np.array(separations(larger[places], lowers[whose]))
            np.maximum.at(best, whose, found)
            leads = found == best[whose]
            for each, place in dict(zip(whose[leads], places[leads], strict=True)).items():
                leading[each] = family[place], larger[place].copy()

    yield from evaluator.sweep(groups, visit)
    values = iter(scores.tolist())
    each_scores = (dict(zip(outside, values, strict=False)) for outside in outsides)
    return dict(zip(subsets, each_scores, strict=True)), dict(leading.values())


def every_reduct(evaluator: Evaluator, epsilon: float) -> Search[list[Bits]]:
    """All ε-reducts. Since ρ is not monotone, no subset can be skipped."""
    subsets = range(1, evaluator.all + 1)
    enough: list[Bits] = []
    for start in range(0, len(subsets), _BATCH):
        batch = subsets[start : start + _BATCH]
        progress = Progress("fuzzy.progress.every", start, len(subsets))
        found = yield from with_progress(progress, evaluator.distances(batch))
        enough += [each for each, rho in zip(batch, found, strict=True) if at_most(rho, epsilon)]
    known = set(enough)
    return in_table_order(
        each for each in enough if not any(each ^ 1 << member in known for member in members(each))
    )

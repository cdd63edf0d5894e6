"""Lower distributions and their separation (Definitions 6 and 7), for subsets as bit sets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple, TypeAlias

import numpy as np

from reductlab.core import limits
from reductlab.core.bits import Bits, common, full, hashable, lowest, members, union
from reductlab.core.search import Progress, Search, finish, with_progress
from reductlab.fuzzy.model.approximation import Approximations, approximate
from reductlab.fuzzy.model.arrays import Distribution, Flags, Floats, Words, parts
from reductlab.fuzzy.model.granules import Granulation, Unions
from reductlab.fuzzy.model.implications import STRICT
from reductlab.fuzzy.model.nearest import unions
from reductlab.fuzzy.model.settings import tidy
from reductlab.fuzzy.model.sharing import Variations, batches, halves, variations, without_each
from reductlab.fuzzy.model.sparse import SparseGranules, subsets_at_once
from reductlab.fuzzy.model.supports import Supports, shares
from reductlab.fuzzy.model.targets import Classes, Targets

_HELD = 4_000_000  # memberships, of all the distributions that are built together
_BATCH = 64  # subsets
_FEW_CLASSES = 64
_MANY_OBJECTS, _MANY_SUBSETS = 400, 8  # either makes the supports pay
_REMEMBERED_MEMBERSHIPS = 2 * limits.FUZZY_MEMBERSHIPS

Visit: TypeAlias = Callable[[Sequence[Bits], Floats], None]


class Measure(NamedTuple):
    distance: float
    """ρ(L_B, L_C)"""
    support: float
    """γ_B"""


def separations(several: Floats, other: Floats) -> list[float]:
    """ρ between each of several distributions and one other, or as many others."""
    covered, apart = np.empty((2, len(several)))
    for some in parts(len(several), several[0].size):
        own, theirs = several[some], other if other.ndim == 2 else other[some]
        larger = np.maximum(own, theirs)
        covered[some] = larger.sum(axis=(1, 2))
        apart[some] = np.abs(np.subtract(own, theirs, out=larger), out=larger).sum(axis=(1, 2))
    return list(np.divide(apart, covered, out=covered, where=covered > 0).tolist())


class Evaluator:
    """Remembers the measure of every subset that it has evaluated, but few distributions."""

    def __init__(self, granulation: Granulation, targets: Targets) -> None:
        self.granulation = granulation
        self.targets = targets
        self.all = full(len(granulation.scales))
        self.evaluations = 0
        self._measures: dict[bytes, Measure] = {}
        self._whole: Distribution | None = None
        self._recent: dict[Bits, Approximations] = {}

    def whole(self) -> Search[Distribution]:
        """L_C, which every subset is measured against."""
        if self._whole is None:
            lowers = yield from self.lowers([self.all])
            self._whole = lowers[0]
            self._record(lowers[0], [self.all], lowers)
        return self._whole

    def sweep(self, groups: Iterable[Sequence[Bits]], visit: Visit) -> Search[None]:
        """Show `visit` the subsets in order, a few at a time, with their lower distributions.

        The subsets of a group should be alike, so that they can share their work.
        """
        for batch in batches(groups, self._at_once or self.all.bit_count() + _BATCH):
            subsets = [each for group in batch for each in group]
            together = self._at_once and all(subsets)
            if together and (lowers := self._sparse.lowers(batch)) is not None:
                self.evaluations += len(subsets)
                visit(subsets, lowers)
                yield self._progress()
                continue
            for family in self._families(batch):
                visit(family, (yield from with_progress(self._progress(), self._lowers(family))))
                yield self._progress()

    def lowers(self, subsets: Sequence[Bits]) -> Search[Floats]:
        """The lower distribution of each subset."""
        found, done = np.empty((len(subsets), *self.targets.members.T.shape)), 0

        def visit(family: Sequence[Bits], lowers: Floats) -> None:
            nonlocal done
            found[done : (done := done + len(family))] = lowers

        yield from self.sweep([subsets], visit)
        return found

    def measure_all(self, groups: Iterable[Sequence[Bits]]) -> Search[None]:
        """Evaluate together what will be asked for singly."""
        whole = yield from self.whole()
        fresh = ([b for b in group if hashable(b) not in self._measures] for group in groups)
        yield from self.sweep(fresh, partial(self._record, whole))

    def measures(self, subsets: Sequence[Bits]) -> Search[list[Measure]]:
        keys = [hashable(subset) for subset in subsets]
        if not all(key in self._measures for key in keys):
            yield from self.measure_all([subsets])
        return [self._measures[key] for key in keys]

    def distances(self, subsets: Sequence[Bits]) -> Search[list[float]]:
        return [measure.distance for measure in (yield from self.measures(subsets))]

    def distances_without(self, subset: Bits) -> Search[dict[int, float]]:
        """ρ to the full set when each member in turn is left out."""
        found = yield from self.distances(without_each(subset))
        return dict(zip(members(subset), found, strict=True))

    def significances(self, subset: Bits) -> Search[list[float]]:
        """Of every attribute, inside the subset or outside it."""
        lower = (yield from self._approximate(subset)).lower
        values = [0.0] * self.all.bit_count()

        def visit(family: Sequence[Bits], others: Floats) -> None:
            for changed, value in zip(family, separations(others, lower), strict=True):
                values[lowest(changed ^ subset)] = tidy(value)

        outside = [subset | 1 << each for each in members(self.all ^ subset)]
        yield from self.sweep([without_each(subset), outside], visit)
        return values

    def separation(self, one: Bits, other: Bits) -> float:
        return tidy(
            separations(self.approximations(one).lower[None], self.approximations(other).lower)[0]
        )

    def approximations(self, subset: Bits) -> Approximations:
        return finish(self._approximate(subset))

    def prepare(self, subset: Bits) -> Search[None]:
        """Do now, with progress, what a page that compares the subset with C will ask for."""
        yield from self.measures([subset])
        for each in (self.all, subset):
            yield from self._approximate(each)

    def _approximate(self, subset: Bits) -> Search[Approximations]:
        """The last few are remembered, since a page asks about the same ones again and again."""
        found = self._recent.pop(subset, None)
        found = found or (yield from self._approximate_anew(subset))
        room = min(_REMEMBERED_MEMBERSHIPS // found.lower.size, 8)
        self._recent = dict([*self._recent.items(), (subset, found)][-room:])
        return found

    def _approximate_anew(self, subset: Bits) -> Search[Approximations]:
        if (varied := self._varied([subset])) is None:
            return (yield from approximate(self.granulation, self.targets, subset))
        counts, supports = yield from self._supports.counts(varied)
        degrees, sides = shares(counts), []
        for admit in (self.targets.in_lower, self.targets.in_upper):
            sides.append((yield from self._unions(varied, admit(degrees), supports))[0])
        return Approximations(degrees[0], *sides)

    @cached_property
    def _counted(self) -> Classes | None:
        """The targets, if counting the supports settles the degrees."""
        targets = self.targets
        few = targets.implication in STRICT and len(targets) <= _FEW_CLASSES
        return targets if few and isinstance(targets, Classes) else None

    @cached_property
    def _at_once(self) -> int:
        return subsets_at_once(self.granulation, self._counted) if self._counted else 0

    @cached_property
    def _sparse(self) -> SparseGranules:
        assert self._counted
        return SparseGranules(self.granulation, self._counted)

    @cached_property
    def _supports(self) -> Supports:
        assert self._counted
        return Supports(self.granulation.scales, self._counted.labels)

    def _varied(self, family: Sequence[Bits]) -> Variations | None:
        """The family as variations, if the supports settle its degrees and that is quicker."""
        pays = len(family) >= _MANY_SUBSETS or self.granulation.size >= _MANY_OBJECTS
        if self._counted and pays and not self._is_crisp(family):
            return variations(family)
        return None

    def _unions(self, varied: Variations, admitted: Flags, supports: list[Words]) -> Search[Floats]:
        admitted = admitted.transpose(0, 2, 1)
        reached = self._supports.reached(supports, np.asarray(admitted.any(axis=0)))
        return unions(self.granulation, varied, admitted, reached)

    def _record(self, whole: Distribution, family: Sequence[Bits], lowers: Floats) -> None:
        measures = map(
            Measure, separations(lowers, whole), lowers.max(axis=1).mean(axis=1).tolist()
        )
        self._measures.update(zip(map(hashable, family), measures, strict=True))

    def _progress(self) -> Progress:
        return Progress("fuzzy.progress.subsets", self.evaluations)

    def _is_crisp(self, family: Sequence[Bits]) -> bool:
        return isinstance(self.targets, Classes) and not union(family) & self.granulation.graded

    def _families(self, groups: Sequence[Sequence[Bits]]) -> Iterator[Sequence[Bits]]:
        """Runs of subsets that fit in memory, and share enough to gain from going together."""
        stack = list(reversed(groups))
        while stack:
            family = stack.pop()
            fits = len(family) * self.targets.members.size <= _HELD
            singly = self._counted and self.granulation.size >= _MANY_OBJECTS
            alike = not singly and (common(family) & self.granulation.graded).bit_count() > 1
            if len(family) == 1 or (
                fits and (alike or self._is_crisp(family) or self._varied(family))
            ):
                yield family
            else:
                stack += halves(family)

    def _lowers(self, family: Sequence[Bits]) -> Search[Floats]:
        if self._whole is not None and list(family) == [self.all]:
            return self._whole[None]
        targets = self.targets
        self.evaluations += len(family)
        if varied := self._varied(family):
            counts, supports = yield from self._supports.counts(varied)
            flags = [
                targets.in_lower(shares(counts[some]))
                for some in parts(len(counts), targets.members.size)
            ]
            return (yield from self._unions(varied, np.concatenate(flags), supports))
        lowers: list[Distribution] = []
        if isinstance(targets, Classes) and self._is_crisp(family):
            for first, blocks in self.granulation.partitions(family):
                admitted = targets.in_lower(targets.shares(blocks, len(first)))
                lowers.append(admitted[blocks].T.astype(np.float64))
                yield Progress("fuzzy.progress.counting", len(lowers), len(family))
        else:
            joined = [Unions(targets) for _ in family]
            for tile in self.granulation.tiles(family, targets):
                degrees = targets.inclusion(tile.distances, tile.columns)
                joined[tile.subset].join(tile, targets.in_lower(degrees))
                yield tile.progress
            lowers += [each.result() for each in joined]
        return np.array(lowers)

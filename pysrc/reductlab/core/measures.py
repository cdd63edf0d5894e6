"""The measures that clauses, a relation or a test give by themselves."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import log2
from operator import add, and_
from typing import Protocol

from reductlab.core.bits import Bits, common, full, members, pick, transpose, union
from reductlab.core.greedy import Measure
from reductlab.core.known_subsets import KnownSubsets
from reductlab.core.search import Progress, Search


class Rivalry(Protocol):
    """What a measure needs of a `PairCriterion`."""

    mutual: bool

    @property
    def objects(self) -> Sequence[str]: ...
    def granules(self, x: int) -> Sequence[Bits]: ...
    def rivals(self, x: int) -> Bits: ...
    def positive(self) -> Bits: ...


class ClausesLeft(Measure):
    """How many clauses a set does not meet. A set of clauses is a bit set of their positions."""

    wording = "greedy.measure.clauses"
    counts = True

    def __init__(self, clauses: Sequence[Bits], width: int) -> None:
        self.clauses = clauses
        self.hits = transpose(clauses, width)

    def unmet(self, chosen: Bits) -> Bits:
        return full(len(self.clauses)) ^ union(self.hits[index] for index in members(chosen))

    def find_enough(self, chosen: Bits) -> Search[bool]:
        yield from ()
        return not self.unmet(chosen)

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        yield Progress("common.progress.sets", 0)
        shared = common(sets)
        unmet = self.unmet(shared)
        return [(unmet & ~union(pick(self.hits, each ^ shared))).bit_count() for each in sets]


class Computed(Measure):
    """Any function of a set, of which more is better."""

    higher_is_better = True

    def __init__(self, name: str, value: Callable[[Bits], float]) -> None:
        self.wording, self._value = f"greedy.measure.{name}", value

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        scores: list[float] = []
        for each in sets:
            yield Progress("criterion.progress.subsets", len(scores), len(sets))
            scores.append(float(self._value(each)))
        return scores


class _OfRivals(Measure):
    """A sum over the objects that a set leaves with a rival in their granule."""

    def __init__(self, criterion: Rivalry) -> None:
        self.criterion = criterion
        self.size = len(criterion.objects)
        self._unsettled = KnownSubsets[Sequence[int]](range(self.size))
        """The objects that a shared set left with a rival."""

    def _rows(self, shared: Bits) -> Iterator[tuple[int, Bits, Bits, Sequence[Bits]]]:
        """Each object that may matter, its granule, the rivals in that, and its `granules`."""
        unsettled, everyone = [], full(self.size)
        for x in self._unsettled.nearest(shared)[1]:
            granules = self.criterion.granules(x)
            granule = reduce(and_, pick(granules, shared), everyone)
            if confused := granule & self.criterion.rivals(x):
                unsettled.append(x)
            yield x, granule, confused, granules
        self._unsettled.keep(shared, unsettled)

    def _progress(self, x: int) -> Progress:
        return Progress("criterion.progress.objects", x, self.size)


def _apart(sets: Sequence[Bits]) -> tuple[Bits, list[list[int]]]:
    """What the sets share, and the further attributes of each."""
    shared = common(sets)
    return shared, [members(each ^ shared) for each in sets]


def _narrowed(objects: Bits, granules: Sequence[Bits], extras: Sequence[list[int]]) -> list[Bits]:
    """For each set's further attributes, the objects that lie in their granules too."""
    return [
        objects & granules[extra[0]]
        if len(extra) == 1
        else reduce(and_, map(granules.__getitem__, extra), objects)
        for extra in extras
    ]


class CellsLeft(_OfRivals):
    """How many cells of the discernibility matrix a set does not meet."""

    wording = "greedy.measure.cells"
    counts = True

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        counts, (shared, extras) = [0] * len(sets), _apart(sets)
        for x, _, confused, granules in self._rows(shared):
            yield self._progress(x)
            if confused and (discernible := confused ^ reduce(and_, granules, confused)):
                left = _narrowed(discernible, granules, extras)
                counts = list(map(add, counts, map(int.bit_count, left)))
        return list(counts)


class Dependency(_OfRivals):
    """γ: the share of the objects that a set tells from all their rivals."""

    wording = "greedy.measure.dependency"
    higher_is_better = True

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        spoilt, (shared, extras) = [0] * len(sets), _apart(sets)
        for x, _, confused, granules in self._rows(shared):
            yield self._progress(x)
            own, mutual = 1 << x, self.criterion.mutual
            for index, left in enumerate(_narrowed(confused, granules, extras) if confused else ()):
                if left:
                    spoilt[index] |= own | left if mutual else own
        positive = self.criterion.positive()
        return [(positive & ~each).bit_count() / self.size for each in spoilt]


class Entropy(_OfRivals):
    """The mean of −log₂ p, where p is the share of an object's granule that is not its rival."""

    wording = "greedy.measure.entropy"

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        sums, (shared, extras) = [0.0] * len(sets), _apart(sets)
        for x, whole, rivals, granules in self._rows(shared):
            yield self._progress(x)
            for index, granule in enumerate(_narrowed(whole, granules, extras) if rivals else ()):
                if confused := (granule & rivals).bit_count():
                    size = granule.bit_count() + (not granule >> x & 1)
                    sums[index] += log2(size / (size - confused))
        return [each / self.size for each in sums]

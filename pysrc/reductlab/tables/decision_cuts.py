"""Cuts that look at the decision: Fayyad and Irani's by entropy, Nguyen and Skowron's by pairs."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from decimal import Context, Decimal
from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from itertools import accumulate, chain, compress, count, pairwise, repeat
from math import log2
from operator import is_not, ne, sub
from typing import Any, NamedTuple, TypeAlias

from reductlab.core.search import Progress, Search
from reductlab.tables.cells import exact_reader
from reductlab.tables.column import Column

WIDE = Context(prec=60)
ROUNDING = 1e-9
"""Entropies that are closer than this count as equal."""
_GAP = -1
_REPEATS = 4


class RankedColumn:
    """A numeric column's values in ascending order. Cut k lies between values k − 1 and k."""

    def __init__(self, column: Column) -> None:
        self.name, self._texts = column.name, column.values
        repeated = len(column.values) > _REPEATS * len(column.present)
        objects, numbers, places = (_by_spelling if repeated else _one_by_one)(column)
        self.objects = objects
        """Those that have a value, in its order."""
        rises = compress(places, map(ne, numbers, chain([None], numbers)))
        self.starts = array("i", chain(rises, [len(objects)]))
        """For each value, how many objects lie below it. The last is the number of them all."""
        self.all_ranks = range(len(self.starts) - 1)

    def value(self, rank: int) -> str:
        return self._texts[self.objects[self.starts[rank]]]

    @cached_property
    def values(self) -> list[str]:
        return list(map(self.value, self.all_ranks))

    @cached_property
    def ranks(self) -> Sequence[int]:
        """For each object, the position of its value."""
        ranks = array("i", [_GAP]) * len(self._texts)
        for rank, (start, stop) in enumerate(pairwise(self.starts)):
            for x in self.objects[start:stop]:
                ranks[x] = rank
        return ranks

    def number(self, rank: int) -> Decimal:
        return Decimal(self.value(rank))

    def midpoint(self, cut: int) -> Decimal:
        return WIDE.divide(WIDE.add(self.number(cut - 1), self.number(cut)), 2)


_Sorted: TypeAlias = tuple[Sequence[int], Sequence[object], Iterable[int]]
"""Objects in the order of their numbers; those numbers; and where the objects of each begin."""


def _by_spelling(column: Column) -> _Sorted:
    number = exact_reader(column.present)
    holders: dict[str, list[int]] = defaultdict(list)
    for x, text in enumerate(column.values):
        holders[text].append(x)
    spellings = sorted(column.present, key=number)
    runs = list(map(holders.__getitem__, spellings))
    places = accumulate(map(len, runs), initial=0)
    return array("i", chain.from_iterable(runs)), list(map(number, spellings)), places


def _one_by_one(column: Column) -> _Sorted:
    """Where values seldom repeat, a list for each would cost more than it saves."""
    number, gaps = exact_reader(column.present), column.missing
    numbers: list[Any] = [None if text in gaps else number(text) for text in column.values]
    known = compress(count(), map(is_not, numbers, repeat(None)))
    objects = array("i", sorted(known, key=numbers.__getitem__))
    return objects, list(map(numbers.__getitem__, objects)), count()


class EntropySplit(NamedTuple):
    """A cut among the values of `ranks`, with the objects of each decision on its two sides."""

    ranks: range
    cut: int
    below: Counter[int]
    above: Counter[int]

    @property
    def size(self) -> int:
        return self.below.total() + self.above.total()

    @property
    def before(self) -> float:
        return entropy(self.below + self.above)

    @property
    def after(self) -> float:
        return sum(side.total() * entropy(side) for side in (self.below, self.above)) / self.size

    @property
    def gain(self) -> float:
        return self.before - self.after

    @property
    def pairs(self) -> int:
        """How many pairs of objects with different decisions it separates."""
        return sum(n * (self.above.total() - self.above[d]) for d, n in self.below.items())

    @property
    def cost(self) -> float:
        """The bits per object that it takes to say where the cut is and what lies beside it."""
        classes = len(self.below + self.above)
        codes = sum(len(side) * entropy(side) for side in (self.below, self.above))
        return (
            log2(self.size - 1) + log2(3**classes - 2) - classes * self.before + codes
        ) / self.size

    @property
    def pays(self) -> bool:
        return self.gain > self.cost


class RankedDecisions:
    """The objects' decisions in the order of a column's values. Gaps are left out."""

    def __init__(self, column: RankedColumn, decisions: Sequence[int]) -> None:
        self._starts, self._all_ranks = column.starts, column.all_ranks
        self._decisions = list(map(decisions.__getitem__, column.objects))
        self._objects = len(decisions)

    def splits(self) -> Iterator[EntropySplit]:
        """Each that is tried, and after one that pays those of its lower and its upper part."""
        stack = [self._all_ranks]
        while stack:
            ranks = stack.pop()
            if len(ranks) < 2 or len(set(self._among(ranks.start, ranks.stop))) < 2:
                continue
            entropies = self.entropies(ranks)
            as_good = (min(entropies) + ROUNDING).__ge__
            split = self.split_at(ranks, next(compress(ranks[1:], map(as_good, entropies))))
            yield split
            if split.pays:
                stack += [range(split.cut, ranks.stop), range(ranks.start, split.cut)]

    def split_at(self, ranks: range, cut: int) -> EntropySplit:
        below, above = self._among(ranks.start, cut), self._among(cut, ranks.stop)
        return EntropySplit(ranks, cut, Counter(below), Counter(above))

    def entropies(self, ranks: range) -> list[float]:
        """For each cut between these values, the mean entropy of the decision on its two sides."""
        decisions, first = self._among(ranks.start, ranks.stop), self._starts[ranks.start]
        size, weight = len(decisions), _weights(self._objects)
        classes = Counter(decisions)
        # What each object of a class changes, in turn, as the cut passes it.
        changes = {}
        for decision, members in classes.items():
            rises = list(map(sub, weight[1 : members + 1], weight))
            changes[decision] = map(sub, rises, reversed(rises))
        passing = map(next, map(changes.__getitem__, decisions))
        sums = list(accumulate(passing, initial=sum(weight[n] for n in classes.values())))
        below = (start - first for start in self._starts[ranks.start + 1 : ranks.stop])
        return [(weight[n] + weight[size - n] - sums[n]) / size for n in below]

    def _among(self, rank: int, beyond: int) -> list[int]:
        return self._decisions[self._starts[rank] : self._starts[beyond]]


@lru_cache(maxsize=1)  # All the columns of a table need the same.
def _weights(size: int) -> list[float]:
    return [0.0, *(n * log2(n) for n in range(1, size + 1))]


def entropy(counts: Counter[Any]) -> float:
    size = counts.total()
    return sum(n / size * log2(size / n) for n in counts.values())


class SeparatingCut(NamedTuple):
    """A cut of the column at this position, with the pairs it separates of those that were left."""

    column: int
    cut: int
    separated: int
    left: int


class MixedGroups:
    """The objects that nothing has yet told from some object with another decision."""

    def __init__(self, groups: Mapping[int, Hashable], decisions: Sequence[int]) -> None:
        self._decisions = decisions
        first: dict[Hashable, int] = {}
        leaders = list(map(first.setdefault, groups.values(), groups))
        decision = decisions.__getitem__
        mixed = set(compress(leaders, map(ne, map(decision, groups), map(decision, leaders))))
        self._leader = {x: each for x, each in zip(groups, leaders, strict=True) if each in mixed}
        parts: dict[tuple[int, int], int] = {}
        self._part = {
            x: parts.setdefault((leader, decisions[x]), len(parts))
            for x, leader in self._leader.items()
        }
        """A part is the objects of one group that have one decision."""
        self._group_of = [leader for leader, _ in parts]

    @property
    def pairs(self) -> int:
        parts = list(self._part.values())
        return sum(map(self._strangers(parts).__getitem__, parts)) // 2

    def groups(self) -> list[list[int]]:
        groups = defaultdict(list)
        for x, leader in self._leader.items():
            groups[leader].append(x)
        return list(groups.values())

    def separated(self, column: RankedColumn) -> dict[int, int]:
        """The pairs that each cut separates. Only the cuts right above these objects are listed."""
        rank = column.ranks.__getitem__
        objects = sorted([x for x in self._leader if rank(x) != _GAP], key=rank)
        parts = list(map(self._part.__getitem__, objects))
        strangers, group_of = self._strangers(parts), self._group_of
        met, alike = dict.fromkeys(group_of, 0), [0] * len(group_of)
        pairs, separated = 0, {}
        # An object that the cut passes is parted from the strangers above, and rejoins those below.
        for below, part in zip(map(rank, objects), parts, strict=True):
            group = group_of[part]
            separated[below + 1] = pairs = pairs + strangers[part] - 2 * (met[group] - alike[part])
            met[group] += 1
            alike[part] += 1
        return separated

    def parted(self, column: RankedColumn, cut: int) -> "MixedGroups":
        """Objects with a gap go to a side of their own."""
        ranks = column.ranks
        sides = {x: (each, ranks[x] == _GAP, ranks[x] < cut) for x, each in self._leader.items()}
        return MixedGroups(sides, self._decisions)

    def _strangers(self, parts: Sequence[int]) -> dict[int, int]:
        """Among objects of these parts, how many share each part's group but not its decision."""
        alike, sizes = Counter(parts), Counter(map(self._group_of.__getitem__, parts))
        return {part: sizes[self._group_of[part]] - size for part, size in alike.items()}


def separating_cuts(
    columns: Sequence[RankedColumn], mixed: MixedGroups
) -> Search[list[SeparatingCut]]:
    """Always the cut that separates most of the pairs left; on a tie the first column and cut.

    A column's best cut only gets worse, so it is counted again only while it might be the best.
    """
    chosen: list[SeparatingCut] = []
    left = mixed.pairs
    queue = [(-left, position, 0, -1) for position in range(len(columns))]
    heapify(queue)
    weighed = count()
    while queue and left:
        yield Progress(
            "cuts.progress.pairs", left, part=Progress("cuts.progress.tried", next(weighed))
        )
        negated, position, cut, counted_at = heappop(queue)
        if counted_at == len(chosen):
            chosen.append(SeparatingCut(position, cut, -negated, left))
            mixed = mixed.parted(columns[position], cut)
            left = mixed.pairs
            yield Progress("cuts.progress.pairs", left)
        separated = mixed.separated(columns[position])
        if most := max(separated.values(), default=0):
            cut = next(compress(separated, map(most.__eq__, separated.values())))
            heappush(queue, (-most, position, cut, len(chosen)))
    return chosen

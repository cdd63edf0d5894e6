"""Grzymała-Busse's LEM2: rules that are grown a condition at a time until a class is covered."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from heapq import heappop, heappush
from itertools import accumulate, compress, repeat
from operator import and_, or_
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits, from_flags, from_members, full, is_subset, members, to_flags
from reductlab.core.errors import InputError
from reductlab.core.search import Progress, Search
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.intervals import Interval, intervals_between
from reductlab.rough.model.rules import Rule, RuleIndex, blank_objects, condition_values
from reductlab.tables.cuts import Points, value_count

_RULES_PER_PACKING = 64


class Condition(NamedTuple):
    """An attribute has a value, or lies on one side of a cut."""

    attribute: int
    value: str
    meeting: Bits
    let_in: Bits
    """Those that meet it, and those that may."""


class Growth(NamedTuple):
    """How one rule came about."""

    goal: Bits
    """The objects that no earlier rule covers."""
    added: Sequence[Condition]
    kept: Sequence[Condition]
    covered: Bits


class Cover(NamedTuple):
    """The rules that cover the `goal` and let in none of the `strangers`."""

    decision: int
    certain: bool
    goal: Bits
    strangers: Bits
    grown: list[Growth]
    needed: list[Growth]


def fits_lem2(data: CodedTable, using: Bits) -> bool:
    values = sum(value_count(data.columns[a]) for a in members(using))
    return len(data.rows) <= limits.LEM2_OBJECTS and values <= limits.LEM2_VALUES


class Lem2:
    def __init__(self, data: CodedTable, using: Bits, cuts: Points, tolerant: bool) -> None:
        if not fits_lem2(data, using):
            most = {"objects": limits.LEM2_OBJECTS, "values": limits.LEM2_VALUES}
            raise InputError("rules.too_large", option="method", **most)
        self.data = data
        self.index = RuleIndex(data, members(using), range(len(data.rows)), tolerant)
        self.conditions = [each for a in members(using) for each in self._conditions_on(a, cuts)]
        self.covers: list[Cover] = []

    def rules(self) -> Search[list[Rule]]:
        """Certain rules cover each lower approximation, and possible ones the rest of the class."""
        index, blank = self.index, blank_objects(self.data, self.index.attributes)
        blocks = self.data.partition(from_members(index.attributes))
        boundary, upper = yield from index.approximate(
            b for b in blocks if b[0] not in blank and (index.gaps or not self.data.is_pure(b))
        )
        outside, done = from_members(boundary), 0
        inside = index.everyone ^ outside ^ from_members(blank)
        for certain in (True, False):
            for d in range(len(self.data.classes)):
                if goal := index.classes[d] & (inside if certain else outside):
                    strangers = index.everyone ^ (index.classes[d] if certain else upper[d])
                    grown = yield from self._cover(goal, strangers, done)
                    needed = _needed(grown, goal)
                    self.covers.append(Cover(d, certain, goal, strangers, grown, needed))
                    done += goal.bit_count()
        return [self.rule(each.kept, c.decision) for c in self.covers for each in c.needed]

    def rule(self, conditions: Sequence[Condition], decision: int) -> Rule:
        """Two bounds of one attribute become one interval."""
        values: dict[int, str] = {}
        for attribute, value, _, _ in sorted(conditions):
            other = values.get(attribute)
            if isinstance(other, Interval) and isinstance(value, Interval):
                value = Interval.between(other.low or value.low, other.high or value.high)
            values[attribute] = value
        return self.index.rule(values, decision, let_in(conditions, self.index.everyone))

    def _conditions_on(self, a: int, cuts: Points) -> Iterator[Condition]:
        column, index = self.data.columns[a], self.index
        labels = enumerate(condition_values(self.data, a, cuts))
        having = {label: index.values[a][code] for code, label in labels if label != "?"}
        if (points := cuts.get(column.name)) is not None:
            *below, known = accumulate((having.get(i, 0) for i in intervals_between(points)), or_)
            having = {}
            for point, objects in zip(points, below, strict=True):
                having[Interval.between(None, point)] = objects
                having[Interval.between(point, None)] = known ^ objects
        for value, meeting in having.items():
            yield Condition(a, value, meeting, meeting | index.doubts.get(a, 0))

    def _cover(self, goal: Bits, strangers: Bits, done: int) -> Search[list[Growth]]:
        grown: list[Growth] = []
        left, uncovered = goal, _Uncovered([each.meeting for each in self.conditions], goal)
        while left:
            progress = Progress(
                "rules.progress", done + (goal ^ left).bit_count(), len(self.data.rows)
            )
            yield progress
            if grown and not len(grown) % _RULES_PER_PACKING:
                yield from uncovered.pack(progress)
            added = {k: self.conditions[k] for k in _chosen(self.conditions, uncovered, strangers)}
            kept = added
            for position in added:
                others = {k: each for k, each in kept.items() if k != position}
                kept = kept if let_in(others.values(), strangers) else others
            covered = reduce(and_, (each.meeting for each in kept.values()), goal)
            grown.append(Growth(left, list(added.values()), list(kept.values()), covered))
            left &= ~covered
            uncovered.remove(kept)
        return grown


class _Uncovered:
    """The objects that are still to be covered, and for each condition those that meet it.

    Most rules are grown when few objects are left. Numbered anew, these take short bit sets.
    """

    def __init__(self, meeting: list[Bits], objects: Bits) -> None:
        self.meeting, self.objects = meeting, objects

    def remove(self, rule: Iterable[int]) -> None:
        self.objects ^= reduce(and_, map(self.meeting.__getitem__, rule), self.objects)

    def pack(self, progress: Progress) -> Search[None]:
        if 2 * self.objects.bit_count() > self.objects.bit_length():
            return
        flags = to_flags(self.objects)
        for k, meeting in enumerate(self.meeting):
            yield progress
            self.meeting[k] = from_flags(compress(to_flags(meeting), flags))
        self.objects = full(self.objects.bit_count())


def _chosen(conditions: Sequence[Condition], goal: _Uncovered, strangers: Bits) -> Iterator[int]:
    """Until no stranger is left, the position of the condition that most of the goal meets.

    It must shut some stranger out. On a tie it is the first of those that let in the fewest.
    A condition's count only falls, so it is counted again only while it might be the best.
    """
    aim, meeting = goal.objects, goal.meeting
    queue = list(zip(repeat(-aim.bit_count()), range(len(conditions))))
    while strangers:
        most, counted = 1, []
        while queue and -queue[0][0] >= most:
            position = heappop(queue)[1]
            met = (meeting[position] & aim).bit_count()
            if met and (met < most or not is_subset(strangers, conditions[position].let_in)):
                counted.append((-met, position))
                most = max(most, met)
        tied = [position for met, position in sorted(counted) if -met == most]
        yield (best := min(tied, key=lambda k: (conditions[k].let_in & strangers).bit_count()))
        aim, strangers = aim & meeting[best], strangers & conditions[best].let_in
        for entry in counted:
            heappush(queue, entry)


def let_in(conditions: Iterable[Condition], objects: Bits) -> Bits:
    return reduce(and_, (each.let_in for each in conditions), objects)


def _needed(grown: list[Growth], goal: Bits) -> list[Growth]:
    """Without the rules that the others cover for. The last, which are the weakest, go first."""
    earlier = list(accumulate((each.covered for each in grown), or_, initial=0))[:-1]
    needed, later = [], 0
    for growth in reversed(grown):
        if not is_subset(goal, earlier.pop() | later):
            needed.append(growth)
            later |= growth.covered
    return needed[::-1]

"""Grzymała-Busse's LEM2: rules that are grown a condition at a time until a class is covered."""

from collections.abc import Iterator, Sequence
from functools import reduce
from heapq import heappop, heappush
from itertools import accumulate
from operator import and_, or_
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits, from_members, is_subset, members
from reductlab.core.errors import InputError
from reductlab.core.search import Progress, Search
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.intervals import Interval, intervals_between
from reductlab.rough.model.rules import Rule, RuleIndex, blank_objects, condition_values
from reductlab.tables.cuts import Points, value_count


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
        grown = []
        left = goal
        while left:
            yield Progress("rules.progress", done + (goal ^ left).bit_count(), len(self.data.rows))
            kept = added = list(_chosen(self.conditions, left, strangers))
            for condition in added:
                others = [each for each in kept if each is not condition]
                kept = kept if let_in(others, strangers) else others
            covered = reduce(and_, (each.meeting for each in kept), goal)
            grown.append(Growth(left, added, kept, covered))
            left &= ~covered
        return grown


def _chosen(conditions: Sequence[Condition], aim: Bits, strangers: Bits) -> Iterator[Condition]:
    """Until no stranger is left, the condition that most of the `aim` meets.

    It must shut some stranger out. On a tie it is the first of those that let in the fewest.
    A condition's count only falls, so it is counted again only while it might be the best.
    """
    queue = [(-aim.bit_count(), position) for position in range(len(conditions))]
    while strangers:
        most, counted = 1, []
        while queue and -queue[0][0] >= most:
            position = heappop(queue)[1]
            _, _, meeting, letting_in = conditions[position]
            if (met := (meeting & aim).bit_count()) and letting_in & strangers != strangers:
                counted.append((-met, position))
                most = max(most, met)
        tied = [conditions[position] for met, position in sorted(counted) if -met == most]
        yield (best := min(tied, key=lambda each: (each.let_in & strangers).bit_count()))
        aim, strangers = aim & best.meeting, strangers & best.let_in
        for entry in counted:
            heappush(queue, entry)


def let_in(conditions: Sequence[Condition], objects: Bits) -> Bits:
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

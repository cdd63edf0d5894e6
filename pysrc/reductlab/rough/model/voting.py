"""Rules vote on the decision of a new object."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cache
from operator import xor
from typing import Literal

from reductlab.core.bits import Bits, from_flags, full, members, union
from reductlab.core.search import Progress, Search
from reductlab.rough.model.coded import has_gaps
from reductlab.rough.model.index import ValueIndex
from reductlab.rough.model.intervals import Compared, Interval, IntervalIndex, intervals_between
from reductlab.rough.model.learning import Learnt
from reductlab.rough.model.rules import Rule, meets
from reductlab.tables import ReadOptions, Table, TableSource
from reductlab.tables.cells import is_number
from reductlab.tables.cuts import with_intervals
from reductlab.tables.new_objects import read_new_objects, spelt_as

_OBJECTS_PER_TICK = 64


@dataclass(frozen=True, slots=True)
class Prediction:
    """The decision for a new object, and the rules that voted on it.

    Attributes:
        object: The object's name.
        decision: The value with the most votes. Those of several columns are joined by commas.
        match: `full` if the object meets all the conditions of the voters; `partial` if no rule
            matches, so that those vote that miss the fewest; `none` if it meets no condition of
            any rule, and gets the most frequent decision.
        voters: The rules that voted, each with its `weight`. Under dominance a rule votes for
            every decision in its union.
        actual: The decision that the object came with, if any.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> [new] = DecisionTable(example("flu").table).predict({"fever": ["high"]}, using="fever")
        >>> new.decision, new.match, new.votes, new.rules
        ('yes', 'full', {'yes': Fraction(2, 1)}, (<Rule fever=high → flu=yes: 2 of 2>,))
    """

    object: str
    decision: str
    match: Literal["full", "partial", "none"]
    voters: tuple[Rule, ...]
    actual: str | None
    _ballots: "_Ballots" = field(repr=False, compare=False)

    @property
    def rules(self) -> tuple[Rule, ...]:
        """The rules that decided: the voters for the decision."""
        return tuple(rule for rule in self.voters if self.decision in self._ballots.of(rule))

    @property
    def votes(self) -> dict[str, Fraction]:
        """For each decision that has a voter, the sum of their weights."""
        return self._ballots.count(self.voters)


def decision_of(rule: Rule) -> str:
    return ", ".join(rule.decision.values())


def concludes_union(rule: Rule) -> bool:
    return any(isinstance(value, Compared) for value in rule.decision.values())


class _Ballots:
    """How votes are cast and counted, among a table's decisions with the most frequent first."""

    def __init__(self, decisions: Sequence[str]) -> None:
        self._rank = {decision: rank for rank, decision in enumerate(decisions)}

    def of(self, rule: Rule) -> list[str]:
        match list(rule.decision.values()):
            case [Compared() as conclusion]:
                return list(filter(conclusion.holds, self._rank))
        return [decision_of(rule)]

    def count(self, voters: Sequence[Rule]) -> dict[str, Fraction]:
        """By support alone, a broad possible rule would win where it is nearly always wrong."""
        votes: dict[str, Fraction] = {}
        for rule in voters:
            for decision in self.of(rule):
                votes[decision] = votes.get(decision, 0) + rule.weight
        return votes

    def winner(self, voters: Sequence[Rule]) -> str:
        """What is only known to be at least good is taken for good, and not for excellent."""
        if len(named := {decision for rule in voters for decision in self.of(rule)}) == 1:
            return named.pop()
        votes = self.count(voters)
        bounds = {v.value for r in voters for v in r.decision.values() if isinstance(v, Compared)}
        return min(
            votes or self._rank, key=lambda d: (-votes.get(d, 0), d not in bounds, self._rank[d])
        )


def accuracy_of(predictions: Sequence[Prediction]) -> Fraction | None:
    """The share that is right among the objects that came with a decision, if any did."""
    right = [each.decision == each.actual for each in predictions if each.actual is not None]
    return Fraction(sum(right), len(right)) if right else None


class Classifier:
    """A set of rules is a bit set here. A gap or an unseen value meets no condition."""

    def __init__(self, learnt: Learnt) -> None:
        self.learnt = learnt
        rules, data = learnt.rules, learnt.data
        asked = {name for rule in rules for name in rule.conditions}
        self.attributes = [name for name in learnt.using if name in asked]
        self._asking, self._meeting = cache(self._rules_asking), cache(self._rules_met)
        self._everyone = full(len(rules))
        by_size = sorted(range(len(data.classes)), key=lambda d: -len(data.classes[d]))
        self._ballots = _Ballots(list(map(data.decision_text, by_size)))

    def read(self, source: TableSource, reading: ReadOptions) -> Table:
        return read_new_objects(source, self.learnt.cutting.table, self.attributes, reading)

    def predict(self, new: Table) -> Search[list[Prediction]]:
        """For a table as `read` gives it."""
        asking: list[Bits] = []
        met = []
        for name in self.attributes:
            yield Progress("criterion.progress.preparing", len(asking), len(self.attributes))
            asking.append(self._asking(name))
            met.append(map(self._meeting(name), self.values(new, name)))
        predictions = []
        for x, (name, actual, *row) in enumerate(
            zip(new.objects, self._actual(new), *met, strict=True)
        ):
            if not x % _OBJECTS_PER_TICK:
                yield Progress("predict.progress.objects", x, len(new.objects))
            predictions.append(self._vote(name, asking, row, actual))
        return predictions

    def values(self, new: Table, name: str) -> Sequence[str]:
        """A new column in the table's own spellings, with ? for a gap, unless cut."""
        known, column = self.learnt.cutting.table.column(name), new.column(name)
        if name in self.learnt.cuts:  # where only the size of a number counts
            return column.values
        values = spelt_as(known, column)
        if known.missing_count and not has_gaps(known):  # A blank beside crosses says no.
            return [
                value if typed else "" for typed, value in zip(column.values, values, strict=True)
            ]
        return values

    def takes_new_values(self, name: str) -> bool:
        """Whether a value that the table lacks can meet a condition on this attribute."""
        relation = self.learnt.relation
        if relation is None or name in self.learnt.cuts:
            return name in self.learnt.cuts
        return relation.name == "covering" or self.learnt.data.table.column(name).is_numeric

    def unseen(self, new: Table) -> dict[str, list[str]]:
        """The new objects' values that meet no condition, since no object of the table has them."""
        found = {}
        for name in self.attributes:
            if not self.takes_new_values(name):
                known = {"", "?", *self.learnt.data.table.column(name).coding[1]}
                found[name] = [v for v in dict.fromkeys(self.values(new, name)) if v not in known]
        return {name: values for name, values in found.items() if values}

    def _vote(
        self, name: str, asking: Sequence[Bits], met: Sequence[Bits], actual: str | None
    ) -> Prediction:
        """For each attribute: the rules with a condition on it, and those where it is met."""
        missed = list(map(xor, asking, met))
        match: Literal["full", "partial"] = "full"
        if not (voters := self._everyone ^ union(missed)):
            match, voters = "partial", _in_fewest(union(met), missed)
        rules = tuple([self.learnt.rules[position] for position in members(voters)])
        winner = self._ballots.winner(rules)
        return Prediction(name, winner, match if rules else "none", rules, actual, self._ballots)

    def _rules_asking(self, name: str) -> Bits:
        return from_flags([name in rule.conditions for rule in self.learnt.rules])

    def _rules_met(self, name: str) -> Callable[[str], Bits]:
        """From a value of the attribute to the rules whose condition on it the value meets."""
        conditions = [rule.conditions.get(name) for rule in self.learnt.rules]
        relation, ends = self.learnt.relation, self.learnt.cuts.get(name)
        as_words = relation and ends is not None  # as a granule takes the intervals of a cut
        if not as_words and all(isinstance(each, Interval | None) for each in conditions):
            return IntervalIndex(conditions).holding
        numbers: dict[str | None, int] = {}
        rules = ValueIndex([numbers.setdefault(each, len(numbers)) for each in conditions])
        if not relation:
            return lambda value: rules[numbers[value]] if value in numbers else 0

        @cache
        def met_by(label: str) -> Bits:
            return union(rules[n] for c, n in numbers.items() if c is not None and meets(label, c))

        if ends is None:
            return lambda value: 0 if value == "?" else met_by(value or "?")
        points, intervals = list(map(Decimal, ends)), intervals_between(ends)
        return lambda v: met_by(intervals[bisect_right(points, Decimal(v))]) if is_number(v) else 0

    def _actual(self, new: Table) -> Iterator[str | None]:
        names = self.learnt.data.decision_names
        cuts = {name: points for name, points in self.learnt.cuts.items() if name in names}
        cut, own = with_intervals(new, cuts), self.learnt.data.table
        rows = zip(*(spelt_as(own.column(n), cut.column(n)) for n in names), strict=True)
        return (None if "?" in row else ", ".join(row) for row in rows)


def _in_fewest(rules: Bits, sets: Sequence[Bits]) -> Bits:
    """Those of the rules that are in the fewest of the sets."""
    digits: list[Bits] = []  # Set k holds the rules whose count has binary digit k.
    for carry in sets:
        for place, digit in enumerate(digits):
            digits[place], carry = digit ^ carry, digit & carry
        if carry:
            digits.append(carry)
    for digit in reversed(digits):
        rules = rules & ~digit or rules
    return rules

"""A decision rule, and the bit sets in which rules are tried out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce
from operator import and_
from typing import NamedTuple

from reductlab.core.bits import Bits, from_flags, full, is_subset
from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import Group
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.index import Remembered, ValueIndex
from reductlab.rough.model.intervals import Compared, Interval, intervals_between
from reductlab.tables import Table
from reductlab.tables.cells import is_number
from reductlab.tables.cuts import Points

_BLOCKS_PER_TICK = 256


@dataclass(frozen=True, slots=True)
class Rule:
    """If an object has all the `conditions`, then (certainly, or possibly) the `decision`.

    Attributes:
        conditions: For each of some conditions a value, an interval such as `[2.5, 7)`, or under
            dominance a comparison such as `≥ good`.
        decision: A value for each decision column.
        support: How many objects match the conditions and have the decision.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> rule = DecisionTable(example("flu").table).rules()[1]
        >>> rule.conditions, rule.decision
        ({'fever': 'high'}, {'flu': 'yes'})
        >>> rule.certain, rule.confidence, rule.coverage, rule.weight
        (True, Fraction(1, 1), Fraction(1, 2), Fraction(2, 1))
    """

    conditions: dict[str, str]
    decision: dict[str, str]
    support: int
    matching: int
    """The support, and the objects with other decisions that match or, having gaps, may."""
    deciding: int
    """How many objects have the decision."""

    @property
    def certain(self) -> bool:
        """Whether every object that matches has the decision."""
        return self.support == self.matching

    @property
    def confidence(self) -> Fraction:
        """The share of the matching objects that has the decision."""
        return Fraction(self.support, self.matching)

    @property
    def coverage(self) -> Fraction:
        """The share of the objects with the decision that matches."""
        return Fraction(self.support, self.deciding)

    @property
    def weight(self) -> Fraction:
        """Its votes on a new object: the support times the confidence."""
        return Fraction(self.support**2, self.matching)

    def __repr__(self) -> str:
        left, right = (
            " ∧ ".join(f"{a}{' ' if isinstance(v, Compared) else '='}{v}" for a, v in side.items())
            for side in (self.conditions, self.decision)
        )
        return f"<Rule {left or '⊤'} → {right}: {self.support} of {self.matching}>"


class RuleIndex:
    """Some objects of a table, with bit sets of their positions in `objects`.

    A gap is never a condition and never supports a rule. If `tolerant`, it may hide any value, so
    an object of another class that may match counts against a rule.
    """

    def __init__(
        self, data: CodedTable, attributes: Sequence[int], objects: Sequence[int], tolerant: bool
    ) -> None:
        self.data = data
        self.objects = objects
        self.attributes = attributes
        self.everyone = full(len(objects))
        self.classes = ValueIndex(list(map(data.decisions.__getitem__, objects))).lookup()
        self.values: dict[int, Sequence[Bits] | ValueIndex] = {}
        self.gaps: dict[int, Bits] = {}
        for a in attributes:
            codes = list(map(data.columns[a].coding[0].__getitem__, objects))
            self.values[a] = ValueIndex(codes).lookup()
            if (gap := data.gaps[a]) is not None:
                self.gaps[a] = from_flags(map(gap.__eq__, codes))  # A shard may have none.
        self.doubts = self.gaps if tolerant else {}
        """For an attribute, the objects that may meet any condition on it."""
        bits = len(objects) * len(self.gaps)
        self._holders = [
            (a, Remembered(partial(self._let_in, a), bits) if a in self.gaps else self.values[a])
            for a in attributes
        ]

    def holders(self, x: int) -> list[Bits]:
        """For each attribute, the objects that a condition on x's value lets in."""
        row = self.data.rows[x]
        return [holders[row[a]] for a, holders in self._holders]

    def _let_in(self, attribute: int, value: int) -> Bits:
        if value == self.data.gaps[attribute]:
            return self.everyone
        return self.values[attribute][value] | self.doubts.get(attribute, 0)

    def equals(self, x: int, attributes: Iterable[int]) -> Bits:
        """The objects that have x's values, and its gaps, in these attributes."""
        row = self.data.rows[x]
        return reduce(and_, [self.values[a][row[a]] for a in attributes], self.everyone)

    def approximate(self, blocks: Iterable[Group]) -> "Search[Approximations]":
        """Only the blocks that are given can be found to be mixed."""
        found, decisions = Approximations(set(), {}), self.data.decisions
        for done, block in enumerate(blocks):
            if not done % _BLOCKS_PER_TICK:
                yield Progress("rough.progress.rows", block[0], len(decisions))
            granule = reduce(and_, self.holders(block[0]), self.everyone)
            if not is_subset(granule, self.classes[decisions[block[0]]]):
                found.boundary.update(block)
                for d in {decisions[x] for x in block}:
                    found.upper[d] = found.upper.get(d, self.classes[d]) | granule
        return found

    def rule(self, conditions: Mapping[int, str], decision: int, let_in: Bits) -> Rule:
        """The rule that lets in these objects."""
        data, deciding = self.data, self.classes[decision]
        inside = let_in & deciding
        against = (let_in ^ inside).bit_count()
        for a in conditions.keys() & self.doubts.keys():
            inside ^= inside & self.doubts[a]
        support = inside.bit_count()
        left = {data.attributes.names[a]: value for a, value in conditions.items()}
        right = dict(zip(data.decision_names, data.decision_values[decision], strict=True))
        return Rule(left, right, support, support + against, len(data.classes[decision]))


def blank_objects(data: CodedTable, attributes: Sequence[int]) -> set[int]:
    """Those with nothing but gaps. The only rule that could cover one matches every object."""
    if not attributes or any(data.gaps[a] is None for a in attributes):
        return set()
    blank: Iterable[int] = range(len(data.rows))
    for a in attributes:
        codes, gap = data.columns[a].coding[0], data.gaps[a]
        blank = [x for x in blank if codes[x] == gap]
    return set(blank)


def condition_values(data: CodedTable, attribute: int, cuts: Points) -> list[str]:
    """What a rule says for each of an attribute's codes. A blank beside crosses is no gap."""
    column = data.columns[attribute]
    spelt: dict[str, str] = {} if data.gaps[attribute] is not None else {"?": ""}
    if column.name in cuts:
        spelt |= {each: each for each in intervals_between(cuts[column.name])}
    return [spelt.get(label, label) for label in column.coding[1]]


def matching_objects(table: Table, rule: Rule) -> list[int]:
    """The objects that meet all of a rule's conditions, in a table whose numbers are not cut."""
    objects = list(range(len(table.objects)))
    for name, value in rule.conditions.items():
        codes, labels = table.column(name).coding
        met = [meets(label, value) for label in labels]
        objects = [x for x in objects if met[codes[x]]]
    return objects


def meets(label: str, condition: str) -> bool:
    if isinstance(condition, Interval):
        return is_number(label) and condition.holds(label)
    return (
        condition.holds(label) if isinstance(condition, Compared) else label == (condition or "?")
    )


class Approximations(NamedTuple):
    boundary: set[int]
    """The objects that have no certain rule."""
    upper: dict[int, Bits]
    """For each class with such objects, its own objects and those that their values let in."""

"""Decision rules, one for each decision in each block of U/B, less the conditions that can go."""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import accumulate, count
from operator import and_
from typing import NamedTuple

from reductlab.core.bits import Bits, full, members
from reductlab.core.search import Progress, Search
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.index import ValueIndex


@dataclass(frozen=True, slots=True)
class Rule:
    """If an object has all the `conditions`, then (certainly, or possibly) the `decision`.

    Attributes:
        conditions: A value for each of some conditions.
        decision: A value for each decision column.
        support: How many objects match the conditions and have the decision.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> rule = DecisionTable(example("flu").table).rules()[1]
        >>> rule.conditions, rule.decision
        ({'fever': 'high'}, {'flu': 'yes'})
        >>> rule.certain, rule.confidence, rule.coverage
        (True, Fraction(1, 1), Fraction(1, 2))
    """

    conditions: dict[str, str]
    decision: dict[str, str]
    support: int
    matching: int
    """How many objects match the conditions."""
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

    def __repr__(self) -> str:
        left, right = (
            " ∧ ".join(f"{name}={value}" for name, value in side.items())
            for side in (self.conditions, self.decision)
        )
        return f"<Rule {left or '⊤'} → {right}: {self.support} of {self.matching}>"


def decision_rules(data: CodedTable, using: Bits) -> Search[list[Rule]]:
    """The certain rules and then the possible ones, each in the order of their first blocks.

    The objects that match a certain rule lie in its decision's lower approximation by `using`, and
    those that match a possible rule in the upper one.
    """
    attributes, names = members(using), data.attributes.names
    columns = [ValueIndex(data.columns[a].coding[0]).lookup() for a in attributes]
    classes, everyone = ValueIndex(data.decisions), full(len(data.rows))

    def holders(x: int) -> list[Bits]:
        return [column[data.rows[x][a]] for a, column in zip(attributes, columns, strict=True)]

    meeting = _blocks_meeting(data, using)
    total, done = sum(map(len, meeting)), count()
    found: list[tuple[_Seed, int, Rule]] = []
    for d, seeds in enumerate(meeting):
        deciding = upper = classes[d]
        for seed in seeds:
            if seed.mixed:
                upper |= reduce(and_, holders(seed.first), everyone)
        # What matches is a union of blocks, so inside the class is inside its lower approximation.
        strangers = {False: everyone ^ deciding, True: everyone ^ upper}
        decision = dict(zip(data.decision_names, data.decision_values[d], strict=True))
        seen = set()
        for seed in seeds:
            yield Progress("rough.progress.rules", next(done), total)
            kept, matching = _needed(holders(seed.first), strangers[seed.mixed], everyone)
            conditions = {names[attributes[k]]: data.value(seed.first, attributes[k]) for k in kept}
            if (key := tuple(conditions.items())) not in seen:
                seen.add(key)
                matched = matching.bit_count()
                support = (matching & deciding).bit_count() if seed.mixed else matched
                rule = Rule(conditions, dict(decision), support, matched, len(data.classes[d]))
                found.append((seed, d, rule))
    return [rule for _, _, rule in sorted(found)]


class _Seed(NamedTuple):
    """A block that a rule starts from: whether its decisions differ, and its first object."""

    mixed: bool
    first: int


def _blocks_meeting(data: CodedTable, using: Bits) -> list[list[_Seed]]:
    """For each decision, the blocks in its upper approximation."""
    meeting: list[list[_Seed]] = [[] for _ in data.classes]
    for block in data.partition(using):
        decisions = {data.decisions[x] for x in block}
        for d in decisions:
            meeting[d].append(_Seed(len(decisions) > 1, block[0]))
    return meeting


def _needed(holders: list[Bits], strangers: Bits, everyone: Bits) -> tuple[list[int], Bits]:
    """The conditions that cannot go without letting a stranger in, and the objects they match."""
    strangers_after = list(accumulate(reversed(holders[1:]), and_, initial=strangers))
    kept, matching = [], everyone
    for position, holding in enumerate(holders):
        if matching & strangers_after.pop():
            kept.append(position)
            matching &= holding
    return kept, matching

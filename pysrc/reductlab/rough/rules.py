"""Decision rules, one from each block of U/B, with their superfluous conditions dropped."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import and_

from reductlab.bits import Bits, full, members, union
from reductlab.rough.coded import Coded
from reductlab.rough.index import ValueIndex
from reductlab.search import Progress, Search


@dataclass(frozen=True, slots=True)
class Rule:
    """If an object has all the `conditions`, then (certainly, or possibly) the `decision`."""

    conditions: dict[str, str]
    decision: dict[str, str]
    support: int
    matching: int
    """How many objects match the conditions."""
    deciding: int
    """How many objects have the decision."""

    @property
    def certain(self) -> bool:
        return self.support == self.matching

    @property
    def confidence(self) -> Fraction:
        return Fraction(self.support, self.matching)

    @property
    def coverage(self) -> Fraction:
        return Fraction(self.support, self.deciding)

    def __repr__(self) -> str:
        left, right = (
            " ∧ ".join(f"{name}={value}" for name, value in side.items())
            for side in (self.conditions, self.decision)
        )
        return f"<Rule {left or '⊤'} → {right}: {self.support} of {self.matching}>"


def decision_rules(data: Coded, using: Bits) -> Search[list[Rule]]:
    """The certain rules and then the possible ones, each in the order of their first blocks."""
    attributes, names = members(using), data.attributes.names
    columns = [ValueIndex(data.columns[a].coding[0]).lookup() for a in attributes]
    classes = ValueIndex(data.decisions)
    sizes = Counter(data.decisions)
    everyone = full(len(data.rows))
    blocks = data.partition(using)
    seen = set()
    rules = []
    for done, block in enumerate(blocks):
        yield Progress("rough.progress.rules", done, len(blocks))
        x = block[0]
        decisions = sorted({data.decisions[y] for y in block})
        holders = [column[data.rows[x][a]] for a, column in zip(attributes, columns, strict=True)]
        strangers = everyone ^ union(map(classes.__getitem__, decisions))
        kept, matching = _needed(holders, strangers, everyone)
        conditions = {names[attributes[k]]: data.value(x, attributes[k]) for k in kept}
        if (key := tuple(conditions.items())) in seen:
            continue
        seen.add(key)
        count = matching.bit_count()
        for d in decisions:
            support = count if len(decisions) == 1 else (matching & classes[d]).bit_count()
            decision = dict(zip(data.decision_names, data.decision_values[d], strict=True))
            rules.append(Rule(dict(conditions), decision, support, count, sizes[d]))
    return sorted(rules, key=lambda rule: not rule.certain)


def _needed(holders: list[Bits], strangers: Bits, everyone: Bits) -> tuple[list[int], Bits]:
    """The conditions that cannot go without letting a stranger in, and the objects they match."""
    strangers_after = list(accumulate(reversed(holders[1:]), and_, initial=strangers))
    kept, matching = [], everyone
    for position, holding in enumerate(holders):
        if matching & strangers_after.pop():
            kept.append(position)
            matching &= holding
    return kept, matching

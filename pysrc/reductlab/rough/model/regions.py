"""Approximations, the positive region, and how much each attribute matters to it."""

from fractions import Fraction
from typing import NamedTuple

from reductlab.core.bits import Bits
from reductlab.core.names import Names
from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import Group
from reductlab.rough.model.coded import Coded
from reductlab.rough.model.reduction import Reduction


class Approximation(NamedTuple):
    """The three regions of a set X: surely in it, perhaps in it, and surely not."""

    lower: Names
    upper: Names
    boundary: Names
    negative: Names

    @property
    def accuracy(self) -> Fraction:
        """1 for a set that the attributes describe exactly, as they do the empty one."""
        return Fraction(len(self.lower), len(self.upper)) if self.upper else Fraction(1)


def three_regions(data: Coded, target: set[int], using: Bits) -> tuple[list[Group], ...]:
    """The blocks of U/B inside the target, across its edge, and outside it."""
    inside: list[Group] = []
    across: list[Group] = []
    outside: list[Group] = []
    for block in data.partition(using):
        if target.isdisjoint(block):
            outside.append(block)
        else:
            (inside if target.issuperset(block) else across).append(block)
    return inside, across, outside


def lower(data: Coded, decision: int) -> list[int]:
    """The lower approximation of a decision class by all of C."""
    return [x for x in data.classes[decision] if data.blocks.positive[data.block_of[x]]]


def upper(data: Coded, decision: int) -> list[int]:
    met = {data.block_of[x] for x in data.classes[decision]}
    return sorted([x for block in met for x in data.blocks.objects[block]])


def positive_region(data: Coded, using: Bits) -> list[int]:
    return sorted([x for block in data.partition(using) if data.is_pure(block) for x in block])


def losses(data: Coded) -> Search[dict[int, list[int]]]:
    """For each core attribute a, the objects of POS_C(D) that are not in POS_{C∖a}(D)."""
    blocks = data.blocks
    lost = {}
    for found in Reduction(data).separation.without_each():
        if isinstance(found, Progress):
            yield found
        else:
            attribute, mixed = found
            spoilt = [block for block in mixed.rows if blocks.positive[block]]
            lost[attribute] = sorted([x for block in spoilt for x in blocks.objects[block]])
    return lost


def significance(data: Coded) -> Search[dict[str, Fraction]]:
    """γ_C − γ_{C∖a} for each attribute a."""
    lost = yield from losses(data)
    return {
        name: Fraction(len(lost.get(attribute, ())), len(data.rows))
        for attribute, name in enumerate(data.attributes.names)
    }

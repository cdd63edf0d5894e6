"""Association rules: implications that hold for enough objects, with few enough exceptions.

Only the rules with a shortest premise and a longest conclusion are listed, as Bastide, Pasquier,
Taouil, Stumme and Lakhal propose. Every other rule has the support and confidence of one of them.
"""

from fractions import Fraction
from itertools import islice
from math import ceil
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.arguments import real_number, whole_number
from reductlab.core.bits import Bits, in_table_order
from reductlab.core.errors import InputError
from reductlab.core.hitting import check_limit
from reductlab.core.names import Names
from reductlab.core.search import Progress, Search
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.implications import Rules
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.pacing import (
    pieces,
    search_each,
    search_table_order,
    searching,
    sets_per_tick,
)
from reductlab.fca.model.premises import frequent_generators

CONFIDENCE = "0.8"

_FEW_PARTS = 200
_WRITING = "implications.progress.rules"


class Association(NamedTuple):
    """An association rule P → Q: an implication that may have exceptions.

    Attributes:
        premise: P.
        conclusion: Q, which leaves out the premise.
        support: |(P ∪ Q)*|, the number of objects with both sides.
        premise_support: |P*|, the number of objects with the premise.

    Examples:
        >>> from reductlab import Context, example
        >>> animals = Context(example("birds-mammals"))
        >>> rule = animals.associations(support=2)[0]
        >>> rule, rule.confidence
        (Association(premise=(), conclusion=('lungs',), support=4, premise_support=5), 0.8)
    """

    premise: Names
    conclusion: Names
    support: int
    premise_support: int

    @property
    def confidence(self) -> float:
        """The share of the objects with the premise that have the conclusion too."""
        return self.support / self.premise_support


def default_support(object_count: int) -> int:
    return ceil(object_count / 10)


def search_associations(
    premises: BaseContext,
    conclusions: BaseContext,
    support: int | None,
    confidence: float | str,
    limit: int | None,
) -> Search[Rules[Association]]:
    """Rules from the attributes of one context to those of another, or of the same one."""
    limit = check_limit(limit)
    if support is None:
        support = default_support(len(premises.objects))
    support = whole_number("support", support)
    if support < 1:
        raise InputError("implications.error.support", value=support)
    if not 0 < real_number("confidence", confidence) <= 1:
        raise InputError("implications.error.confidence", value=str(confidence))
    share = Fraction(str(confidence))  # through text, so that 0.8 is exactly 4 in 5
    found: dict[Bits, tuple[int, dict[Bits, int]]] = {}  # the supports of P, and of each P → Q
    count, complete = 0, True
    for done, (premise, extent) in enumerate(frequent_generators(premises.incidence, support)):
        yield searching(count, done)
        size = extent.bit_count()
        least = max(support, ceil(size * share))
        # Two more than there is room for: one may conclude nothing, and one shows that more exist.
        parts = yield from _large_parts(conclusions.incidence, extent, least, limit - count + 2)
        intents = yield from search_each(_WRITING, conclusions.incidence.intent, parts)
        known = premise if conclusions is premises else 0
        supports = {
            intent ^ known: part.bit_count() for intent, part in zip(intents, parts, strict=True)
        }
        supports.pop(0, None)
        if supports:
            found[premise] = size, supports
        count += len(supports)
        if count > limit or done >= max(limit, limits.CONCEPTS):
            complete = False
            break

    def spell(sides: tuple[Bits, Bits]) -> Association:
        (premise, conclusion), (size, supports) = sides, found[sides[0]]
        names = premises.attributes.decode(premise), conclusions.attributes.decode(conclusion)
        return Association(*names, supports[conclusion], size)

    ordered = yield from search_table_order(found)
    listed = [(premise, each) for premise in ordered for each in in_table_order(found[premise][1])]
    return Rules((yield from search_each(_WRITING, spell, listed[:limit])), complete)


def _large_parts(incidence: Incidence, objects: Bits, least: int, most: int) -> Search[list[Bits]]:
    """Up to `most` intersections of `objects` with extents that have at least `least` members."""
    parts = {objects: None}
    for column in incidence.columns:
        if (cut := objects & column).bit_count() < least or cut in parts:
            continue
        for piece in pieces(list(parts), sets_per_tick(objects)):
            for earlier in piece:
                if (part := cut & earlier).bit_count() >= least:
                    parts[part] = None
            if len(parts) >= most:
                return list(islice(parts, most))
            if len(parts) > _FEW_PARTS:
                yield Progress("fca.progress.concepts", len(parts))
    return list(parts)

"""Ganter's Next Closure, which lists the intents in lectic order, as a tree of steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from reductlab.core.bits import Bits, lowest, members
from reductlab.core.hitting import Listing, check_limit
from reductlab.core.lazy import LazySequence
from reductlab.core.search import Progress, Search
from reductlab.core.steps import LazySteps, Step
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.lattice import Concept

if TYPE_CHECKING:
    from reductlab.fca.model.context import Context


class Attempt(NamedTuple):
    """B ⊕ a: keep what B has before the attribute a, add a, and close."""

    attribute: int
    start: Bits
    closure: Bits

    @property
    def too_early(self) -> int | None:
        """An attribute before a that closing has added, which makes the attempt fail."""
        added = (self.closure ^ self.start) & (1 << self.attribute) - 1
        return lowest(added) if added else None


def attempts(incidence: Incidence, intent: Bits) -> Iterator[Attempt]:
    """From the last absent attribute backwards, up to the attempt that gives the next intent."""
    for attribute in reversed(members(incidence.all_attributes ^ intent)):
        start = intent & (1 << attribute) - 1 | 1 << attribute
        closure = incidence.close_attributes(start, incidence.extent(start))
        yield (attempt := Attempt(attribute, start, closure))
        if attempt.too_early is None:
            return


def search_lectic(incidence: Incidence, limit: int) -> Search[Listing]:
    check_limit(limit)
    intents = [incidence.intent(incidence.all_objects)]
    while intents[-1] != incidence.all_attributes and len(intents) < limit:
        yield Progress("fca.progress.concepts", len(intents))
        *_, success = attempts(incidence, intents[-1])
        intents.append(success.closure)
    return Listing(intents, complete=intents[-1] == incidence.all_attributes)


@dataclass
class NextClosure(Step):
    context: "Context"
    intents: Sequence[Bits]

    def expand(self) -> Sequence[Step]:
        return LazySteps(len(self.intents), self._step)

    def _step(self, index: int) -> Step:
        if not index:
            return FirstIntent(self.context, self.intents[0])
        return NextIntent(self.context, self.intents[index - 1], self.intents[index])


@dataclass
class FirstIntent(Step):
    context: "Context"
    intent: Bits


@dataclass
class NextIntent(Step):
    context: "Context"
    previous: Bits
    intent: Bits

    def expand(self) -> Sequence[Step]:
        tried = attempts(self.context.incidence, self.previous)
        return [TryAttribute(self.context, self.previous, attempt) for attempt in tried]


@dataclass
class TryAttribute(Step):
    context: "Context"
    previous: Bits
    attempt: Attempt


def concepts_of(context: "Context", intents: Sequence[Bits]) -> Sequence[Concept]:
    def spell(intent: Bits) -> Concept:
        extent = context.objects.decode(context.incidence.extent(intent))
        return Concept(extent, context.attributes.decode(intent))

    return LazySequence(intents, spell)

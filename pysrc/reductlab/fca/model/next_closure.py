"""Ganter's Next Closure, which lists the intents in lectic order, as a tree of steps."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from reductlab.core.bits import Bits, full, lowest, members
from reductlab.core.hitting import Listing, check_limit
from reductlab.core.lazy import LazySequence
from reductlab.core.search import Progress, Search
from reductlab.core.steps import LazySteps, Step
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.lattice import Concept

ClosureOperator: TypeAlias = Callable[[Bits], Bits]


class Attempt(NamedTuple):
    """B ⊕ a: keep what B has before the attribute a, add a, and close."""

    attribute: int
    start: Bits
    closure: Bits

    @property
    def too_early(self) -> int | None:
        """An attribute before a that closing has added, which makes the attempt fail."""
        added_before = (self.closure ^ self.start) & full(self.attribute)
        return lowest(added_before) if added_before else None


def attempts(close: ClosureOperator, everything: Bits, closed: Bits) -> Iterator[Attempt]:
    """From the last absent attribute backwards, up to the one that gives the next closed set."""
    for attribute in reversed(members(everything ^ closed)):
        before = closed & full(attribute)
        start = before | 1 << attribute
        attempt = Attempt(attribute, start, close(start))
        yield attempt
        if attempt.too_early is None:
            return


def closed_sets(close: ClosureOperator, everything: Bits) -> Iterator[Bits]:
    """The subsets of `everything` that any closure operator leaves as they are, in lectic order.

    The first is the closure of ∅. The one after B is B ⊕ a, for the last a outside B such that
    closing adds nothing before a.

    Examples:
        The sets of three elements that hold element 2 whenever they hold element 0:

        >>> close = lambda chosen: chosen | 0b100 if chosen & 0b001 else chosen
        >>> [members(closed) for closed in closed_sets(close, 0b111)]
        [[], [2], [1], [1, 2], [0, 2], [0, 1, 2]]
    """
    closed = close(0)
    yield closed
    while closed != everything:
        *_, success = attempts(close, everything, closed)
        closed = success.closure
        yield closed


def search_lectic(incidence: Incidence, limit: int) -> Search[Listing]:
    """The first `limit` intents, which are the closed sets of B ↦ B**."""
    limit = check_limit(limit)
    intents = []
    for intent in closed_sets(incidence.attribute_closure, incidence.all_attributes):
        intents.append(intent)
        if len(intents) == limit:
            break
        yield Progress("fca.progress.concepts", len(intents))
    return Listing(intents, complete=intents[-1] == incidence.all_attributes)


class NextClosure(Step):
    context: BaseContext
    intents: Sequence[Bits]

    def expand(self) -> Sequence[Step]:
        return LazySteps(len(self.intents), self._step)

    def _step(self, index: int) -> Step:
        if not index:
            return FirstIntent(self.context, self.intents[0])
        return NextIntent(self.context, self.intents[index - 1], self.intents[index])


class FirstIntent(Step):
    context: BaseContext
    intent: Bits


class NextIntent(Step):
    context: BaseContext
    previous: Bits
    intent: Bits

    def expand(self) -> Sequence[Step]:
        incidence = self.context.incidence
        tried = attempts(incidence.attribute_closure, incidence.all_attributes, self.previous)
        return [TryAttribute(self.context, self.previous, attempt) for attempt in tried]


class TryAttribute(Step):
    context: BaseContext
    previous: Bits
    attempt: Attempt


def concepts_of(context: BaseContext, intents: Sequence[Bits]) -> Sequence[Concept]:
    def spell(intent: Bits) -> Concept:
        extent = context.objects.decode(context.incidence.extent(intent))
        return Concept(extent, context.attributes.decode(intent))

    return LazySequence(intents, spell)

"""Implications between attributes: the Duquenne–Guigues basis, and decision implications."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from reductlab.core import limits
from reductlab.core.bits import Bits, from_members, in_table_order, members
from reductlab.core.hitting import check_limit
from reductlab.core.lazy import LazySequence, Listed, brief_repr
from reductlab.core.names import Names, typed_names
from reductlab.core.search import Progress, Search
from reductlab.fca.model.basis import pseudo_intents
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.premises import minimal_premises

if TYPE_CHECKING:
    from reductlab.fca.model.context import Context

T = TypeVar("T")


class Implication(NamedTuple):
    """The conclusion leaves out the premise. `support` counts the objects with the premise."""

    premise: Names
    conclusion: Names
    support: int = 0


@dataclass(frozen=True)
class Rules(Listed[T]):
    """Rules, the shortest premises first. If a limit stopped the search, each is still right."""

    rules: Sequence[T]
    complete: bool

    @property
    def _listed(self) -> Sequence[T]:
        return self.rules

    def __repr__(self) -> str:
        return f"Rules({brief_repr(self.rules)}, complete={self.complete})"


def firings(attributes: Iterable[str], implications: Iterable[Implication]) -> list[Implication]:
    """The implications that add something when a set is closed under them, in that order."""
    known, waiting, fired = set(attributes), list(implications), []
    while ready := [each for each in waiting if known.issuperset(each.premise)]:
        waiting = [each for each in waiting if not known.issuperset(each.premise)]
        for implication in ready:
            if not known.issuperset(implication.conclusion):
                known.update(implication.conclusion)
                fired.append(implication)
    return fired


def closure(attributes: Iterable[str], implications: Iterable[Implication]) -> frozenset[str]:
    """The smallest set around these attributes that respects all the implications."""
    implications = list(implications)
    known = {name for each in implications for name in (*each.premise, *each.conclusion)}
    start = frozenset(typed_names(attributes, known) if isinstance(attributes, str) else attributes)
    return start.union(*(each.conclusion for each in firings(start, implications)))


def search_basis(
    context: "Context", limit: int, intents: int | None = None
) -> Search[Rules[Implication]]:
    """The way to the basis leads past every intent, so their number is limited too."""
    check_limit(limit)
    columns = context.incidence.columns
    # The basis is the same in any order of the attributes, and rare ones first prune the most.
    order = sorted(range(len(columns)), key=lambda index: columns[index].bit_count())
    reordered = Incidence([columns[index] for index in order], len(context.objects))
    found: dict[Bits, tuple[Bits, int]] = {}
    complete = True

    @cache
    def restored(attributes: Bits) -> Bits:
        return from_members([order[index] for index in members(attributes)])

    def spell(premise: Bits) -> Implication:
        closed, support = found[premise]
        decode = context.attributes.decode
        return Implication(decode(premise), decode(closed ^ premise), support)

    for item in pseudo_intents(reordered):
        if isinstance(item, Progress):
            yield item
            complete = item.done <= (intents or max(limit, limits.CONCEPTS))
        elif complete := len(found) < limit:
            found[restored(item.premise)] = restored(item.closure), item.extent.bit_count()
        if not complete:
            break
    # In a wide table most conclusions are nearly all attributes, too many to hold as names.
    return Rules(LazySequence(in_table_order(found), spell), complete)


def search_decision_implications(
    conditions: "Context", decisions: "Context", limit: int
) -> Search[Rules[Implication]]:
    """Each premise that some object has, with the decisions that no smaller premise concludes."""
    check_limit(limit)
    concluded: defaultdict[Bits, Bits] = defaultdict(int)
    complete = True
    for index, column in enumerate(decisions.incidence.columns):
        premises = yield from minimal_premises(conditions.incidence, column, limit)
        for premise in premises.sets:
            concluded[premise] |= 1 << index
        if not premises.complete or len(concluded) > limit:
            complete = False
            break
    rules = []
    for done, premise in enumerate(in_table_order(concluded)[:limit]):
        if not done % 1_000:
            yield Progress("common.progress.sets", done)
        new, extent = concluded[premise], conditions.incidence.extent(premise)
        if not complete and (unseen := decisions.incidence.intent(extent) ^ new):
            new |= unseen & _newly_concluded(conditions, decisions, premise)
        names = conditions.attributes.decode(premise), decisions.attributes.decode(new)
        rules.append(Implication(*names, extent.bit_count()))
    return Rules(rules, complete)


def _newly_concluded(conditions: "Context", decisions: "Context", premise: Bits) -> Bits:
    """From the definition, since a search that stopped has not seen every decision."""
    extent, intent = conditions.incidence.extent, decisions.incidence.intent
    new = intent(extent(premise))
    for attribute in members(premise):
        new &= ~intent(extent(premise ^ 1 << attribute))
    return new

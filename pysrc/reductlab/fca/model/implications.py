"""Implications between attributes: the Duquenne–Guigues basis, and decision implications."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar

from reductlab.core import limits
from reductlab.core.bits import Bits, from_members, members
from reductlab.core.errors import InputError
from reductlab.core.hitting import check_limit
from reductlab.core.lazy import LazySequence, ListLike, brief_repr
from reductlab.core.names import Names, typed_names
from reductlab.core.search import Progress, Search
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.basis import pseudo_intents
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.pacing import search_each, search_table_order
from reductlab.fca.model.premises import minimal_premises

T = TypeVar("T")


class Implication(NamedTuple):
    """An implication P → Q, which holds in a context when P* ⊆ Q*.

    Attributes:
        premise: P.
        conclusion: Q. In results it leaves out the premise.
        support: |P*|, the number of objects with the premise. It may be 0.

    Examples:
        >>> from reductlab import Context, example
        >>> animals = Context(example("birds-mammals"))
        >>> animals.implications()[0]
        Implication(premise=('flies',), conclusion=('lungs',), support=2)
    """

    premise: Names
    conclusion: Names
    support: int = 0


@dataclass(frozen=True)
class Rules(ListLike[T]):
    """A list of implications or of association rules, the shortest premises first.

    Attributes:
        rules: The rules. The result itself can be indexed, counted and looped over too.
        complete: False if a limit stopped the search. Each rule that it found is still right.

    Examples:
        >>> from reductlab import Context, example
        >>> animals = Context(example("birds-mammals"))
        >>> some = animals.implications(limit=2)
        >>> len(some), some.complete
        (2, False)
    """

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


def closure(attributes: Iterable[str], implications: Iterable[Sequence[Any]]) -> frozenset[str]:
    """The smallest set around some attributes that respects all the implications.

    A set respects P → Q when it holds Q or lacks a part of P. Under the basis of a context, the
    closure of B is B**.

    Args:
        attributes: Names, in a list or separated by commas.
        implications: `Implication`s, or (premise, conclusion) pairs.

    Examples:
        >>> sorted(closure(["a"], [Implication(("a",), ("b",)), ("a,b", "c"), ("d", "e")]))
        ['a', 'b', 'c']
    """
    given = implications if isinstance(implications, Iterable) else [implications]
    rules = list(map(_as_implication, given))
    known = {name for each in rules for name in (*each.premise, *each.conclusion)}
    start = frozenset(_as_names(attributes, known))
    return start.union(*(each.conclusion for each in firings(start, rules)))


def _as_implication(given: object) -> Implication:
    match given:
        case [premise, conclusion, *_]:
            return Implication(_as_names(premise), _as_names(conclusion))
    raise InputError("implications.error.not_an_implication", value=repr(given))


def _as_names(given: object, known: Container[str] = ()) -> Names:
    """No table says which names exist, so those in a list are taken whole, commas and all."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return tuple(map(str, given))
    return tuple(typed_names(given, known))


def search_basis(
    context: BaseContext, limit: int | None, intents: int | None = None
) -> Search[Rules[Implication]]:
    """The way to the basis leads past every intent, so their number is limited too."""
    limit = check_limit(limit)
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
    return Rules(LazySequence((yield from search_table_order(found)), spell), complete)


def search_decision_implications(
    conditions: BaseContext, decisions: BaseContext, limit: int | None
) -> Search[Rules[Implication]]:
    """Each premise that some object has, with the decisions that no smaller premise concludes."""
    limit = check_limit(limit)
    concluded: defaultdict[Bits, Bits] = defaultdict(int)
    complete = True
    for index, column in enumerate(decisions.incidence.columns):
        premises = yield from minimal_premises(conditions.incidence, column, limit)
        for premise in premises.sets:
            concluded[premise] |= 1 << index
        if not premises.complete or len(concluded) > limit:
            complete = False
            break

    def spell(premise: Bits) -> Implication:
        new, extent = concluded[premise], conditions.incidence.extent(premise)
        if not complete and (unseen := decisions.incidence.intent(extent) ^ new):
            new |= unseen & _newly_concluded(conditions, decisions, premise)
        names = conditions.attributes.decode(premise), decisions.attributes.decode(new)
        return Implication(*names, extent.bit_count())

    listed = (yield from search_table_order(concluded))[:limit]
    return Rules((yield from search_each("implications.progress.rules", spell, listed)), complete)


def _newly_concluded(conditions: BaseContext, decisions: BaseContext, premise: Bits) -> Bits:
    """From the definition, since a search that stopped has not seen every decision."""
    extent, intent = conditions.incidence.extent, decisions.incidence.intent
    new = intent(extent(premise))
    for attribute in members(premise):
        new &= ~intent(extent(premise ^ 1 << attribute))
    return new

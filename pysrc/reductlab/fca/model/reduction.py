"""Keeping a family of extents with as few attributes as possible: the fast route to the reducts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from reductlab.core import limits
from reductlab.core.bits import Bits, in_table_order, lowest, members, pick, union
from reductlab.core.errors import InputError
from reductlab.core.hitting import Listing, minimal_sets
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts, Verdict, search_reducts
from reductlab.core.search import Progress, Search

if TYPE_CHECKING:
    from reductlab.fca.model.context import Context

_SIEVE = 256


@dataclass(frozen=True)
class Check:
    """A verdict with its witness: a `spare` attribute, or a `lost` extent and its `intruder`."""

    verdict: Verdict
    spare: str | None = None
    lost: Names | None = None
    intruder: str | None = None


@dataclass(frozen=True)
class Reduction:
    """The extents to keep, and the minimal clauses that a set of attributes must meet for that."""

    context: "Context"
    extents: Sequence[Bits]
    clauses: Sequence[Bits]
    whole_lattice: bool = False
    """Whether `extents` are only the irreducible ones, and stand for all their intersections."""

    @property
    def is_trivial(self) -> bool:
        """Only U is to be kept, which any attribute does."""
        return all(extent == self.context.objects.all for extent in self.extents)

    @property
    def preserved(self) -> list[Names]:
        return [self.context.objects.decode(extent) for extent in self.extents]

    def search_reducts(self, limit: int) -> Search[Reducts]:
        return search_reducts(self.context.attributes, self.clauses, limit)

    def check(self, attributes: Iterable[str]) -> Check:
        context = self.context
        chosen = context.attributes.encode(attributes)
        if not chosen:
            raise InputError("fca.error.empty_set")
        if lost := self.lost_of_listed(chosen):
            # The empty extent is the hardest witness to picture, so it is the last resort.
            extent = next((x for x in lost if x), 0)
            intruder = lowest(context.incidence.closure(extent, chosen) & ~extent)
            return Check(
                "not-sufficient",
                lost=context.objects.decode(extent),
                intruder=context.objects.names[intruder],
            )
        for index in members(chosen):
            if self.suffices(chosen ^ 1 << index):
                return Check("not-minimal", spare=context.attributes.names[index])
        return Check("reduct")

    @cached_property
    def family(self) -> Listing:
        """Every extent that is kept. Past a limit, a lattice is given by its irreducible ones."""
        if self.whole_lattice and (lattice := self.context.lattice(limits.LOST_CONCEPTS)).complete:
            return Listing(lattice.extents, complete=True)
        return Listing(list(self.extents), complete=not self.whole_lattice)

    def lost(self, chosen: Bits) -> Listing:
        """The members of the `family` that these attributes no longer pick out."""
        if self.suffices(chosen):
            return Listing([], complete=True)
        if not (self.whole_lattice and self.family.complete):
            return Listing(self.lost_of_listed(chosen), self.family.complete)
        left = set(
            self.context.subcontext(self.context.attributes.decode(chosen)).lattice().extents
        )
        return Listing([x for x in self.family.sets if x not in left], complete=True)

    def lost_of_listed(self, chosen: Bits) -> list[Bits]:
        """Those of `extents` that are lost: enough for a witness, but not for a count."""
        if self.suffices(chosen):
            return []
        return [x for x in self.extents if not self.context.incidence.is_extent(x, chosen)]

    def suffices(self, chosen: Bits) -> bool:
        return all(clause & chosen for clause in self.clauses)


def keeping(context: "Context", extents: Iterable[Bits]) -> Search[Reduction]:
    """The reduction that keeps these extents of the context."""
    incidence, ordered = context.incidence, in_table_order(extents)
    # A reduct is never empty: it meets A itself.
    clauses = [incidence.all_attributes]
    fresh: set[Bits] = set()
    # For the shortest clauses so far, the objects that have one of their attributes. Any other
    # object would only give a clause that is absorbed, so it need not be looked at.
    sieve: dict[Bits, Bits] = {}
    for done, extent in enumerate(reversed(ordered)):
        yield Progress("fca.progress.clauses", done, len(ordered))
        intent, outsiders = incidence.intent(extent), incidence.all_objects ^ extent
        for clause, holders in sieve.items():
            if clause & intent == clause:
                outsiders &= holders
        fresh.update([intent & ~row for row in pick(incidence.rows, outsiders)])
        if len(fresh) > len(clauses):
            clauses, fresh = minimal_sets([*clauses, *fresh]), set()
            sieve = {c: sieve.get(c) or union(pick(incidence.columns, c)) for c in clauses[:_SIEVE]}
    return Reduction(context, ordered, minimal_sets([*clauses, *fresh]))

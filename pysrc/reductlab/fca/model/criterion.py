"""What a reduct of a context keeps: a family of extents. This is the fast route to the reducts."""

from collections.abc import Sequence
from itertools import compress
from operator import not_

from reductlab.core import limits
from reductlab.core.absorption import find_minimal_sets
from reductlab.core.bits import Bits, from_flags, full, lowest, pick, union
from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.discernibility import DiscernibilityMatrix
from reductlab.core.errors import InputError, check_choice
from reductlab.core.hitting import Listing, forced
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts
from reductlab.core.search import Progress, Search, finish, with_progress
from reductlab.core.steps import Step
from reductlab.fca.model import families
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.derived import DerivedContext, LatticeKind
from reductlab.fca.model.families import KEEPS, WITHOUT_DECISION, Keep
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.lattice import search_extents, search_lattice
from reductlab.fca.model.pacing import search_each, search_table_order
from reductlab.wording import Value, say

_SIEVE = 256
_SETS_PER_TICK = 500
_TESTING = "fca.progress.kept"


class KeptExtents(Criterion):
    """A set of attributes is enough when it is not empty, and still has each of some extents.

    `keep` says which. The lattice is kept by its irreducible extents, since every other one is an
    intersection of those. `context`, `decisions` and the extents are those of the derived contexts,
    while the `attributes` to choose from are the source's.
    """

    wording = "questions_fca"
    symbol = "A"

    def __init__(
        self,
        context: BaseContext,
        keep: Keep,
        decisions: BaseContext | None = None,
        lattice: LatticeKind = "formal",
    ) -> None:
        check_choice("keep", keep, WITHOUT_DECISION if decisions is None else KEEPS)
        super().__init__(context.attributes)
        self.context = DerivedContext(context, lattice)
        if lattice != "formal" and keep not in ("decision", "lattice"):
            raise InputError("lattices.error.keep", option="keep")
        self.keep = keep
        self.decisions = None if decisions is None else DerivedContext(decisions, lattice)
        self._extents: list[Bits] | None = None
        self._families: dict[int, Listing] = {}
        self._targets: Sequence[Bits] = ()

    @property
    def extents(self) -> list[Bits]:
        return finish(self.find_extents())

    @property
    def is_trivial(self) -> bool:
        """Only U is to be kept, which any attribute does."""
        return all(extent == self.context.objects.all for extent in self.extents)

    def find_extents(self) -> Search[list[Bits]]:
        if self._extents is None:
            self._extents = yield from search_table_order((yield from self._find_unordered()))
        return self._extents

    def find_family(self, limit: int | None = None) -> Search[Listing]:
        """Every extent that is kept. Past a limit, a lattice is given by its irreducible ones."""
        limit = limit or limits.LOST_CONCEPTS
        if limit not in self._families:
            family = Listing((yield from self.find_extents()), complete=self.keep != "lattice")
            if not family.complete:
                lattice = yield from search_lattice(self.context, limit)
                if lattice.complete:
                    family = Listing((yield from search_extents(lattice)), complete=True)
            self._families[limit] = family
        return self._families[limit]

    def find_sufficient(self, sets: Sequence[Names]) -> Search[Bits]:
        """The positions of those sets that are enough. Each clause is tried on all at once."""
        flags = {name: bytearray(len(sets)) for name in self.attributes}
        for place, names in enumerate(sets):
            if not place % _SETS_PER_TICK:
                yield Progress(_TESTING, place, len(sets))
            for name in names:
                flags[name][place] = 1
        holders = list(map(from_flags, flags.values()))
        enough, clauses = full(len(sets)), (yield from self.find_clauses())
        for done, clause in enumerate(clauses):
            yield Progress(_TESTING, done, len(clauses))
            if not (enough := enough & union(pick(holders, clause))):
                break
        return enough

    def find_lost(self, chosen: Bits) -> Search[Listing]:
        """The members of the family that these attributes no longer pick out."""
        if not (listed := (yield from self.find_lost_of_listed(chosen))):
            return Listing([], complete=True)
        family = yield from self.find_family()
        if self.keep != "lattice" or not family.complete:
            return Listing(listed, family.complete)
        smaller = yield from search_lattice(self._only(chosen), limits.CONCEPTS)
        left = set((yield from search_extents(smaller)))
        kept = yield from search_each(_TESTING, left.__contains__, family.sets)
        return Listing(list(compress(family.sets, map(not_, kept))), complete=True)

    def find_lost_of_listed(self, chosen: Bits) -> Search[list[Bits]]:
        """Those of `extents` that are lost: enough for a witness, but not for a count."""
        if (yield from self.find_enough(chosen)):
            return []
        kept = yield from search_each(
            _TESTING, self._only(chosen).incidence.is_extent, self.extents
        )
        return list(compress(self.extents, map(not_, kept)))

    def find_spare(self, chosen: Bits) -> Search[Check | None]:
        """An attribute is needed just when it is all that the set has of some clause."""
        spare = chosen & ~forced(clause & chosen for clause in (yield from self.find_clauses()))
        return Check("not-minimal", spare=self.attributes.names[lowest(spare)]) if spare else None

    def find_verdict(self, chosen: Bits) -> Search[Check]:
        """The witness of a loss is an own extent, and an object that slips into it or out of it."""
        check = yield from super().find_verdict(chosen)
        if not chosen or not (lost := (yield from self.find_lost_of_listed(chosen))):
            return check
        # The empty extent is the hardest witness to picture, so it is the last resort.
        extent, context = next((x for x in lost if x), 0), self.context
        intruder = lowest(context.incidence.closure(extent, context.columns_of(chosen)) & ~extent)
        own = context.objects.decode(context.own_extent(extent))
        return Check("not-sufficient", lost=own, intruder=context.objects.names[intruder])

    def matrix(self) -> DiscernibilityMatrix:
        """A row for each extent X and a column for each object g, with X* ∖ g* in the cell."""
        objects = self.context.objects
        rows = [objects.decode(self.context.own_extent(extent)) for extent in self.extents]
        return DiscernibilityMatrix(self.attributes, objects.names, self._cell, rows)

    def derivation(self, reducts: Reducts, limit: int = limits.REDUCTS) -> Step:
        """Algorithm 1, which lists at most `limit` generators for an extent."""
        from reductlab.fca.model.algorithm import AlgorithmOne

        first = self._first_step()
        return AlgorithmOne(first, self.keep, self.context, self.extents, self, reducts, limit)

    def facts(self) -> dict[str, Value]:
        kept, kind = say(f"questions_fca.kind.{self.keep}"), self.context.kind
        if kind != "formal":
            kept = say("lattices.kept_in", kept=kept, lattice=say(f"lattices.name.{kind}"))
        side = "inside" if self.context.is_upside_down else "outside"
        return {"kind": kept, "side": say(f"questions_fca.side.{side}")}

    def _only(self, chosen: Bits) -> DerivedContext:
        return self.context.subcontext(self.attributes.decode(chosen))

    def _find_unordered(self) -> Search[list[Bits]]:
        incidence = self.context.incidence
        if self.keep == "lattice":
            return (yield from families.irreducible_columns(incidence))
        if self.keep == "granules" or self.decisions is None:
            return (yield from families.granules(incidence))
        self._targets = yield from families.decision_extents(self.decisions)
        if self.keep == "rules":
            return (yield from families.rule_extents(incidence, self._targets))
        return (yield from families.shared_extents(self.context, self._targets))

    def _first_step(self) -> Step:
        from reductlab.fca.model import first_steps

        context, extents = self.context, self.extents
        if self.keep == "lattice":
            return first_steps.Irreducibles(context, extents)
        if self.keep == "granules" or self.decisions is None:
            return first_steps.Granules(context, extents)
        if self.keep == "rules":
            return first_steps.RuleExtents(context, self._targets, extents)
        return first_steps.SharedExtents(context, self.decisions, self._targets, extents)

    def _find_clauses(self) -> Search[list[Bits]]:
        extents = yield from self.find_extents()
        clauses = yield from clauses_keeping(self.context.incidence, extents)
        return list(map(self.context.owners, clauses))

    def _cell(self, row: int, column: int) -> Bits:
        incidence = self.context.incidence
        return self.context.owners(incidence.intent(self.extents[row]) & ~incidence.rows[column])


def clauses_keeping(incidence: Incidence, extents: Sequence[Bits]) -> Search[list[Bits]]:
    """X* ∖ g* for each extent X and each g outside it, but for most that would be absorbed."""
    # A reduct is never empty: it meets A itself.
    clauses = [incidence.all_attributes]
    fresh: set[Bits] = set()
    # For the shortest clauses so far, the objects that have one of their attributes. Any other
    # object would only give a clause that is absorbed, so it need not be looked at.
    sieve: dict[Bits, Bits] = {}
    for done, extent in enumerate(reversed(extents)):
        yield (progress := Progress("fca.progress.clauses", done, len(extents)))
        intent, outsiders = incidence.intent(extent), incidence.all_objects ^ extent
        for clause, holders in sieve.items():
            if clause & intent == clause:
                outsiders &= holders
        fresh.update([intent & ~row for row in pick(incidence.rows, outsiders)])
        if len(fresh) > len(clauses):
            clauses = yield from with_progress(progress, find_minimal_sets([*clauses, *fresh]))
            fresh = set()
            sieve = {c: sieve.get(c) or union(pick(incidence.columns, c)) for c in clauses[:_SIEVE]}
    return [*clauses, *fresh]

"""A decision formal context (U, A, I, T, J), and its reducts as Xie and Gao define them."""

from collections.abc import Iterable
from typing import Any

from reductlab.core import limits
from reductlab.core.bits import Bits
from reductlab.core.errors import InputError, bad_choice
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts
from reductlab.core.search import Progress, Search, finish
from reductlab.fca.model.associations import CONFIDENCE, Association, search_associations
from reductlab.fca.model.context import Context
from reductlab.fca.model.costs import Costs, search_costs
from reductlab.fca.model.families import KEEPS, WITHOUT_DECISION, Keep, rule_extents
from reductlab.fca.model.implications import Implication, Rules, search_decision_implications
from reductlab.fca.model.lattice import Lattice, search_lattice
from reductlab.fca.model.reduction import Check, Reduction, keeping
from reductlab.tables import as_table


class DecisionContext:
    """A context of `conditions` and one of `decisions` over the same objects."""

    def __init__(
        self, source: Any, decision: str | Iterable[str] | None = None, **reading: Any
    ) -> None:
        self.table = as_table(source, context=True, decision=decision, **reading)
        conditions, decisions = self.table.split(guess=False)
        whole = Context(self.table.with_decision(()))
        self.conditions = whole.subcontext(column.name for column in conditions)
        self.decisions = whole.subcontext(column.name for column in decisions)
        self._decision_lattice: Lattice | None = None

    @property
    def is_consistent(self) -> bool:
        """Whether the condition lattice is finer than the decision lattice."""
        return self.unexplained is None

    @property
    def unexplained(self) -> Names | None:
        """A decision extent that is no condition extent, if there is one."""
        for column in self.decisions.incidence.columns:
            if not self.conditions.incidence.is_extent(column):
                return self.conditions.objects.decode(column)
        return None

    def shared_extents(self, using: Iterable[str] | None = None) -> list[Names]:
        """V_B: the extents of both the decisions and the conditions B. By default B is A."""
        attributes = self.conditions.attributes
        chosen = attributes.all if using is None else attributes.encode(using)
        return list(map(self.conditions.objects.decode, finish(self._search_shared(chosen))))

    def reducts(self, keep: Keep = "decision", limit: int = limits.REDUCTS) -> Reducts:
        """The minimal non-empty B with V_B = V_A, or that keep another family of extents."""
        return finish(finish(self.search_reduction(keep)).search_reducts(limit))

    def check(self, attributes: Iterable[str], keep: Keep = "decision") -> Check:
        return finish(self.search_reduction(keep)).check(attributes)

    def costs(self, keep: Keep = "decision", limit: int = limits.COSTED_REDUCTS) -> Costs:
        """The concepts, covers and rules before reducing, and after each reduct."""
        return finish(search_costs(finish(self.search_reduction(keep)), self.decisions, limit))

    def implications(self, limit: int = limits.RULES) -> Rules[Implication]:
        """The decision implications: the shortest conditions that force a decision."""
        return finish(search_decision_implications(self.conditions, self.decisions, limit))

    def associations(
        self,
        support: int | None = None,
        confidence: float | str = CONFIDENCE,
        limit: int = limits.RULES,
    ) -> Rules[Association]:
        """Association rules from conditions to decisions."""
        sides = self.conditions, self.decisions
        return finish(search_associations(*sides, support, confidence, limit))

    def search_reduction(self, keep: Keep = "decision") -> Search[Reduction]:
        if keep in WITHOUT_DECISION:
            return (yield from self.conditions.search_reduction(keep))
        if keep == "decision":
            family = yield from self._search_shared(self.conditions.attributes.all)
        elif keep == "rules":
            targets = (yield from self.search_decision_lattice()).extents
            family = yield from rule_extents(self.conditions.incidence, targets)
        else:
            raise bad_choice("keep", keep, KEEPS)
        return (yield from keeping(self.conditions, family))

    def search_decision_lattice(self) -> Search[Lattice]:
        if self._decision_lattice is None:
            lattice = yield from search_lattice(self.decisions, limits.CONCEPTS)
            if not lattice.complete:
                raise InputError("fca.error.too_many_decision_concepts", limit=len(lattice))
            self._decision_lattice = lattice
        return self._decision_lattice

    def _search_shared(self, using: Bits) -> Search[list[Bits]]:
        """The condition lattice is never built: each decision extent is tested on its own."""
        extents = (yield from self.search_decision_lattice()).extents
        shared = []
        for done, extent in enumerate(extents):
            yield Progress("fca.progress.shared", done, len(extents))
            if self.conditions.incidence.is_extent(extent, using):
                shared.append(extent)
        return shared

    def __repr__(self) -> str:
        sizes = (len(self.conditions.attributes), len(self.decisions.attributes))
        return f"<DecisionContext: {len(self.table.objects)} × ({sizes[0]} + {sizes[1]})>"

    def _repr_html_(self) -> str:
        return self.table._repr_html_()

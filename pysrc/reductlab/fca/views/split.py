"""A table read as a context, with or without decisions: what the tasks here start from."""

from typing import Self

from reductlab.core.search import Progress, Search
from reductlab.fca import Context, DecisionContext
from reductlab.fca.model.context import ContextSide
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.model.derived import LATTICE_KINDS, LatticeKind
from reductlab.fca.model.families import KEEPS, WITHOUT_DECISION, Keep
from reductlab.tables import Table
from reductlab.tables.model import TableModel
from reductlab.teaching.task import Option

KEEP = Option("keep", "keep.option", "choice", "decision", KEEPS, follows="table")
LATTICE = Option("lattice", "lattices.option", "choice", "formal", LATTICE_KINDS, follows="table")


def read_marks(table: Table) -> Search[None]:
    """The columns keep their bit sets, so a context is then made of them at once."""
    for done, column in enumerate(table.columns):
        yield Progress("fca.progress.marks", done, len(table.columns))
        _ = column.marked


class SplitContext(TableModel):
    """A table with no decision is refused if the kind of reduct to `keep` needs one."""

    conditions: ContextSide

    def __init__(self, table: Table, keep: Keep = "lattice") -> None:
        self.table, self.objects, self.decision = table, tuple(table.objects), table.decision
        needs_decision = bool(table.decision) or keep not in WITHOUT_DECISION
        self.decided = decided = DecisionContext(table) if needs_decision else None
        self.conditions = decided.conditions if decided else ContextSide.of(Context(table))
        self.decisions = decided.decisions if decided else None
        self.keeps = KEEPS if decided else WITHOUT_DECISION

    @classmethod
    def of_all_columns(cls, table: Table) -> Self:
        """For questions in which a decision is an attribute like any other."""
        return cls(table.with_decision(()))

    @property
    def is_regular(self) -> bool:
        return self.conditions.is_regular and (self.decisions is None or self.decisions.is_regular)

    def criterion(self, keep: Keep, lattice: LatticeKind = "formal") -> KeptExtents:
        return KeptExtents(self.conditions, keep, self.decisions, lattice)

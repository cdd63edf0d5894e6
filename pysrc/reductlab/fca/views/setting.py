"""A table read as a context, with or without decisions: what the tasks here start from."""

from reductlab.core.search import Search
from reductlab.fca import Context, DecisionContext, Reduction
from reductlab.fca.model.families import KEEPS, WITHOUT_DECISION, Keep
from reductlab.tables import Table
from reductlab.teaching.reducts import Roles
from reductlab.teaching.task import Option

KEEP = Option("keep", "keep.option", "choice", "decision", KEEPS, follows="table")


class Setting:
    """A table with no decision is refused if the kind of reduct to `keep` needs one."""

    def __init__(self, table: Table, keep: Keep = "lattice") -> None:
        needs_decision = bool(table.decision) or keep not in WITHOUT_DECISION
        self.decided = DecisionContext(table) if needs_decision else None
        self.conditions = self.decided.conditions if self.decided else Context(table)
        self.decisions = self.decided.decisions if self.decided else None
        self.roles = Roles(table, self.conditions.attributes.names, table.decision)
        self.keeps = KEEPS if self.decided else WITHOUT_DECISION

    @classmethod
    def of_all_columns(cls, table: Table) -> "Setting":
        """For questions in which a decision is an attribute like any other."""
        return cls(table.with_decision(()))

    @property
    def is_regular(self) -> bool:
        return self.conditions.is_regular and (self.decisions is None or self.decisions.is_regular)

    def search_reduction(self, keep: Keep) -> Search[Reduction]:
        return (self.decided or self.conditions).search_reduction(keep)

"""A model of a table with a decision."""

from typing import Any

from reductlab.core.bits import Bits
from reductlab.core.model import Attributes, Model
from reductlab.core.names import Names, Universe
from reductlab.tables import TableSource, as_table


class TableModel(Model):
    """A `Model` that reads a table, and splits its columns into conditions and a decision.

    Args:
        source: A table, a file or its path, rows, columns or a data frame.
        decision: By default a column named class or decision, else the last.
        **reading: The options for reading a file.

    Attributes:
        table: The table as it was read.
        objects: The names of its rows.
        conditions: The names of the columns among which reducts are chosen.
        decision: The names of the other columns.

    Examples:
        >>> from reductlab import Clauses, example
        >>> class AnyOne(TableModel):
        ...     def criterion(self):
        ...         return Clauses(self.conditions, [self.conditions])
        >>> AnyOne(example("flu").table).reducts().reducts
        [('headache',), ('aches',), ('fever',)]
    """

    def __init__(
        self, source: TableSource, decision: Attributes | None = None, **reading: Any
    ) -> None:
        self.table = as_table(source, decision=decision, **reading)
        conditions, decisions = self.table.split(guess=True)
        self.objects: Names = tuple(self.table.objects)
        self.conditions = tuple(column.name for column in conditions)
        self.decision: Names = tuple(column.name for column in decisions)

    def _choose(self, names: Attributes | None, conditions: Universe) -> Bits:
        return super()._choose(None if names is None else self.table.resolve(names), conditions)

    def __repr__(self) -> str:
        sizes = f"{len(self.objects)} × ({len(self.conditions)} + {len(self.decision)})"
        return f"<{type(self).__name__}: {sizes}>"

    def _repr_html_(self) -> str:
        return self.table._repr_html_()

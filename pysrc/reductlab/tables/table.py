"""A table of objects and attributes, which every model starts from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from reductlab.core.bits import Bits, from_flags
from reductlab.core.errors import InputError, Remedy
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.guesses import crosses
from reductlab.tables.marks import first_stranger
from reductlab.tables.naming import DECISION_HEADINGS, resolve
from reductlab.tables.options import Names

if TYPE_CHECKING:
    from reductlab.tables.document import Document

_NOTEBOOK_ROWS = 60


@dataclass(frozen=True)
class Table:
    objects: Sequence[str]
    columns: tuple[Column, ...]
    names_heading: str | None = None
    """The heading over the objects' names, or None when the objects are numbered."""
    decision: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "objects", tuple(self.objects))

    @cached_property
    def column_names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def resolve(self, names: Names | None) -> tuple[str, ...]:
        """The columns that a list or comma-separated text names, once each, in table order."""
        return resolve(names, self.column_names, self.names_heading)

    def column(self, name: str) -> Column:
        return self.columns[self.column_names.index(self.resolve([name])[0])]

    def with_decision(self, names: Names) -> "Table":
        return replace(self, decision=self.resolve(names))

    def only(self, names: Names) -> "Table":
        kept = set(self.resolve(names))
        return self.with_columns(column for column in self.columns if column.name in kept)

    def without(self, names: Names) -> "Table":
        dropped = set(self.resolve(names))
        return self.with_columns(column for column in self.columns if column.name not in dropped)

    def reduced_to(self, names: Names) -> "Table":
        """Only these conditions, such as a reduct, and the marked decisions."""
        return self.only([*self.resolve(names), *self.decision])

    def with_columns(self, columns: Iterable[Column]) -> "Table":
        """The same objects with other columns. Decisions that are still there stay decisions."""
        table = replace(self, columns=tuple(columns))
        # The crosses that are left must not turn into "yes".
        lost = self._crosses_deny and not table._crosses_deny
        if lost and not crosses.doubtful_crosses(self.columns):
            denying = (crosses.with_crosses_as(column, "no") for column in table.columns)
            table = replace(table, columns=tuple(denying))
        return replace(table, decision=tuple(n for n in self.decision if n in table.column_names))

    def split(self, guess: bool) -> tuple[tuple[Column, ...], tuple[Column, ...]]:
        """The conditions and the decisions. With `guess`, a decision need not be marked.

        Without `guess` the table is a context, where an empty decision cell means "no".
        """
        chosen = set(self.decision or (self.default_decision() if guess else ()))
        if not chosen:
            raise InputError("tables.no_decision", Remedy("decision", decision=None))
        conditions = tuple(column for column in self.columns if column.name not in chosen)
        decisions = tuple(column for column in self.columns if column.name in chosen)
        if not conditions:
            raise InputError("tables.no_condition")
        for column in decisions:
            missing = column.missing if guess else column.missing - {""}
            for text in filter(missing.__contains__, column.distinct):
                row = column.values.index(text)
                raise InputError(
                    "tables.missing_decision",
                    row=row + 1,
                    object=self.objects[row],
                    column=column.name,
                )
        return conditions, decisions

    def default_decision(self) -> tuple[str, ...]:
        named = [name for name in self.column_names if name.lower() in DECISION_HEADINGS]
        return tuple(named or self.column_names)[-1:]

    @cached_property
    def _crosses_deny(self) -> bool:
        return crosses.crosses_deny(self.columns)

    @property
    def is_context(self) -> bool:
        return all(column.marks is not None for column in self.columns)

    def marks(self) -> list[Bits]:
        """For each column, the objects that have it."""
        yes = ("yes",) if self._crosses_deny else ("yes", "cross")
        extents = []
        for column in self.columns:
            if column.marks is None:
                raise self._not_a_mark(column)
            has = {text: mark in yes for text, mark in column.marks.items()}
            extents.append(from_flags(map(has.__getitem__, column.values)))
        crosses.check_crosses(self.columns)
        return extents

    def to_document(self) -> "Document":
        """The table as the workbench's JSON."""
        from reductlab.tables.document import to_document

        return to_document(self)

    @staticmethod
    def from_document(document: "Document") -> "Table":
        """The workbench's JSON, cleaned and checked as a file is, without its ignored columns."""
        from reductlab.tables.document import from_document

        return from_document(document)

    def _not_a_mark(self, column: Column) -> InputError:
        text = first_stranger(column.distinct)
        key, remedies = "tables.not_a_mark", [Remedy("scale", scale="nominal")]
        if text in column.missing:
            key, remedies = "tables.missing_mark", [Remedy("scale_missing", scale="nominal")]
        elif not text.isascii():
            remedies.append(Remedy("garbled", encoding="gbk"))
        owner = self.objects[column.values.index(text)]
        return InputError(key, *remedies, value=brief(text), object=owner, column=column.name)

    def __repr__(self) -> str:
        return f"<Table: {len(self.objects)} × {len(self.columns)}>"

    def _repr_html_(self) -> str:
        from html import escape

        def cells(tag: str, texts: Iterable[str]) -> str:
            # tex2jax_ignore and mathjax_ignore keep a notebook from typesetting $names$.
            start = f'<{tag} class="tex2jax_ignore mathjax_ignore">'
            return "".join(f"{start}{escape(text)}</{tag}>" for text in texts)

        rows = [cells("th", [self.names_heading or "", *self.column_names])]
        for row, name in enumerate(self.objects[:_NOTEBOOK_ROWS]):
            rows.append(cells("th", [name]) + cells("td", (c.values[row] for c in self.columns)))
        if len(self.objects) > _NOTEBOOK_ROWS:
            rows.append(cells("td", "⋮" * (len(self.columns) + 1)))
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"

"""A table of objects and attributes, which every model starts from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from reductlab.core.bits import Bits
from reductlab.core.errors import InputError, Remedy
from reductlab.tables.arguments import as_tuple, check_texts, wrong_type
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.document import Document, DocumentColumn
from reductlab.tables.guesses import crosses
from reductlab.tables.guesses.letter_case import case_variants
from reductlab.tables.marks import first_stranger
from reductlab.tables.naming import DECISION_HEADINGS, cell_with, listed, resolve
from reductlab.tables.options import ColumnNames

_NOTEBOOK_ROWS = 60


@dataclass(frozen=True)
class Table:
    """Objects with a value in each column. Every model starts from one, and none changes it.

    `as_table`, `read_table` and `parse_table` make one from your data. Wherever columns are named,
    a list and comma-separated text both work.

    Args:
        objects: The names of the rows.
        columns: Each has a value for each object.
        names_heading: The heading over the objects' names, or None if they are numbered.
        decision: The names of the columns that are marked as decisions.
        decoded: Whether its text was decoded from a file's bytes, which a wrong encoding garbles.

    Examples:
        >>> table = Table(["duck", "emu"], (Column("flies", "1 0".split()),), "bird")
        >>> table, table.column_names, table.is_context
        (<Table: 2 × 1>, ('flies',), True)
    """

    objects: Sequence[str]
    columns: tuple[Column, ...]
    names_heading: str | None = None
    decision: tuple[str, ...] = ()
    decoded: bool = field(default=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        objects = as_tuple("objects", self.objects, "texts")
        columns = as_tuple("columns", self.columns, "columns")
        if not all(isinstance(c, Column) and len(c.values) == len(objects) for c in columns):
            raise wrong_type("columns", self.columns, "columns")
        decision = as_tuple("decision", self.decision, "texts")
        check_texts("objects", objects)
        check_texts("decision", decision)
        vars(self).update(objects=objects, columns=columns, decision=decision)

    @cached_property
    def column_names(self) -> tuple[str, ...]:
        """The columns' names, in order."""
        return tuple(column.name for column in self.columns)

    def resolve(self, names: ColumnNames | None) -> tuple[str, ...]:
        """The columns that a list or comma-separated text names, once each, in table order.

        Examples:
            >>> example("flu").table.resolve("fever, headache")
            ('headache', 'fever')
        """
        if isinstance(names, str) and names in self._by_name:
            return (names,)
        return resolve(names, self.column_names, self.names_heading)

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def column(self, name: str) -> Column:
        """The column with this name.

        Examples:
            >>> example("flu").table.column("fever").name
            'fever'
        """
        found = [name] if isinstance(name, str) and name in self._by_name else self.resolve([name])
        if len(found) != 1:
            raise InputError(
                "tables.unknown_column", name=brief(str(name)), columns=listed(self.column_names)
            )
        return self._by_name[found[0]]

    def with_decision(self, names: ColumnNames) -> "Table":
        """The table with these columns as its decisions, and no others.

        Examples:
            >>> example("flu").table.with_decision("fever").decision
            ('fever',)
        """
        return replace(self, decision=self.resolve(names))

    def only(self, names: ColumnNames) -> "Table":
        """The table with only these columns.

        Examples:
            >>> example("flu").table.only("fever").column_names
            ('fever',)
        """
        kept = set(self.resolve(names))
        return self.with_columns(column for column in self.columns if column.name in kept)

    def without(self, names: ColumnNames) -> "Table":
        """The table without these columns.

        Examples:
            >>> example("flu").table.without("aches, fever").column_names
            ('headache', 'flu')
        """
        dropped = set(self.resolve(names))
        return self.with_columns(column for column in self.columns if column.name not in dropped)

    def reduced_to(self, names: ColumnNames) -> "Table":
        """Only these conditions, such as a reduct, and the marked decisions.

        Examples:
            >>> example("flu").table.reduced_to("fever").column_names
            ('fever', 'flu')
        """
        return self.only([*self.resolve(names), *self.decision])

    def with_columns(self, columns: Iterable[Column]) -> "Table":
        """The same objects with other columns. Decisions that are still there stay decisions.

        Examples:
            >>> flu = example("flu").table
            >>> flu.with_columns(reversed(flu.columns)).column_names
            ('flu', 'fever', 'aches', 'headache')
        """
        table = replace(self, columns=as_tuple("columns", columns, "columns"))
        # The crosses that are left must not turn into "yes".
        lost = self._crosses_deny and not table._crosses_deny
        if lost and not crosses.doubtful_crosses(self.columns):
            denying = (crosses.with_crosses_as(column, "no") for column in table.columns)
            table = replace(table, columns=tuple(denying))
        return replace(table, decision=tuple(n for n in self.decision if n in table._by_name))

    def split(self, guess: bool) -> tuple[tuple[Column, ...], tuple[Column, ...]]:
        """The conditions and the decisions, none of which may lack a value.

        Args:
            guess: Take the `default_decision` if none is marked. Otherwise the table is a context,
                where an empty decision cell means "no".

        Examples:
            >>> conditions, decisions = example("flu").table.split(guess=True)
            >>> len(conditions), decisions[0].name
            (3, 'flu')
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
                cell = {"object": self.objects[row], "column": column.name}
                raise InputError("tables.missing_decision", row=row + 1, **cell)
        return conditions, decisions

    def default_decision(self) -> tuple[str, ...]:
        """The last column called class, decision or 决策, or else the last of all.

        Examples:
            >>> example("flu").table.default_decision()
            ('flu',)
        """
        named = [name for name in self.column_names if name.lower() in DECISION_HEADINGS]
        return tuple(named or self.column_names)[-1:]

    @cached_property
    def _crosses_deny(self) -> bool:
        return crosses.crosses_deny(self.columns)

    @property
    def is_context(self) -> bool:
        """Whether every column is marks, as those of a formal context are."""
        return all(column.marks is not None for column in self.columns)

    def marks(self) -> list[Bits]:
        """For each column, the objects that have it, as a number with bit i for row i.

        Raises:
            InputError: If a cell is not a mark.

        Examples:
            >>> Table(["duck", "emu", "owl"], (Column("flies", ["x", "", "x"]),)).marks() == [0b101]
            True
        """
        extents = []
        for column in self.columns:
            if column.marks is None:
                raise self._not_a_mark(column)
            crossed = 0 if self._crosses_deny else column.marked["cross"]
            extents.append(column.marked["yes"] | crossed)
        crosses.check_crosses(self.columns)
        return extents

    def to_document(self, ignored: Sequence[str] = ()) -> Document:
        """The table as the workbench's JSON, in which the `ignored` columns are marked so.

        Examples:
            >>> Table(["duck"], (Column("flies", ["1"]),)).to_document()["columns"]
            [{'name': 'flies', 'role': 'condition', 'type': 'auto', 'values': ['1']}]
        """
        document = Document(names=self.names_heading, objects=list(self.objects), columns=[])
        for column in self.columns:
            entry = DocumentColumn(
                name=column.name,
                role="decision" if column.name in self.decision else "condition",
                type=column.declared or "auto",
                values=list(column.values),
            )
            if column.literal:
                entry["literal"] = sorted(column.literal)
            if column.name in ignored:
                entry["role"] = "ignore"
            elif case_variants(column):
                document["case"] = "keep"
            document["columns"].append(entry)
        return document

    def _not_a_mark(self, column: Column) -> InputError:
        text = first_stranger(column.distinct)
        key, remedies = "tables.not_a_mark", [Remedy("scale", scale="nominal")]
        if text in column.missing:
            key, remedies = "tables.missing_mark", [Remedy("scale_missing", scale="nominal")]
        elif column.is_graded:
            remedies = [Remedy("scale_measured", scale="nominal")]
        elif self.decoded and not text.isascii():
            remedies.append(Remedy("garbled", encoding="gbk"))
        return InputError(key, *remedies, **cell_with(text, column, self.objects))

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


def with_rows(table: Table, rows: Sequence[int]) -> Table:
    """The table with only the objects at these positions."""
    columns = (replace(c, values=[c.values[row] for row in rows]) for c in table.columns)
    return replace(table, objects=[table.objects[row] for row in rows], columns=tuple(columns))

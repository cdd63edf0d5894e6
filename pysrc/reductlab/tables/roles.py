"""The roles and types that the user, or else the file, gives to columns."""

from dataclasses import replace
from typing import NamedTuple

from reductlab.core.errors import InputError
from reductlab.tables.column import Column, ColumnType
from reductlab.tables.naming import resolve
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import RawTable


class ColumnRoles(NamedTuple):
    decision: tuple[str, ...]
    ignored: tuple[str, ...]
    types: dict[str, ColumnType]

    @staticmethod
    def of(raw: RawTable, options: ReadOptions) -> "ColumnRoles":
        headings = [column.name for column in raw.columns[raw.named :] if column.name]
        decision = resolve(options.get("decision"), headings)
        ignored = resolve(options.get("ignore"), headings)
        types: dict[str, ColumnType] = {}
        for name in resolve(options.get("nominal"), headings):
            types[name] = "nominal"
        for name in resolve(options.get("numeric"), headings):
            if types.setdefault(name, "numeric") != "numeric":
                raise InputError("tables.two_types", column=name)
        for name in filter(ignored.__contains__, decision):
            raise InputError("tables.ignored_decision", column=name)
        spoken_for = {*decision, *ignored, *types}
        ignored += tuple(name for name in raw.ignored if name not in spoken_for)
        decision = decision or tuple(name for name in raw.decision if name not in ignored)
        return ColumnRoles(decision, ignored, types)

    def is_attribute(self, name: str) -> bool:
        return name in self.types or name in self.decision

    def is_open(self, name: str) -> bool:
        """Whether nothing has been said about the column."""
        return not self.is_attribute(name) and name not in self.ignored

    def typed(self, column: Column) -> Column:
        kind = self.types.get(column.name)
        return replace(column, declared=kind) if kind else column

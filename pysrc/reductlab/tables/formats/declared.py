"""Columns whose types a file declares above its rows."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from reductlab.core.errors import InputError
from reductlab.tables.cells import brief
from reductlab.tables.column import Column, ColumnType
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import RawTable, check_size, transposed
from reductlab.tables.rows import Row

Role: TypeAlias = Literal["condition", "decision", "ignore", "text"]
"""`text` describes an object without being an attribute, and so may be its name."""


class Attribute(NamedTuple):
    name: str
    type: ColumnType | None
    choices: Sequence[str] = ()
    role: Role = "condition"


def raw_as_declared(
    attributes: Sequence[Attribute],
    rows: Iterable[Row],
    options: ReadOptions,
    missing: Collection[str],
    decode: Callable[[str], str] = str,
) -> RawTable:
    """`missing` is how the format spells a missing value. Nothing else is one, if it is nominal."""
    check_size(0, len(attributes) - 1)
    lines: list[int] = []
    cells = transposed(_complete(rows, len(attributes), lines), len(attributes), decode)
    columns = []
    for attribute, values in zip(attributes, cells, strict=True):
        column = Column(attribute.name, values, attribute.type)
        gaps = set(missing).intersection(column.distinct).difference(attribute.choices)
        column = column.respelt(dict.fromkeys(gaps - {""}, "?"))
        if attribute.type == "nominal":
            column = column.with_values_declared(attribute.choices or column.distinct)
        if attribute.choices and options.get("case") != "fold":
            _check_choices(column, set(attribute.choices), lines)
        columns.append(column)

    roles = {attribute.name: attribute.role for attribute in attributes}
    texts = (column for column in columns if roles[column.name] == "text")
    names = None if options.get("names") else next(filter(_are_names, texts), None)
    others = [column for column in columns if column is not names]
    return RawTable(
        others if names is None else [names, *others],
        named=names is not None,
        exact=True,
        decision=[column.name for column in others if roles[column.name] == "decision"],
        ignored=[column.name for column in others if roles[column.name] in ("ignore", "text")],
    )


def _complete(rows: Iterable[Row], width: int, lines: list[int]) -> Iterator[Sequence[str]]:
    for line, cells in rows:
        if len(cells) != width:
            raise InputError("tables.arff_row", line=line, found=len(cells), expected=width)
        lines.append(line)
        yield cells


def _check_choices(column: Column, choices: set[str], lines: Sequence[int]) -> None:
    for value in column.present:
        if value not in choices:
            line = lines[column.values.index(value)]
            raise InputError("tables.arff_value", line=line, value=brief(value), column=column.name)


def _are_names(column: Column) -> bool:
    return 10 * len(column.present) >= 9 * len(column.values)

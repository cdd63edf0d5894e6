"""Conceptual scaling (Ganter and Wille): a many-valued table becomes a formal context."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from reductlab.core import limits
from reductlab.core.errors import InputError, check_choice
from reductlab.tables.column import Column
from reductlab.tables.naming import unique
from reductlab.tables.options import ColumnNames, ScaleKind
from reductlab.tables.raw import check_size
from reductlab.tables.table import Table

SCALES: tuple[ScaleKind, ...] = get_args(ScaleKind)
"""The values of `ScaleKind`."""


class _Attribute(NamedTuple):
    """Holds for the values whose rank in their column's order is in `ranks`."""

    name: str
    ranks: range


def scaled(table: Table, kind: ScaleKind, columns: ColumnNames | None = None) -> Table:
    """What `scale` does to a table that has been read."""
    check_choice("scale", kind, SCALES)
    if columns is None:
        chosen = [column for column in table.columns if column.marks is None]
    else:
        chosen = [table.column(name) for name in table.resolve(columns)]
    scales: dict[str, tuple[list[int], list[_Attribute]]] = {}
    width = len(table.columns)
    for column in chosen:
        order = _ordered_codes(column)
        scales[column.name] = order, _attributes(column, order, kind)
        width += len(scales[column.name][1]) - 1
        if width > limits.ATTRIBUTES:
            widest = max(scales, key=lambda name: len(scales[name][1]))
            raise InputError("tables.scale_too_wide", limit=limits.ATTRIBUTES, column=widest)
    check_size(len(table.objects), width)

    kept = [name for name in table.column_names if name not in scales]
    new = [attribute.name for _, attributes in scales.values() for attribute in attributes]
    names = iter(unique([*kept, *new])[len(kept) :])
    result, decision = [], []
    for column in table.columns:
        parts = [column]
        if column.name in scales:
            order, attributes = scales[column.name]
            parts = [_holding(next(names), column, order, a.ranks) for a in attributes]
        result += parts
        if column.name in table.decision:
            decision += [part.name for part in parts]
    return replace(table.with_columns(result), decision=tuple(decision))


def _ordered_codes(column: Column) -> list[int]:
    """Numbers ascend, other values keep their order, and the missing value comes last."""
    from decimal import Decimal

    labels = column.coding[1]
    present = [code for code, label in enumerate(labels) if label != "?"]
    if column.is_numeric:
        present.sort(key=lambda code: Decimal(labels[code]))
    return present + ([labels.index("?")] if "?" in labels else [])


def _attributes(column: Column, order: Sequence[int], kind: ScaleKind) -> list[_Attribute]:
    name, labels = column.name, [column.coding[1][code] for code in order]
    equal = [_Attribute(f"{name}={v}", range(r, r + 1)) for r, v in enumerate(labels)]
    if kind == "nominal" or not column.is_numeric:
        return equal
    known = len(labels) - bool(column.missing_count)
    at_most = [_Attribute(f"{name}≤{labels[r]}", range(r + 1)) for r in range(known)]
    at_least = [_Attribute(f"{name}≥{labels[r]}", range(r, known)) for r in range(known)]
    return at_most + (at_least if kind == "interordinal" else []) + equal[known:]


def _holding(name: str, column: Column, order: Sequence[int], ranks: range) -> Column:
    mark = ["0"] * len(order)
    for rank in ranks:
        mark[order[rank]] = "1"
    return Column(name, tuple(map(mark.__getitem__, column.coding[0])))

"""Takes a table from whatever a Python user has at hand."""

import io
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias, Unpack

from reductlab.core.errors import InputError
from reductlab.tables.assemble import scaled_as_asked, table_from_grid, without_ignored
from reductlab.tables.cells import Cleaner, as_text, clean, is_number
from reductlab.tables.column import Column
from reductlab.tables.grid import Grid, check_size
from reductlab.tables.guesses.names import surely_names
from reductlab.tables.options import ReadOptions, check_options
from reductlab.tables.read import parse_table, read_table
from reductlab.tables.rows import grid_from_rows
from reductlab.tables.table import Table

TableSource: TypeAlias = Table | str | os.PathLike[str] | Mapping[Any, Any] | Iterable[Any]
Spelling: TypeAlias = Callable[[object], str]

_OF_VALUES = ("names", "nominal", "numeric", "case", "missing", "not_missing", "cross")


def as_table(source: TableSource, **options: Unpack[ReadOptions]) -> Table:
    """A table, a file, headed rows, a list of dicts, a dict of columns, an array or a frame."""
    if isinstance(source, str | os.PathLike):
        return read_table(source, **options)
    if isinstance(source, io.IOBase):
        return parse_table(source.read(), str(getattr(source, "name", "")), **options)
    check_options(options)
    if isinstance(table := getattr(source, "table", source), Table):  # a model or an example
        return _adjusted(table, options)
    try:
        grid = _grid(source, options)
    except TypeError as error:
        raise InputError("tables.bad_source", kind=type(source).__name__) from error
    return table_from_grid(grid, options)


def _adjusted(table: Table, options: ReadOptions) -> Table:
    if any(options.get(option) is not None for option in _OF_VALUES):
        names = Column(table.names_heading or "", table.objects)
        grid = Grid([names, *table.columns], named=True, exact=True)
        decision = table.resolve(options.get("decision")) or table.decision
        adjusted = table_from_grid(grid, {**options, "decision": decision})
        heading = table.names_heading if options.get("names") is None else adjusted.names_heading
        return Table(adjusted.objects, adjusted.columns, heading, adjusted.decision)
    if decision := table.resolve(options.get("decision")):
        table = table.with_decision(decision)
    ignored = table.resolve(options.get("ignore"))
    for name in filter(ignored.__contains__, table.decision):
        raise InputError("tables.ignored_decision", column=name)
    return scaled_as_asked(without_ignored(table, ignored), options)


def _grid(source: Any, options: ReadOptions) -> Grid:
    # With a decimal comma, text such as 1.085 is thousands, and real numbers must not look like it.
    decimal = options.get("decimal") or "point"
    spell = _with_comma if decimal == "comma" else as_text
    if (grid := _grid_of_columns(source, spell)) is not None:
        return replace(grid, bare=True, decimal=decimal)
    array = hasattr(source, "ndim")
    rows = list(source)
    if rows and all(isinstance(row, Mapping) for row in rows):
        keys = dict.fromkeys(key for row in rows for key in row)
        check_size(len(rows), len(keys) - 1)
        return _grid({key: [row.get(key) for row in rows] for key in keys}, options)
    if any(isinstance(row, str | bytes | Mapping) for row in rows):
        raise TypeError
    cells = ((line, list(map(spell, row))) for line, row in enumerate(rows, 1))
    grid = grid_from_rows(
        cells, {"empty_rows": "keep", **options}, decimal=decimal, headed=not array
    )
    return replace(grid, bare=array)


def _with_comma(value: object) -> str:
    text = as_text(value)
    return text if isinstance(value, str) or not is_number(text) else text.replace(".", ",")


def _grid_of_columns(source: Any, spell: Spelling) -> Grid | None:
    if hasattr(source, "columns"):
        return _frame_grid(source, spell)
    if isinstance(source, Mapping):
        return Grid(_columns(source.items(), spell))
    fields = getattr(getattr(source, "dtype", None), "names", None)  # of an array of records
    return Grid(_columns(((name, source[name]) for name in fields), spell)) if fields else None


def _frame_grid(frame: Any, spell: Spelling) -> Grid:
    """pandas has `items` and an index; Polars has neither."""
    if not hasattr(frame, "items"):
        return Grid(_columns(((name, frame[name]) for name in frame.columns), spell))
    columns = [
        replace(column, declared="nominal") if _is_categorical(values) else column
        for column, (_, values) in zip(_columns(frame.items(), spell), frame.items(), strict=True)
    ]
    index = frame.index
    # Unnamed integers are positions. After filtering they are still the way back to the rows.
    if index.name is None and all(isinstance(label, int) for label in index):
        untouched = list(index) == list(range(len(index)))
        if untouched or not columns or surely_names(columns[0], bare=True):
            return Grid(columns)
    return Grid([*_columns([(index.name, index)], as_text), *columns], named=True)


def _is_categorical(series: Any) -> bool:
    return str(getattr(series, "dtype", "")) == "category"


def _columns(items: Iterable[tuple[object, Any]], spell: Spelling) -> list[Column]:
    cleaner = Cleaner()
    columns: list[Column] = []
    for name, values in items:
        if isinstance(values, str | Mapping):
            raise TypeError
        column = Column(clean(as_text(name)), cleaner.all(map(spell, values)))
        check_size(len(column.values), len(columns))
        if columns and len(column.values) != len(columns[0].values):
            found, expected = len(column.values), len(columns[0].values)
            raise InputError("tables.uneven", column=column.name, found=found, expected=expected)
        columns.append(column)
    return columns

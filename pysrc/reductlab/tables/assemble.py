"""From a grid to a table: which column holds names, and each other column's role and type."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse

from reductlab.errors import InputError
from reductlab.tables.cells import brief, is_number
from reductlab.tables.column import Column
from reductlab.tables.grid import Grid, check_size
from reductlab.tables.letter_case import with_case_settled
from reductlab.tables.naming import holds_names, numbered, resolve, unique
from reductlab.tables.numerals import with_plain_numbers
from reductlab.tables.options import ReadOptions
from reductlab.tables.table import Table

_SPREADSHEET_ERRORS = frozenset(
    ("#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#WERT!", "#BEZUG!", "#ZAHL!")
)


def table_from_grid(grid: Grid, options: ReadOptions) -> Table:
    return without_ignored(*assemble(grid, options))


def without_ignored(table: Table, ignored: tuple[str, ...]) -> Table:
    if ignored and len(ignored) == len(table.columns):
        raise InputError("tables.no_columns")
    return table.without(ignored) if ignored else table


def assemble(grid: Grid, options: ReadOptions) -> tuple[Table, tuple[str, ...]]:
    """The table with all its columns, and the names of those to ignore, which go unchecked."""
    columns = grid.columns
    if not columns or not columns[0].values:
        raise InputError("tables.no_rows" if columns else "tables.empty")
    _check_headings(columns[grid.named :], grid.named)
    headings = [column.name for column in columns[grid.named :] if column.name]
    decision = resolve(options.get("decision"), headings)
    ignored = resolve(options.get("ignore"), headings)
    nominal = resolve(options.get("nominal"), headings)
    numeric = resolve(options.get("numeric"), headings)
    for name in filter(numeric.__contains__, nominal):
        raise InputError("tables.two_types", column=name)
    for name in filter(ignored.__contains__, decision):
        raise InputError("tables.ignored_decision", column=name)

    names = _names_column(grid, options, {*decision, *nominal, *numeric})
    if names is not None and names.name in decision and not grid.named:
        raise InputError("tables.column_is_names", name=names.name, option="names")
    columns = [
        replace(c, declared="nominal" if c.name in nominal else "numeric")
        if c.name in nominal or c.name in numeric
        else c
        for c in columns
        if c is not names and not (grid.named and c is columns[0])
    ]
    if not columns:
        raise InputError("tables.no_columns")
    if not columns[0].name:  # unheaded, and asked not to be the names
        columns[0] = replace(columns[0], name=unique([*headings, "c1"])[-1])
    rows = len(columns[0].values)
    check_size(rows, len(columns))
    objects = numbered(rows) if names is None else unique(names.values)

    used = [column for column in columns if column.name not in ignored]
    used = with_plain_numbers(used, options.get("decimal"), grid.decimal)
    case = options.get("case") or ("keep" if grid.exact else None)
    settled = {c.name: with_case_settled(_checked(c, objects), case) for c in used}
    kept = tuple(settled.get(column.name, column) for column in columns)
    table = Table(objects, kept, None if names is None else names.name, decision)
    if grid.empty_row and names is None and not options.get("empty_rows"):
        _check_empty_row(table, grid.empty_row)
    return table, tuple(name for name in ignored if name in table.column_names)


def _names_column(grid: Grid, options: ReadOptions, attributes: set[str]) -> Column | None:
    first, wanted = grid.columns[0], options.get("names")
    if wanted is None:
        if grid.named:
            return first
        context = options.get("context", False)
        alone = len(grid.columns) == 1 or first.name in attributes
        return first if not alone and holds_names(first, context) else None
    if str(wanted).lower() == "none":
        return None
    chosen = resolve([wanted], [column.name for column in grid.columns])
    if len(chosen) != 1:
        raise InputError("tables.one_names_column", option="names")
    return next(column for column in grid.columns if column.name == chosen[0])


def _check_headings(columns: Sequence[Column], after_names: bool) -> None:
    positions: dict[str, int] = {}
    for position, column in enumerate(columns, 1):
        if not column.name and (position > 1 or after_names):
            raise InputError("tables.unnamed_column", position=position)
        if (first := positions.setdefault(column.name, position)) != position:
            key = (
                "tables.repeated_value_as_column"
                if column.name in column.distinct
                else "tables.repeated_column"
            )
            raise InputError(key, column=column.name, first=first, second=position)


def _checked(column: Column, objects: Sequence[str]) -> Column:
    key, wrong = "tables.spreadsheet_error", None
    if column.declared == "numeric" and not column.all_numbers:
        key, wrong = "tables.not_a_number", next(filterfalse(is_number, column.present), None)
    elif column.declared is None:
        wrong = next(filter(_SPREADSHEET_ERRORS.__contains__, column.distinct), None)
    if wrong is not None:
        owner = objects[column.values.index(wrong)]
        raise InputError(key, value=brief(wrong), object=owner, column=column.name)
    return column


def _check_empty_row(table: Table, line: int) -> None:
    """In a context without names where empty means "no", an empty row may be an object."""
    if table.is_context and any("" in column.distinct for column in table.columns):
        raise InputError("tables.which_empty_rows", line=line, option="empty_rows")

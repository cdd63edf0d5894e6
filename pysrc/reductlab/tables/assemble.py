"""From a grid to a table: which column holds names, and each other column's role and type."""

from collections.abc import Sequence
from dataclasses import replace

from reductlab.errors import InputError
from reductlab.tables.cells import brief, is_number
from reductlab.tables.column import Column
from reductlab.tables.grid import Grid, check_size
from reductlab.tables.letter_case import with_case_settled
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import holds_names, is_names_heading, numbered, resolve, unique
from reductlab.tables.numerals import with_plain_numbers
from reductlab.tables.options import ReadOptions
from reductlab.tables.table import Table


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
    if grid.header_guessed and _headings_are_values(columns):
        raise InputError("tables.which_header", option="header")
    _check_headings(columns[grid.named :], grid)
    headings = [column.name for column in columns[grid.named :] if column.name]
    decision = resolve(options.get("decision") or (), headings)
    ignored = resolve(options.get("ignore") or (), headings)
    nominal = resolve(options.get("nominal") or (), headings)
    numeric = resolve(options.get("numeric") or (), headings)
    for name in set(nominal).intersection(numeric):
        raise InputError("tables.two_types", column=name)
    for name in set(decision).intersection(ignored):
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
        plain = first if first.declared else with_plain_numbers([first], "point", None)[0]
        return first if not alone and holds_names(plain, context) else None
    if wanted.lower() == "none":
        return None
    chosen = resolve([wanted], [column.name for column in grid.columns])
    if len(chosen) != 1:
        raise InputError("tables.one_names_column", option="names")
    return next(column for column in grid.columns if column.name == chosen[0])


def _check_headings(columns: Sequence[Column], grid: Grid) -> None:
    positions: dict[str, int] = {}
    for position, column in enumerate(columns, 1):
        if not column.name and (position > 1 or grid.named):
            raise InputError("tables.unnamed_column", position=position)
        if (first := positions.setdefault(column.name, position)) != position:
            a_value = grid.header_guessed and column.name in column.distinct
            key = "tables.repeated_value_as_column" if a_value else "tables.repeated_column"
            raise InputError(key, column=column.name, first=first, second=position)


def _headings_are_values(columns: Sequence[Column]) -> bool:
    """Whether the first row looks just like the others, so that it may well be an object."""

    def fits(column: Column) -> bool:
        if is_number(column.name) and column.is_numeric:
            return column.marks is None or mark_of(column.name) is not None
        return column.name in column.distinct

    first = columns[0]
    # An object's name is not repeated below it, so only the other columns can tell.
    unique_names = len(columns) > 2 and first.name and len(first.distinct) == len(first.values)
    if unique_names and not is_names_heading(first.name):
        columns = columns[1:]
        if not any(column.name in column.distinct for column in columns):
            return fits(first) and all(map(fits, columns))
    telling = any(len(column.name) > 1 or is_number(column.name) for column in columns)
    return telling and all(map(fits, columns))


def _checked(column: Column, objects: Sequence[str]) -> Column:
    if column.declared == "numeric":
        for text in column.present:
            if not is_number(text):
                owner = objects[column.values.index(text)]
                raise InputError(
                    "tables.not_a_number", value=brief(text), object=owner, column=column.name
                )
    return column


def _check_empty_row(table: Table, line: int) -> None:
    """In a context without names where empty means "no", an empty row may be an object."""
    if table.is_context and any("" in column.distinct for column in table.columns):
        raise InputError("tables.which_empty_rows", line=line, option="empty_rows")

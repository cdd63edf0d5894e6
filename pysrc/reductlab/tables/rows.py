"""Rows of cells as a raw table: empty rows and margins go, and ragged rows are refused."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, dropwhile, islice
from typing import TypeAlias

from reductlab.core.errors import InputError
from reductlab.tables.body import Body, is_filled
from reductlab.tables.cells import Cleaner
from reductlab.tables.column import Column
from reductlab.tables.guesses import footer
from reductlab.tables.guesses.header import check_header, opens_with_units, repeated_headers
from reductlab.tables.guesses.start import Shape, find_header, no_header
from reductlab.tables.options import DecimalSign, ReadOptions, header_line
from reductlab.tables.raw import SHEET_ROWS, RawTable, check_size, transposed

Row: TypeAlias = tuple[int, Sequence[str]]
"""A line number and the raw cells."""

_HEAD_ROWS = 40


def raw_from_rows(
    rows: Iterable[Row],
    options: ReadOptions,
    decode: Callable[[str], str] = str,
    *,
    decimal: DecimalSign | None = None,
    headed: bool = True,
    sheet: bool = False,
) -> RawTable:
    """`decimal` and `headed` say what is usual in the format.

    The rows of a `sheet` may stop at their last filled cell; any others must be complete.
    """
    rows = iter(rows)
    line = header_line(options)
    stated = True if line is not None else options.get("header")
    headed = headed if stated is None else stated
    head: list[Row] = []
    shapes = list(islice(_shapes(rows, head, line or 0), _HEAD_ROWS))
    if not shapes and line is None:
        raise InputError("tables.empty")
    header = find_header(shapes, sheet, line) if headed else no_header(shapes, sheet)
    check_size(0, len(header.headings) - 1 - header.headings.count(""))

    body = Body(header, sheet, options.get("empty_rows") == "keep")
    below = chain((row for row in head if row[0] > header.line), rows)
    cells = transposed(body.upper_rows(below), len(header.headings), decode)
    if body.held:
        last = body.last_rows(_columns(header.headings if headed else None, cells), options)
        more = transposed(last, len(header.headings), decode)
        cells = [(*upper, *lower) for upper, lower in zip(cells, more, strict=True)]
    columns = _columns(Cleaner(decode).all(header.headings) if headed else None, cells)
    if columns and columns[0].values:
        columns = _objects_only(columns, options, decimal, headed, stated is not None)
    return RawTable(columns, decimal=decimal, empty_row=body.empty_row)


def _columns(headings: list[str] | None, cells: list[Sequence[str]]) -> list[Column]:
    if headings is not None:
        headed = zip(headings, cells, strict=True)
        return [Column(name, values) for name, values in headed if name or any(values)]
    filled = [position for position, values in enumerate(cells) if any(values)] or [0]
    inside = cells[filled[0] : filled[-1] + 1]
    return [Column(f"c{number}", values) for number, values in enumerate(inside, 1)]


def _objects_only(
    columns: list[Column], options: ReadOptions, usual: DecimalSign | None, headed: bool, sure: bool
) -> list[Column]:
    """Without repeats of the header, a row of totals or a row of units."""
    columns = _without(columns, repeated_headers(columns, sure))
    if columns[0].values and footer.ends_with_totals(columns, usual, options.get("footer")):
        columns = _without(columns, {len(columns[0].values) - 1})
    if columns[0].values and not sure:
        check_header(columns, headed)
    if columns[0].values and headed and opens_with_units(columns, options.get("units")):
        columns = _without(columns, {0})
    return columns


def _without(columns: list[Column], rows: set[int]) -> list[Column]:
    if not rows:
        return columns
    kept = [row for row in range(len(columns[0].values)) if row not in rows]
    return [replace(c, values=tuple(map(c.values.__getitem__, kept))) for c in columns]


def check_rows_early(filled_rows: int) -> None:
    """Refuse from a quick count, before the slow part. Some of the rows may be titles."""
    check_size(filled_rows - _HEAD_ROWS, 0)


def _shapes(rows: Iterator[Row], consumed: list[Row], first: int) -> Iterator[Shape]:
    for line, cells in dropwhile(lambda row: row[0] < first, rows):
        if is_filled(cells):
            filled = [position for position, cell in enumerate(cells) if cell.strip()]
            consumed.append((line, cells))
            yield Shape(line, cells, filled[0], filled[-1] + 1)
        elif line > SHEET_ROWS:
            check_size(line, 0)
        elif consumed and line <= consumed[0][0] + 100 * _HEAD_ROWS:
            consumed.append((line, ("", "") if len(cells) > 1 else ()))

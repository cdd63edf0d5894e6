"""Turns rows of cells into a grid, leaving out empty rows and margins and refusing ragged rows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeAlias

from reductlab.errors import InputError
from reductlab.tables.cells import Cleaner, brief
from reductlab.tables.column import Column
from reductlab.tables.grid import SHEET_ROWS, Grid, check_size, transposed
from reductlab.tables.header import Shape, find_header, no_header
from reductlab.tables.options import DecimalSign, ReadOptions
from reductlab.tables.stray_rows import check_first_rows, without_stray_rows

Row: TypeAlias = tuple[int, Sequence[str]]
"""A line number and the raw cells."""

_HEAD_ROWS = 40


def grid_from_rows(
    rows: Iterable[Row],
    options: ReadOptions,
    decode: Callable[[str], str] = str,
    *,
    decimal: DecimalSign | None = None,
    headed: bool = True,
    sheet: bool = False,
) -> Grid:
    """`decimal` and `headed` say what is usual in the format.

    The rows of a `sheet` may stop at their last filled cell; any others must be complete.
    """
    rows = iter(rows)
    stated = options.get("header")
    headed = headed if stated is None else stated
    head: list[Row] = []
    shapes = list(islice(_shapes(rows, head), _HEAD_ROWS))
    if not shapes:
        raise InputError("tables.empty")
    header = find_header(shapes, sheet) if headed else no_header(shapes, sheet)
    check_size(0, len(header.headings) - 1 - header.headings.count(""))

    grid = Grid([], decimal=decimal)
    below = chain((row for row in head if row[0] > header.line), rows)
    end = header.start + len(header.headings)
    body = _body(below, header.start, end, sheet, options.get("empty_rows") == "keep", grid)
    cells = transposed(body, len(header.headings), decode)
    if headed:
        headed_cells = zip(Cleaner(decode).all(header.headings), cells, strict=True)
        columns = [Column(name, values) for name, values in headed_cells if name or any(values)]
    else:
        filled = [position for position, values in enumerate(cells) if any(values)] or [0]
        inside = cells[filled[0] : filled[-1] + 1]
        columns = [Column(f"c{number}", values) for number, values in enumerate(inside, 1)]
    if columns and columns[0].values:
        columns = without_stray_rows(columns, decimal, ask=stated is None)
    if columns and columns[0].values and stated is None:
        check_first_rows(columns, headed)
    grid.columns = columns
    return grid


def check_rows_early(filled_rows: int) -> None:
    """Refuse from a quick count, before the slow part. Some of the rows may be titles."""
    check_size(filled_rows - _HEAD_ROWS, 0)


def _shapes(rows: Iterator[Row], consumed: list[Row]) -> Iterator[Shape]:
    for line, cells in rows:
        if _is_filled(cells):
            filled = [position for position, cell in enumerate(cells) if cell.strip()]
            consumed.append((line, cells))
            yield Shape(line, cells, filled[0], filled[-1] + 1)
        elif line > SHEET_ROWS:
            check_size(line, 0)
        elif len(cells) > 1 and consumed and line <= consumed[0][0] + 100 * _HEAD_ROWS:
            consumed.append((line, ("", "")))


def _is_filled(cells: Sequence[str]) -> bool:
    return bool(cells and (cells[0].strip() or "".join(cells).strip()))


def _body(
    rows: Iterable[Row], start: int, end: int, sheet: bool, keep_empty: bool, grid: Grid
) -> Iterator[Sequence[str]]:
    empty: list[int] = []
    for line, cells in rows:
        if not _is_filled(cells):
            if line > SHEET_ROWS:
                check_size(line, 0)
            if len(cells) > 1:
                empty.append(line)
            continue
        if empty:
            if keep_empty:
                yield from [[""] * (end - start)] * len(empty)
            grid.empty_row = grid.empty_row or empty[0]
            empty.clear()
        if start or len(cells) != end:
            cells = _fitted(line, cells, start, end, sheet)
        yield cells
    if keep_empty and not sheet:
        yield from [[""] * (end - start)] * len(empty)


def _fitted(line: int, cells: Sequence[str], start: int, end: int, sheet: bool) -> Sequence[str]:
    if outside := "".join(cells[:start]).strip() or "".join(cells[end:]).strip():
        key = "tables.outside" if sheet or len(cells) == end else "tables.long_row"
        raise InputError(key, line=line, value=brief(outside), found=len(cells), expected=end)
    if len(cells) < end and not sheet:
        raise InputError("tables.short_row", line=line, found=len(cells), expected=end)
    return [*cells[start:end], *[""] * (end - max(start, len(cells)))]

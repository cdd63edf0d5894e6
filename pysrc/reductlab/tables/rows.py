"""Finds the table in rows of cells: below any title, and without its empty margins."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple, TypeAlias

from reductlab.errors import InputError
from reductlab.tables.cells import Cleaner, brief, is_number
from reductlab.tables.column import Column
from reductlab.tables.grid import SHEET_ROWS, Grid, check_size, transposed
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import is_names_heading
from reductlab.tables.options import ReadOptions

Row: TypeAlias = tuple[int, Sequence[str]]
"""A line number and the raw cells."""

_HEAD_ROWS = 40


class _Shape(NamedTuple):
    """A row that is not empty, and the span of its filled cells."""

    line: int
    cells: Sequence[str]
    start: int
    end: int


def grid_from_rows(
    rows: Iterable[Row],
    options: ReadOptions,
    decode: Callable[[str], str] = str,
    *,
    sheet: bool = False,
) -> Grid:
    """The rows of a `sheet` may stop at their last filled cell; any others must be complete."""
    rows = iter(rows)
    header = options.get("header") is not False
    head: list[Row] = []
    shapes = list(islice(_shapes(rows, head), _HEAD_ROWS))
    if not shapes:
        raise InputError("tables.empty")
    shapes = shapes[_title_rows(shapes, header, sheet) :]
    first = shapes[0]
    if header:
        start, end = min(shape.start for shape in shapes), first.end
        headings = Cleaner(decode).all(first.cells[start:end])
        if not sheet and _lacks_corner(shapes):
            headings, end = ["", *headings], end + 1
    else:
        start, end = 0, max(len(shape.cells) for shape in shapes) if sheet else len(first.cells)
        headings = [""] * end
    check_size(0, end - start - 1)

    grid = Grid([], header_guessed=options.get("header") is None)
    below = chain((row for row in head if row[0] >= first.line + header), rows)
    body = _body(below, start, end, sheet, options.get("empty_rows") == "keep", grid)
    columns = list(zip(headings, transposed(body, end - start, decode), strict=True))
    if header:
        grid.columns = [Column(name, values) for name, values in columns if name or any(values)]
    else:
        filled = [position for position, (_, values) in enumerate(columns) if any(values)] or [0]
        inside = columns[filled[0] : filled[-1] + 1]
        grid.columns = [Column(f"c{n}", values) for n, (_, values) in enumerate(inside, 1)]
    return grid


def _shapes(rows: Iterator[Row], consumed: list[Row]) -> Iterator[_Shape]:
    for line, cells in rows:
        if _is_filled(cells):
            filled = [position for position, cell in enumerate(cells) if cell.strip()]
            consumed.append((line, cells))
            yield _Shape(line, cells, filled[0], filled[-1] + 1)
        elif line > SHEET_ROWS:
            check_size(line, 0)
        elif len(cells) > 1 and consumed and line <= consumed[0][0] + 100 * _HEAD_ROWS:
            consumed.append((line, ("", "")))


def _is_filled(cells: Sequence[str]) -> bool:
    return bool(cells and (cells[0].strip() or "".join(cells).strip()))


def _title_rows(shapes: Sequence[_Shape], header: bool, sheet: bool) -> int:
    """How many rows stand above the table."""
    if not header:  # a lone cell is then a row of a context, unless its delimiters are absent too
        wide = (n for n, shape in enumerate(shapes) if len(shape.cells) > 1)
        return 0 if sheet else next(wide, 0)
    right = max(shape.end for shape in shapes)
    width = right - min(shape.start for shape in shapes)
    titles = reach = 0
    for count, (shape, below) in enumerate(pairwise(shapes), 1):
        reach = max(reach, shape.end)
        text = shape.cells[shape.start].strip()
        # ",a" is no title, but the header of a context with one attribute.
        lone = shape.end - shape.start == 1 and (width > 2 or shape.end < right)
        comment = text.startswith("# ") and len(shape.cells) != len(shapes[-1].cells)
        if (titles == count - 1 and (lone or comment)) or (
            reach < below.end and _starts_table(shape, below, shapes[-1])
        ):
            titles = count
    return titles


def _starts_table(above: _Shape, row: _Shape, last: _Shape) -> bool:
    """Whether a row is the header, although a shorter row of several cells stands above it."""
    if not _is_wording(row):
        return False
    return (
        row.line > above.line + 1
        or is_names_heading(row.cells[0].strip())
        or above.cells[above.start].rstrip().endswith((":", "："))
        or (row.end > above.end + 1 and not _is_wording(last))
    )


def _is_wording(row: _Shape) -> bool:
    cells = [cell.strip() for cell in row.cells[row.start : row.end]]
    return not any(is_number(cell) or mark_of(cell) for cell in cells)


def _lacks_corner(shapes: Sequence[_Shape]) -> bool:
    """R and textbooks leave out the heading of the names: every row is then one cell longer."""
    header, *body = shapes
    names = {shape.cells[0] for shape in body}
    return (
        header.start == 0
        and all(len(shape.cells) == len(header.cells) + 1 for shape in body)
        and any(shape.end > header.end for shape in body)
        and len(names) == len(body)
    )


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

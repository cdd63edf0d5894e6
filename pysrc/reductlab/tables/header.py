"""Finds where a table starts among the first rows of a file: below any title or group headings."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from reductlab.tables.cells import is_number
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import is_names_heading, numbered


class Shape(NamedTuple):
    """A row that is not empty, and the span of its filled cells."""

    line: int
    cells: Sequence[str]
    start: int
    end: int


class Header(NamedTuple):
    line: int
    """The objects start below this line."""
    start: int
    """How many empty columns lie to the left."""
    headings: list[str]


def find_header(shapes: Sequence[Shape], sheet: bool) -> Header:
    shapes = shapes[_title_rows(shapes) :]
    top, start = shapes[0], min(shape.start for shape in shapes)
    if len(shapes) > 2 and _heads_groups(top, shapes[1], shapes[-1], start):
        pairs = zip_longest(top.cells, shapes[1].cells, fillvalue="")
        headings = [lower.strip() or upper for upper, lower in pairs]
        return Header(shapes[1].line, start, headings[start : max(top.end, shapes[1].end)])
    corner = [""] if not sheet and _lacks_corner(shapes) else []
    return Header(top.line, start, [*corner, *top.cells[start : top.end]])


def no_header(shapes: Sequence[Shape], sheet: bool) -> Header:
    """A lone cell is then a row of a context; it is a title only if it lacks the delimiters too."""
    if sheet:
        return Header(shapes[0].line - 1, 0, [""] * max(len(shape.cells) for shape in shapes))
    top = next((shape for shape in shapes if len(shape.cells) > 1), shapes[0])
    return Header(top.line - 1, 0, [""] * len(top.cells))


def _heads_groups(upper: Shape, lower: Shape, last: Shape, start: int) -> bool:
    """Textbooks put "Conditions" and "Decision" across the columns, above their own headings."""
    pairs = zip_longest(upper.cells[start + 1 :], lower.cells[start + 1 :], fillvalue="")
    gaps = any(below.strip() and not above.strip() for above, below in pairs)
    corner = is_names_heading(lower.cells[start].strip())
    return (
        gaps
        and _is_wording(lower)
        and (corner or (upper.end >= lower.end and not _is_wording(last)))
    )


def _title_rows(shapes: Sequence[Shape]) -> int:
    """How many rows stand above the table."""
    right = max(shape.end for shape in shapes)
    width = right - min(shape.start for shape in shapes)
    titles = reach = 0
    for count, (shape, below) in enumerate(pairwise(shapes), 1):
        reach = max(reach, shape.end)
        text = shape.cells[shape.start].strip()
        # ",a" is no title, but the header of a context with one attribute.
        lone = shape.end - shape.start == 1 and (width > 2 or shape.end < right)
        comment = text.startswith("# ") and len(shape.cells) != len(shapes[-1].cells)
        if titles == count - 1 and (lone or comment):
            titles = count
        elif reach < below.end and _starts_table(shape, below, shapes[-1]):
            notes = shapes[titles:count]  # one row, or pairs such as "Year, 2024"; not a table
            if len(notes) == 1 or all(note.end - note.start <= 2 for note in notes):
                titles = count
    return titles


def _starts_table(above: Shape, row: Shape, last: Shape) -> bool:
    """Whether a row is the header, although a shorter row of several cells stands above it."""
    if not _is_wording(row):
        return False
    return (
        row.line > above.line + 1
        or is_names_heading(row.cells[0].strip())
        or above.cells[above.start].rstrip().endswith((":", "："))
        or (row.end > above.end + 1 and not _is_wording(last))
    )


def _is_wording(row: Shape) -> bool:
    cells = [cell.strip() for cell in row.cells[row.start : row.end]]
    return not any(is_number(cell) or mark_of(cell) for cell in cells if cell)


def _lacks_corner(shapes: Sequence[Shape]) -> bool:
    """R and textbooks leave out the heading of the names: every row is then one cell longer."""
    header, *body = shapes
    names = [shape.cells[0].strip() for shape in body]
    return (
        header.start == 0
        and all(len(shape.cells) == len(header.cells) + 1 for shape in body)
        and any(shape.end > header.end for shape in body)
        and not is_names_heading(header.cells[0].strip())
        and len(set(names)) == len(names) > 1
        and (tuple(names) == numbered(len(names)) or not any(map(is_number, names)))
    )

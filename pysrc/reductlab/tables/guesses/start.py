"""Finds where a table starts among the first rows of a file: below any title or group headings."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.tables.cells import brief, is_number
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import DECISION_HEADINGS, is_names_heading, numbered, unique

_GROUPS = r"(?i)(condition(al|s)?|attributes?|features?|inputs?)( attributes?)?|[条條]件|[属屬]性"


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


def find_header(shapes: Sequence[Shape], sheet: bool, line: int | None) -> Header:
    """If the `line` of the header is given, the shapes start from there."""
    if line is None:
        shapes = shapes[_titles_for_sure(shapes) :]
    elif not shapes or shapes[0].line != line:
        raise InputError("guesses.no_header_row", value=str(line), option="header_row")
    top, start = shapes[0], min(shape.start for shape in shapes)
    if line is None and len(shapes) > 2 and _heads_groups(top, shapes[1], shapes[-1], start):
        pairs = zip_longest(top.cells, shapes[1].cells, fillvalue="")
        headings = [lower.strip() or upper for upper, lower in pairs]
        return Header(shapes[1].line, start, headings[start : max(top.end, shapes[1].end)])
    headings = list(top.cells[start : top.end])
    if (sheet or len(top.cells) > top.end) and _lacks_last_heading(top, shapes[1:]):
        headings.append(unique([*headings, f"c{len(headings) + 1}"])[-1])
    elif not sheet and _lacks_corner(shapes):
        headings.insert(0, "")
    return Header(top.line, start, headings)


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
    if not _is_wording(lower):
        return False
    if gaps:
        return corner or (upper.end >= lower.end and not _is_wording(last))
    # A heading that was merged across its columns is saved in each of them.
    spans = [left for left, right in pairwise(upper.cells) if left.strip() and left == right]
    own = [cell for cell in lower.cells if cell.strip()]
    if not spans or len(set(own)) < len(own) or not _is_wording(upper):
        return False
    return corner or any(re.match(_GROUPS, text.strip()) for text in spans) or not _is_wording(last)


def _titles_for_sure(shapes: Sequence[Shape]) -> int:
    """A title of the right width could also be a header whose last heading is blank."""
    count = _title_rows(shapes)
    if not count:
        return 0
    title, top, *body = shapes[count - 1 :]
    left = min(shape.start for shape in (top, *body))
    right = max(shape.end for shape in (top, *body))
    cells = [cell.strip() for cell in title.cells[left : title.end]]
    if not (title.end == right - 1 < len(title.cells) and cells and all(cells[1:])):
        return count
    below = [cell.strip() for cell in top.cells[left : top.end]]
    if is_names_heading(below[0]):
        return count
    repeats = any(a == b for row in body for a, b in zip(top.cells, row.cells, strict=False) if a)
    if not _is_wording(top) or repeats or (cells[0] and is_names_heading(cells[0])):
        return count - 1
    headed = below[-1].lower() in DECISION_HEADINGS or not all(map(_is_wording, body))
    if headed or any(re.search(r"\s|[:：]$", cell) for cell in cells):
        return count
    answers = (Remedy("header_row", header_row=str(shape.line)) for shape in (title, top))
    value = brief(title.cells[title.start].strip())
    raise Ambiguity(
        "guesses.which_header_row", *answers, value=value, line=title.line, next=top.line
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


def _lacks_last_heading(header: Shape, body: Sequence[Shape]) -> bool:
    """Whether the header's empty last cell stands over a column, and not over the odd remark."""
    if max((s.end for s in body), default=0) != header.end + 1:
        return False
    rows = [shape for shape in body if shape.end - shape.start > 1 or shape.end > header.end]
    cells = [shape.cells[header.end].strip() if shape.end > header.end else "" for shape in rows]
    return all(cells) or all(map(mark_of, cells))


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

"""Whether the first row is headings, and whether later rows are units or the header again."""

from collections.abc import Sequence
from itertools import pairwise

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.cells import MISSING, brief, is_number
from reductlab.tables.column import Column
from reductlab.tables.guesses.numerals import holds_numbers, is_numeral
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import DECISION_HEADINGS, is_names_heading
from reductlab.tables.options import KeepOrSkip

_ROWS_TO_JUDGE = 50


def check_header(columns: Sequence[Column], headed: bool) -> None:
    """Ask if the rows speak against what is usual in the format."""
    if headed:
        key, cell = "tables.which_header", _heading_like_a_value(columns)
    else:
        key, cell = "tables.has_header", _value_like_a_heading(columns)
    if cell is not None:
        answers = Remedy("header", header=True), Remedy("no_header", header=False)
        raise Ambiguity(key, *answers, value=brief(cell))


def opens_with_units(columns: Sequence[Column], units: KeepOrSkip | None) -> bool:
    if units is None and (word := _word_over_numbers(columns)) is not None:
        answers = Remedy("units_skip", units="skip"), Remedy("is_object", units="keep")
        raise Ambiguity("tables.units_row", *answers, value=brief(word))
    return units == "skip"


def repeated_headers(columns: Sequence[Column], stated: bool) -> set[int]:
    """The rows where joined files and printed pages repeat the header, if none can be an object."""
    if not all(column.name in column.distinct for column in columns):
        return set()
    rows = {row for row, text in enumerate(columns[0].values) if text == columns[0].name}
    for column in columns:
        rows = {row for row in rows if column.values[row] == column.name}
    for column in columns:
        others = Column(column.name, [text for text in column.present if text != column.name])
        if _heads(others) and (len(columns) > 2 or holds_numbers(others)):
            return rows
    only_there = all(column.values.count(column.name) == len(rows) for column in columns)
    return rows if stated and only_there and len(columns) > 1 else set()


def _heads(column: Column) -> bool:
    """Whether the heading cannot be one of the values: a word over numbers or marks, or "class"."""
    name = column.name
    if not name or name in column.distinct or is_numeral(name) or name in MISSING or mark_of(name):
        return False
    if name.lower() in DECISION_HEADINGS or is_names_heading(name):
        return True
    sample = Column("", column.present[:_ROWS_TO_JUDGE])
    return bool(sample.values) and (holds_numbers(sample) or sample.marks is not None)


def _heading_like_a_value(columns: Sequence[Column]) -> str | None:
    if is_names_heading(columns[0].name) and columns[0].name not in columns[0].distinct:
        return None
    # Beside names of objects, numbers that count on, such as years, are headings.
    numbers = [float(column.name) for column in columns[1:] if is_number(column.name)]
    counting = len(numbers) > 1 and all(b - a == 1 for a, b in pairwise(numbers))
    counting = counting and numbers != [0, 1] and not is_number(columns[0].name)
    fitting = [c.name for c in columns if _fits(c) and not (counting and is_number(c.name))]
    if not fitting or any(map(_heads, columns)):
        return None
    if all(map(_is_letter, fitting)):  # a, b, c may well hold a and b
        names = [column.name for column in columns]
        if len(fitting) < len(columns) or len(columns) < 3 or names == sorted(set(names)):
            return None
    return fitting[0]


def _is_letter(text: str) -> bool:
    """A Chinese character is a word."""
    return len(text) == 1 and text.upper() != text.lower()


def _fits(column: Column) -> bool:
    name = column.name
    if is_numeral(name) and holds_numbers(column):
        return column.marks is None or mark_of(name) is not None
    marks = (
        not _is_letter(name) and mark_of(name) not in (None, "blank") and column.marks is not None
    )
    return marks or (name != "" and name in column.distinct)


def _value_like_a_heading(columns: Sequence[Column]) -> str | None:
    below = [Column(column.values[0], column.values[1:]) for column in columns]
    if not below[0].values or any(_fits(column) or is_numeral(column.name) for column in below):
        return None
    if heading := next(filter(_heads, below), None):
        return heading.name
    # No cell of the row comes again, although the others do.
    repeating = [column for column in below if len(column.distinct) < len(column.values)]
    return repeating[0].name if len(repeating) > 1 else None


def _word_over_numbers(columns: Sequence[Column]) -> str | None:
    tops = [column.values[0] for column in columns]
    if len(columns[0].values) < 4 or any(map(is_number, tops)):
        return None
    words = [
        top
        for top, column in zip(tops, columns, strict=True)
        if top not in MISSING
        and not holds_numbers(Column("", [top, "1"]))
        and holds_numbers(Column("", column.values[1:_ROWS_TO_JUDGE]))
        and column.values.count(top) == 1
    ]
    nameless = not tops[0] and (is_names_heading(columns[0].name) or not columns[0].is_numeric)
    several = len(words) > 1 and all(mark_of(top) in (None, "blank") for top in tops[1:])
    dashes = all(mark_of(top) == "blank" for top in tops)
    return words[0] if words and (nameless or several or dashes) else None

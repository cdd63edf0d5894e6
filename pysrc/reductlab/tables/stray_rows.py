"""Rows that are not what their place says: an object on top, units, a second header, totals."""

from collections.abc import Sequence
from dataclasses import replace
from math import fsum, isclose

from reductlab.errors import InputError
from reductlab.tables.cells import MISSING, is_number
from reductlab.tables.column import Column
from reductlab.tables.marks import mark_of, marks_of
from reductlab.tables.naming import DECISION_HEADINGS, is_names_heading
from reductlab.tables.numerals import holds_numbers, with_plain_numbers
from reductlab.tables.options import DecimalSign

_TOTALS = ("total", "totals", "sum", "summe", "gesamt", "合计", "总计", "合計", "總計")
_ROWS_TO_JUDGE = 50


def check_first_rows(columns: Sequence[Column], headed: bool) -> None:
    """Refuse a guess about the header that the rows themselves speak against."""
    if headed and _headings_are_values(columns):
        raise InputError("tables.which_header", option="header")
    if _opens_with_words(columns):
        raise InputError("tables.units_row" if headed else "tables.has_header", option="header")


def _headings_are_values(columns: Sequence[Column]) -> bool:
    def fits(column: Column) -> bool:
        if is_number(column.name) and column.is_numeric:
            return column.marks is None or mark_of(column.name) is not None
        return column.name in column.distinct

    first, *others = columns
    if is_names_heading(first.name):
        return False
    # An object's name is not repeated below it, so the other columns must tell.
    if len(others) > 1 and not first.is_numeric and len(first.distinct) == len(first.values):
        if not any(column.name in column.distinct for column in others):
            return False
        columns = others
    telling = any(len(column.name) > 1 or is_number(column.name) for column in columns)
    return telling and all(map(fits, columns))


def _opens_with_words(columns: Sequence[Column]) -> bool:
    tops = [column.values[0] for column in columns]
    if len(columns[0].values) < 4 or any(map(is_number, tops)):
        return False
    over_numbers = sum(
        top not in MISSING
        and not holds_numbers(Column("", [top, "1"]))
        and holds_numbers(Column("", column.values[1:_ROWS_TO_JUDGE]))
        and column.values.count(top) == 1
        for top, column in zip(tops, columns, strict=True)
    )
    nameless = not tops[0] and is_names_heading(columns[0].name)
    return over_numbers > 0 if nameless else over_numbers > 1 and not any(map(mark_of, tops[1:]))


def without_stray_rows(columns: list[Column], usual: DecimalSign | None, ask: bool) -> list[Column]:
    """Without a last row of totals, or the header that joined files and printed pages repeat.

    A row goes only if it cannot be an object. Otherwise it stays, or with `ask` it is refused.
    """
    stray = _repeated_headers(columns)
    if _ends_with_totals(columns, usual):
        if _ends_unlike_an_object(columns):
            stray.add(len(columns[0].values) - 1)
        elif ask:
            raise InputError("tables.totals_row", name=columns[0].values[-1], option="header")
    if not stray:
        return columns
    kept = [row for row in range(len(columns[0].values)) if row not in stray]
    return [replace(c, values=tuple(map(c.values.__getitem__, kept))) for c in columns]


def _repeated_headers(columns: Sequence[Column]) -> set[int]:
    if not all(column.name in column.distinct for column in columns):
        return set()
    rows = {row for row, text in enumerate(columns[0].values) if text == columns[0].name}
    for column in columns:
        rows = {row for row in rows if column.values[row] == column.name}
    # Over a column of numbers, a heading cannot be one of the values.
    for column in columns:
        others = [text for text in column.present if text != column.name]
        if column.name and not is_number(column.name) and holds_numbers(Column("", others)):
            return rows
    return rows if len(columns) > 2 and is_names_heading(columns[0].name) else set()


def _ends_with_totals(columns: Sequence[Column], usual: DecimalSign | None) -> bool:
    label, *others = columns
    if len(label.values) < 3 or label.values[-1].lower().rstrip(":：") not in _TOTALS:
        return False
    filled = with_plain_numbers([column for column in others if column.values[-1]], None, usual)
    if not filled or not all(column.all_numbers for column in filled):
        return False
    sums = [[number or 0.0 for number in column.numbers()] for column in filled]
    return all(isclose(fsum(parts), total, rel_tol=1e-4) for *parts, total in sums)


def _ends_unlike_an_object(columns: Sequence[Column]) -> bool:
    """In a context the last row counts marks; in another table it alone lacks a decision."""
    if all(marks_of(set(column.values[:-1])) for column in columns[1:]):
        return any(mark_of(column.values[-1]) is None for column in columns[1:])
    decision = next((c for c in columns if c.name.lower() in DECISION_HEADINGS), columns[-1])
    return decision.missing_count == 1 and not decision.values[-1]

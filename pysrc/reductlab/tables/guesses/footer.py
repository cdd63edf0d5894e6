"""Rows at the foot of a table that are not objects: notes, and a row of totals or means."""

import re
from collections.abc import Sequence
from math import fsum, isclose
from typing import NamedTuple

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.guesses.names import surely_names
from reductlab.tables.guesses.numerals import with_plain_numbers
from reductlab.tables.marks import mark_of, marks_of
from reductlab.tables.naming import DECISION_HEADINGS
from reductlab.tables.options import DecimalSign, KeepOrSkip

_TOTALS = ("total", "totals", "sum", "summe", "gesamt", "合计", "总计", "合計", "總計")
_MEANS = ("mean", "average", "avg", "mittelwert", "durchschnitt", "平均", "平均值", "均值")
_NOTE = (
    r" *(?i:(data )?sources?|notes?|remarks?|legend|quellen?|anmerkung(en)?|hinweis"
    r"|[备備附]?[注註]|[说說]明|(数据|资料|資料)?[来來]源) ?[:：]|[*†©#] ?\w+ \w"
)
_SENTENCE = r"(\S+ ){3}|.*([:=] |[：。])"


class LastRow(NamedTuple):
    """A row near the end that `could_be_a_note`."""

    line: int
    cells: Sequence[str]
    apart: bool
    """An empty row sets it off, as none does the objects above."""


def could_be_a_note(cells: Sequence[str]) -> bool:
    if len(cells) > 1 and (cells[-1].strip() or "".join(cells[1:]).strip()):
        return re.match(_NOTE, cells[0]) is not None
    return True


def first_note(rows: Sequence[LastRow], above: Sequence[Column], footer: KeepOrSkip | None) -> int:
    """How many of the last rows are objects.

    A note reads like one, and is also set apart or lacks cells that all objects fill.
    """
    if footer == "keep" or len(above) < 2 or not above[0].values:
        return len(rows)
    gapless = not any("" in column.distinct for column in above[1:])
    # Where "no" is spelt out, an empty row is not simply an object without attributes.
    denying = any("no" in (column.marks or {}).values() for column in above[1:])
    for position, row in enumerate(rows):
        text = row.cells[0].strip()
        wordy = bool(re.match(_NOTE, text)) or _is_unlike(text, above[0])
        unfilled = len(row.cells) < len(above) or (gapless and not row.cells[-1].strip())
        if not (wordy or row.apart or (unfilled and denying)):
            gapless = False
            continue
        if footer == "skip" or (wordy and (row.apart or unfilled)):
            return position
        raise _question("guesses.note_row", line=row.line, name=brief(text))
    return len(rows)


def ends_with_totals(
    columns: Sequence[Column], usual: DecimalSign | None, footer: KeepOrSkip | None
) -> bool:
    label = columns[0].values[-1]
    word = label.lower().rstrip(":：")
    if footer == "keep" or len(columns[0].values) < 3 or word not in _TOTALS + _MEANS:
        return False
    if footer == "skip":
        return True
    if word in _MEANS:  # which are rounded, and so cannot be checked
        if label in columns[0].values[:-1] or not surely_names(columns[0]):
            return False
        raise _question("guesses.means_row", name=label)
    if not _ends_with_sums(columns[1:], usual):
        return False
    if _ends_unlike_an_object(columns):
        return True
    raise _question("tables.totals_row", name=label)


def _question(key: str, **details: str | int) -> Ambiguity:
    answers = Remedy("footer_skip", footer="skip"), Remedy("is_object", footer="keep")
    return Ambiguity(key, *answers, **details)


def _is_unlike(text: str, first: Column) -> bool:
    """Whether the text reads as a sentence, under cells that do not."""
    sentence = re.compile(_SENTENCE).match
    return bool(sentence(text)) and not any(map(sentence, first.distinct))


def _ends_with_sums(columns: Sequence[Column], usual: DecimalSign | None) -> bool:
    filled = with_plain_numbers([column for column in columns if column.values[-1]], None, usual)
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

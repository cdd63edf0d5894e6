"""A word among numbers makes its column nominal: never cut, and without order or distance."""

import re
from collections import Counter
from collections.abc import Sequence

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.guesses.numerals import (
    gap_words_among,
    holds_numbers,
    is_gap_word,
    numerals_among,
    without_unit,
)
from reductlab.tables.naming import cell_with

_LIKE_A_GAP = (
    r"(?i)[-–—._/\\?#]+|n\.? ?[adv]\.?|k\.? ?a\.?|nil|missing|unknown|unbekannt"
    r"|[缺未不][失知详詳测測明]?|空|[无無]数据"
)
_MANY_NUMBERS = 8
_MEASUREMENTS = 5


def check_odd_cells(column: Column, objects: Sequence[str], context: bool) -> None:
    """Ask unless the column is plainly numbers, or plainly labels such as 2, 4 and more.

    In a `context`, a stranger among 1 and 0 is reported as not being a mark.
    """
    if column.declared or column.all_numbers or column.marks is not None:
        return
    numerals = numerals_among(column.present)
    if not numerals:
        _check_unit(column)
        _check_gap_words(column)
    elif not (context and numerals <= {"0", "1"}) and (odd := _odd_cell(column, numerals)):
        answers = Remedy("missing", missing=[odd]), Remedy("nominal", nominal=[column.name])
        raise Ambiguity("guesses.odd_cell", *answers, **cell_with(odd, column, objects))


def _odd_cell(column: Column, numerals: set[str]) -> str | None:
    words = [text for text in column.present if text not in numerals and not is_gap_word(text)]
    counts = Counter(column.values)
    numbers, odd = sum(map(counts.__getitem__, numerals)), sum(map(counts.__getitem__, words))
    if not words or numbers < (3 if numerals <= {"0", "1"} else 2):
        return None
    gaps = [text for text in words if re.fullmatch(_LIKE_A_GAP, text)]
    if len(gaps) == len(words):
        return gaps[0]
    rare = odd == 1 or 8 * odd <= numbers
    measured = len(numerals) >= _MANY_NUMBERS or (len(numerals) == numbers >= _MEASUREMENTS - 1)
    measured = measured or any(counts[t] == 1 and len(t.lstrip("+-")) > 1 for t in numerals)
    return (gaps or words)[0] if rare or (measured and odd < numbers) else None


def _check_gap_words(column: Column) -> None:
    """Among words, N/A may be unknown, and so tell nothing apart, or mean "not applicable"."""
    words = [text for text in gap_words_among(column.present) if text not in column.literal]
    if words:
        answers = Remedy("missing", missing=words), Remedy("nominal", nominal=[column.name])
        raise Ambiguity("guesses.which_gap", *answers, value=words[0], column=column.name)


def _check_unit(column: Column) -> None:
    if len(column.present) >= _MEASUREMENTS and holds_numbers(without_unit(column)):
        answers = Remedy("numeric", numeric=[column.name]), Remedy("nominal", nominal=[column.name])
        value = brief(column.present[0])
        raise Ambiguity("guesses.which_unit", *answers, value=value, column=column.name)

"""Which cells are gaps. NA can also be North America, and * a cross or a rating."""

import re
from collections.abc import Iterable, Sequence

from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.tables.cells import clean, is_number
from reductlab.tables.column import Column
from reductlab.tables.marks import marks_of
from reductlab.tables.options import ReadOptions, Tokens


def with_missing_settled(columns: Sequence[Column], options: ReadOptions) -> list[Column]:
    """The columns with the user's spellings of a gap as ?, and knowing which are values instead."""
    gaps, values = tokens(options.get("missing")), tokens(options.get("not_missing"))
    for text in gaps & values:
        raise InputError("guesses.missing_and_not", value=text)
    settled = [with_gaps(column, gaps).with_values_declared(values) for column in columns]
    starred = [column for column in settled if "*" in column.distinct]
    crosses = all(marks_of(c.distinct) for c in starred) and any(c.distinct[1:] for c in starred)
    return [
        c.with_values_declared("*") if "*" in c.distinct and (crosses or _is_symbols(c)) else c
        for c in settled
    ]


def with_gaps(column: Column, gaps: set[str]) -> Column:
    """With ? for these spellings. A number such as -999 also matches -999.0."""
    found = gaps.intersection(column.distinct) if gaps else set()
    if numbers := {float(text) for text in gaps if is_number(text)}:
        found.update(t for t in column.distinct if is_number(t) and float(t) in numbers)
    return column.respelt(dict.fromkeys(found, "?"))


def could_be_a_code(column: Column) -> bool:
    """Whether NA stands among values that look just like it, such as EU and AS."""
    if "NA" not in column.distinct or "NA" in column.literal or marks_of(column.present):
        return False
    capitals = all(re.fullmatch("[A-Z]{2,5}", text) for text in column.present)
    return capitals and 2 in map(len, column.present)


def check_codes(column: Column) -> None:
    if could_be_a_code(column):
        answers = Remedy("missing", missing=["NA"]), Remedy("not_missing", not_missing=["NA"])
        raise Ambiguity("guesses.which_na", *answers, column=column.name, other=column.present[0])


def tokens(given: Tokens | None) -> set[str]:
    texts = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return {clean(str(text)) for text in texts if text is not None} - {""}


def _is_symbols(column: Column) -> bool:
    """Such as * and **, or + - * /."""
    symbols = not any(character.isalnum() for text in column.present for character in text)
    return symbols and marks_of(column.present) is None

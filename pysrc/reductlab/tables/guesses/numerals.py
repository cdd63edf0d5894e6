"""Numbers as they are written in other places: 1,5 and 1.234,5 and 1,234.5 and 1 234.

1,234 and 1.234 read both ways. Other values of their column settle which, or else the table does.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, compress, filterfalse

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.cells import is_number
from reductlab.tables.column import Column
from reductlab.tables.options import DecimalSign

_FORM = (
    r"[-+]?(?=[{0}]?\d)(?:\d*+|[1-9]\d{{0,2}}+(?:[{1} '’]\d{{3}})+)"
    r"(?:[{0}]\d++)?(?:[eE][-+]?\d{{1,4}})?"
)
_FORMS: dict[DecimalSign, re.Pattern[str]] = {
    "point": re.compile(_FORM.format(".", ","), re.ASCII),
    "comma": re.compile(_FORM.format(",", "."), re.ASCII),
}
_EITHER_FORM = re.compile("|".join(form.pattern for form in _FORMS.values()), re.ASCII)
_TO_PLAIN = {"point": str.maketrans("", "", ", '’"), "comma": str.maketrans(",", ".", ". '’")}
_GAPS = frozenset(("na", "n/a", "#n/a", "#nv", "nan", "null"))
_UNIT = r"([$€£¥￥]? ?)(.*\d)( ?(?:[%％‰$€£℃元岁]|°[CF]?|[kcm]?[gm]|m?s)?)"


def is_numeral(text: str) -> bool:
    return _EITHER_FORM.fullmatch(text) is not None


def numerals_among(texts: Iterable[str]) -> set[str]:
    return set(filter(_EITHER_FORM.fullmatch, texts))


def is_gap_word(text: str) -> bool:
    return text.lower() in _GAPS


def gap_words_among(texts: Sequence[str]) -> list[str]:
    return list(compress(texts, map(_GAPS.__contains__, map(str.lower, texts))))


def holds_numbers(column: Column) -> bool:
    """Whether the values are numbers in any form, with gaps such as N/A."""
    if column.all_numbers:
        return True
    numerals = filterfalse(is_gap_word, column.present)
    return all(map(is_numeral, chain([next(numerals, "")], numerals)))


def without_unit(column: Column) -> Column:
    """The bare numbers, if all the values have the same unit, as 12% and 7% do."""
    if column.all_numbers:
        return column
    bare, units = {}, set()
    for text in filterfalse(is_gap_word, column.present):
        parts = re.fullmatch(_UNIT, text)
        if not parts or not is_numeral(parts[2]):
            return column
        bare[text] = parts[2]
        units.add((parts[1] + parts[3]).strip())
    return column.respelt(bare) if len(units) == 1 else column


def with_plain_numbers(
    columns: Sequence[Column], given: DecimalSign | None, usual: DecimalSign | None
) -> list[Column]:
    """The columns, with their numbers rewritten as 1234.5.

    The format's `usual` sign is "point" where numbers are stored as such, so that 1.234 is not
    guessed to be thousands, and "comma" where semicolons suggest it.
    """
    points_are_safe = usual == "point" or "comma" not in (given, usual)
    candidates = [column for column in columns if column.declared != "nominal"]
    if points_are_safe and all(c.all_numbers or not holds_numbers(c) for c in candidates):
        return list(columns)
    numeric = list(filter(holds_numbers, candidates))
    numerals = {c.name: [t for t in c.present if not is_gap_word(t)] for c in numeric}
    fitting = {name: _signs(texts) for name, texts in numerals.items()}
    shown = {signs[0] for signs in fitting.values() if len(signs) == 1}

    def rewritten(column: Column) -> Column:
        texts, signs = numerals[column.name], fitting[column.name]
        spellings = dict.fromkeys(set(column.present).difference(texts), "?")
        if usual == "point":
            # In a table with 0,5 a 2.100 may be a stored number, or text that means thousands.
            commas = signs == ["comma"] or ("comma" in signs and shown == {"comma"})
            doubtful = [t for t in texts if "." in t and is_number(t)] if commas else []
            if doubtful and not given:
                raise _ambiguous(doubtful[0], column)
            if not doubtful or given == "point":
                texts = [text for text in texts if not is_number(text)]
            signs = _signs(texts)
        if len(signs) == 1:
            plain = "\n".join(texts).translate(_TO_PLAIN[signs[0]]).split("\n")
        else:
            plain = [_one_number(t, column, given, usual, shown if signs else ()) for t in texts]
        if not given and usual != "comma" and not column.declared:
            _check_apart(column, texts, plain)
        return column.respelt(spellings | dict(zip(texts, plain, strict=True)))

    return [rewritten(column) if column.name in numerals else column for column in columns]


def _signs(texts: Sequence[str]) -> list[DecimalSign]:
    """The decimal signs with which every one of the texts is a number."""
    return [sign for sign, form in _FORMS.items() if all(map(form.fullmatch, texts))]


def _one_number(
    text: str,
    column: Column,
    given: DecimalSign | None,
    usual: DecimalSign | None,
    shown: Collection[DecimalSign],
) -> str:
    readings = {sign: text.translate(_TO_PLAIN[sign]) for sign in _signs([text])}
    if len(set(readings.values())) <= 1:
        return next(iter(readings.values()), text)
    if given:
        return readings[given]
    own: DecimalSign = "comma" if "," in text else "point"  # with which it is a fraction
    expected: DecimalSign = "comma" if usual == "comma" else "point"
    if set(shown) == {own} or (not shown and own == expected):
        return readings[own]
    if set(shown) == {expected} and usual != "point":
        return readings[expected]
    raise _ambiguous(text, column)


def _check_apart(column: Column, texts: Sequence[str], plain: Sequence[str]) -> None:
    """Where commas are not the usual decimal sign, 1,1 and 1,10 may be two pairs of numbers."""
    firsts: dict[float, str] = {}
    for text, number in zip(texts, plain, strict=False):
        if "," in text and (first := firsts.setdefault(float(number), text)) != text:
            answers = Remedy("comma", decimal="comma"), Remedy("nominal", nominal=[column.name])
            raise Ambiguity(
                "guesses.which_commas", *answers, first=first, second=text, column=column.name
            )


def _ambiguous(text: str, column: Column) -> Ambiguity:
    answers = Remedy("point", decimal="point"), Remedy("comma", decimal="comma")
    return Ambiguity("tables.which_decimal", *answers, value=text, column=column.name)

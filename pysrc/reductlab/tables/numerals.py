"""Numbers as they are written in other places: 1,5 and 1.234,5 and 1,234.5 and 1 234."""

import re
from collections.abc import Sequence

from reductlab.errors import InputError
from reductlab.tables.cells import MISSING, is_number
from reductlab.tables.column import Column
from reductlab.tables.options import DecimalSign

_FORM = (
    r"[-+]?(?=[{0}]?\d)(?:\d*+|[1-9]\d\d?+(?:[{1} '’]\d{{3}})++|[1-9](?:[{1} '’]\d{{3}})++)"
    r"(?:[{0}]\d*+)?(?:[eE][-+]?\d{{1,4}})?"
)
_FORMS: dict[DecimalSign, re.Pattern[str]] = {
    "point": re.compile(_FORM.format(".", ","), re.ASCII),
    "comma": re.compile(_FORM.format(",", "."), re.ASCII),
}
_TO_PLAIN = {"point": str.maketrans("", "", ", '’"), "comma": str.maketrans(",", ".", ". '’")}
_GAPS = frozenset(("na", "n/a", "#n/a", "#nv", "nan", "null"))


def with_plain_numbers(
    columns: Sequence[Column], given: DecimalSign | None, likely: DecimalSign | None
) -> list[Column]:
    """The columns, with those that are numbers in a local form rewritten as 1234.5.

    1,234 and 1.234 read both ways. Their column settles which, or else the rest of the table.
    """
    candidates = [column for column in columns if _may_be_numbers(column)]
    if given != "comma" and all(map(_is_plain, candidates)):
        return list(columns)
    shown = {c.name: signs for c in candidates if (signs := _signs_shown(c)) is not None}
    anywhere = set().union(*shown.values())
    rewritten = []
    for column in columns:
        if column.name in shown:
            signs = shown[column.name] or anywhere
            sign = given or (next(iter(signs)) if len(signs) == 1 else None)
            unsure = None if signs else likely
            column = column.respelt({t: _plain(t, sign, unsure, column) for t in column.present})
        rewritten.append(column)
    return rewritten


def _readings(text: str) -> dict[DecimalSign, str]:
    forms = _FORMS.items()
    return {sign: text.translate(_TO_PLAIN[sign]) for sign, form in forms if form.fullmatch(text)}


def _may_be_numbers(column: Column) -> bool:
    first = next((text for text in column.present if text.lower() not in _GAPS), "")
    return column.declared != "nominal" and bool(_readings(first))


def _is_plain(column: Column) -> bool:
    return all(map(is_number, column.present)) if column.declared else column.is_numeric


def _signs_shown(column: Column) -> set[DecimalSign] | None:
    """The decimal signs that some value can only be read with; None if one is not a number."""
    signs: set[DecimalSign] = set()
    for text in column.present:
        readings = _readings(text)
        if len(readings) == 1:
            signs.update(readings)
        elif not readings and text.lower() not in _GAPS:
            return None
    return signs


def _plain(text: str, sign: DecimalSign | None, likely: DecimalSign | None, column: Column) -> str:
    readings = _readings(text)
    if not readings or text in MISSING:
        return "?"
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    if sign := sign or ("point" if "." in text and likely != "comma" else None):
        return readings[sign]
    if likely == "comma" and "," in text:
        return readings[likely]
    raise InputError("tables.which_decimal", value=text, column=column.name, option="decimal")

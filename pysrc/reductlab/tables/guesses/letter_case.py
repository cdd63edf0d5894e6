"""Values that differ only in letter case: a slip (High, high) or a distinction (AA, Aa)?"""

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.marks import mark_of, marks_of
from reductlab.tables.options import Case

_STOPS = (".", "。")


def case_variants(column: Column) -> dict[str, str]:
    """Each spelling that differs only in case from an earlier one, with that earlier one."""
    if column.is_numeric or "".join(column.present).islower():
        return {}
    if len(set(map(str.lower, column.present))) == len(column.present):
        return {}
    firsts: dict[str, str] = {}
    pairs = ((text, firsts.setdefault(text.lower(), text)) for text in column.present)
    return {text: first for text, first in pairs if text != first}


def with_stops_settled(column: Column, case: Case | None) -> Column:
    """Likewise for a full stop at the end of some of a value's cells, as in UCI's test files."""
    if column.is_numeric or not any(map("".join(column.present).__contains__, _STOPS)):
        return column
    stopped = [text for text in column.present if text.endswith(_STOPS) and text[1:]]
    present = set(column.present) if stopped else ()
    variants = {text: text[:-1] for text in stopped if text[:-1] in present}
    for text, bare in variants.items() if case is None else ():
        raise _question(column, bare, text, "one_value", "two_values")
    return column.respelt(variants) if case == "fold" else column


def with_case_settled(column: Column, case: Case | None) -> Column:
    variants = case_variants(column)
    if case == "fold" or not variants:
        return column.respelt(variants)
    if {"yes", "no"} <= set((marks_of(column.present) or {}).values()):  # such as Y, y and N
        return column.respelt(variants)
    for text, first in variants.items():
        if case is None and mark_of(text) is None:
            raise _question(column, first, text, "case_fold", "case_keep")
    return column.respelt({text: first for text, first in variants.items() if mark_of(text)})


def _question(column: Column, first: str, second: str, fold: str, keep: str) -> Ambiguity:
    answers = Remedy(fold, case="fold"), Remedy(keep, case="keep")
    values = {"first": brief(first), "second": brief(second)}
    return Ambiguity("tables.which_case", *answers, **values, column=column.name)

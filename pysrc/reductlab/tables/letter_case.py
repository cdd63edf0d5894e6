"""Values that differ only in letter case: a slip (High, high) or a distinction (AA, Aa)?"""

from reductlab.errors import InputError
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.marks import mark_of, marks_of
from reductlab.tables.options import Case


def case_variants(column: Column) -> dict[str, str]:
    """Each spelling that differs only in case from an earlier one, with that earlier one."""
    if column.is_numeric or len(set(map(str.lower, column.present))) == len(column.present):
        return {}
    firsts: dict[str, str] = {}
    pairs = ((text, firsts.setdefault(text.lower(), text)) for text in column.present)
    return {text: first for text, first in pairs if text != first}


def with_case_settled(column: Column, case: Case | None) -> Column:
    variants = case_variants(column)
    if case == "fold" or not variants:
        return column.respelt(variants)
    if {"yes", "no"} <= set((marks_of(column.present) or {}).values()):  # such as Y, y and N
        return column.respelt(variants)
    for text, first in variants.items():
        if case is None and mark_of(text) is None:
            raise InputError(
                "tables.which_case",
                first=brief(first),
                second=brief(text),
                column=column.name,
                option="case",
            )
    return column.respelt({text: first for text, first in variants.items() if mark_of(text)})

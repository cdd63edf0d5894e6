"""What a table's columns are to a method: classes, measurements, categories or identifiers."""

import re
from dataclasses import replace

from reductlab.core.errors import InputError, Remedy
from reductlab.core.names import Names
from reductlab.tables import Column, Table
from reductlab.tables.cuts import cut_table, is_measurement
from reductlab.tables.naming import is_names_heading

_FEW_VALUES = 5
_ROWS_TO_JUDGE = 20
_EXPECTED_REPEATS = 10
_ID_HEADING = re.compile(r"(?i:(.*[ _.-])?(id|key|index))|.*[a-z]I[dD]|.*[号號]")


def _is_whole(column: Column) -> bool:
    return all(float(text).is_integer() for text in column.present)


def with_cuts(table: Table, rule: str) -> Table:
    """The table with intervals for its measurements."""
    rules = {column.name: rule for column in table.columns if is_measurement(column)}
    return cut_table(table, rules, table.split(guess=False)[0])[0]


def is_identifier(column: Column) -> bool:
    """Whether it tells the rows apart, as names and serial numbers do, and so foretells nothing.

    >>> [is_identifier(Column("n", [str(n**power) for n in range(30)])) for power in (1, 2)]
    [True, False]
    """
    count, distinct = len(column.values) - column.missing_count, len(column.present)
    if 2 * distinct <= count or not count:
        return False
    if not column.is_numeric:
        return distinct == count > _FEW_VALUES or count >= _ROWS_TO_JUDGE
    if not _is_whole(column):
        return False
    if is_names_heading(column.name) or _ID_HEADING.fullmatch(column.name):
        return True
    # So many measurements within so short a range would repeat.
    numbers = list(map(float, column.present))
    span = max(numbers) - min(numbers) + 1
    return distinct == count and count**2 >= 2 * span * _EXPECTED_REPEATS


def prepared(table: Table, keep_identifiers: bool) -> tuple[Table, Names]:
    """The table as methods get it, and the identifiers that were taken out of it.

    Its decision is marked, nominal and last. Every column that is not numeric is declared nominal,
    so that it stays so whichever rows a fold holds.
    """
    conditions, decisions = table.split(guess=True)
    for column in decisions:
        many = len(column.values) >= _ROWS_TO_JUDGE and 2 * len(column.present) > len(column.values)
        if column.is_graded or (many and not column.declared):
            remedy = Remedy("nominal", nominal=[column.name])
            raise InputError("selection.error.needs_classes", remedy, column=column.name)
    identifiers = [] if keep_identifiers else [c.name for c in conditions if is_identifier(c)]
    if len(identifiers) == len(conditions):
        raise InputError("selection.error.only_identifiers", column=identifiers[0])
    decision = tuple(column.name for column in decisions)
    columns = (
        each if each.is_numeric and each.name not in decision else replace(each, declared="nominal")
        for each in (*conditions, *decisions)
        if each.name not in identifiers
    )
    return replace(table, columns=tuple(columns), decision=decision), tuple(identifiers)

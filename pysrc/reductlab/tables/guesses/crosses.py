"""A cross says yes on its own, and no beside a tick or a yes."""

from collections.abc import Iterable, Sequence

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.cells import is_number
from reductlab.tables.column import Column
from reductlab.tables.marks import TICKS, Mark
from reductlab.tables.options import Cross


def crosses_deny(columns: Sequence[Column]) -> bool:
    """Whether the table has a tick, or a column with both a yes and a cross."""
    return _has_ticks(columns) or any({"yes", "cross"} <= _meanings(c) for c in columns)


def check_crosses(columns: Sequence[Column]) -> None:
    if column := doubtful_crosses(columns):
        answers = Remedy("cross_yes", cross="yes"), Remedy("cross_no", cross="no")
        cross, yes = _spellings([column], "cross")[0], _spellings([column, *columns], "yes")[0]
        raise Ambiguity("guesses.which_cross", *answers, value=cross, other=yes, column=column.name)


def doubtful_crosses(columns: Sequence[Column]) -> Column | None:
    """The first column whose crosses could mean the opposite of what `crosses_deny` says."""
    crossed = [column for column in columns if "cross" in _meanings(column)]
    if not crossed or _has_ticks(columns) or not (yeses := _spellings(columns, "yes")):
        return None
    if crosses_deny(columns):
        return next(filter(_could_affirm, crossed), None)
    opposed = any(_meanings(column) != {"cross"} for column in crossed)
    spelt_no = bool(_spellings(columns, "no"))
    clear = opposed or spelt_no if all(map(is_number, yeses)) else opposed and spelt_no
    return None if clear else crossed[0]


def with_crosses_as(column: Column, cross: Cross) -> Column:
    """With 1 or 0 for each cross, which then no longer depends on the other columns."""
    return column.respelt(dict.fromkeys(_spellings([column], "cross"), "01"[cross == "yes"]))


def _could_affirm(column: Column) -> bool:
    """Beside a 1, or with something else to say no. A drawn cross beside a yes is still a no."""
    yeses, meanings = _spellings([column], "yes"), _meanings(column)
    if any(map(is_number, yeses)) or "no" in meanings:
        return True
    return "blank" in meanings and (
        not yeses or any(map(str.isascii, _spellings([column], "cross")))
    )


def _has_ticks(columns: Iterable[Column]) -> bool:
    return any(not TICKS.isdisjoint(column.distinct) for column in columns)


def _meanings(column: Column) -> set[Mark]:
    return set((column.marks or {}).values())


def _spellings(columns: Iterable[Column], meaning: Mark) -> list[str]:
    return [text for c in columns for text, mark in (c.marks or {}).items() if mark == meaning]

"""The names of columns and objects."""

import re
from collections.abc import Sequence
from itertools import filterfalse

from reductlab.core.errors import InputError, Remedy
from reductlab.core.names import typed_names
from reductlab.tables.cells import brief, clean
from reductlab.tables.column import Column
from reductlab.tables.options import ColumnNames
from reductlab.wording import comma

DECISION_HEADINGS = frozenset(("class", "decision", "决策"))

_NAME_HEADINGS = re.compile(
    r"|U|[UG] ?[/\\] ?\w+|(?i:ids?|names?|obj(ects?|ekte?)?|gegenstand|universe|#|№|no\.|nr\.?"
    r"|(object|row|sample|case|record|patient|student)[ _.-]?(id|name|no\.?)|unnamed: 0)"
    r"|(对象|對象|样本|樣本|论域|論域)( ?U|编号|名称)?|编号|編號|序号|序號|名称|名稱|姓名|名字|学号"
)
_LISTED = 12


def resolve(
    names: ColumnNames | None, known: Sequence[str], names_heading: str | None = None
) -> tuple[str, ...]:
    """The known names that were typed, in their own order."""
    available = set(known)
    found = [] if names is None else typed_names(names, available, clean)
    for name in filterfalse(available.__contains__, found):
        raise _unknown(name, known, names_heading)
    return tuple(filter(set(found).__contains__, known))


def _unknown(name: str, known: Sequence[str], names_heading: str | None) -> InputError:
    from difflib import get_close_matches

    if name == names_heading:
        return column_is_names(name)
    by_lower_case = {column.lower(): column for column in known}
    if close := get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.7):
        return InputError("tables.misspelt_column", name=brief(name), close=by_lower_case[close[0]])
    return InputError("tables.unknown_column", name=brief(name), columns=listed(known))


def column_is_names(name: str) -> InputError:
    return InputError("tables.column_is_names", Remedy("no_names", names="none"), name=name)


def cell_with(text: str, column: Column, objects: Sequence[str]) -> dict[str, str]:
    """The details by which an error points at the column's first cell with this text."""
    owner = objects[column.values.index(text)]
    return {"value": brief(text), "object": owner, "column": column.name}


def listed(names: Sequence[str]) -> str:
    return comma().join([*map(brief, names[:_LISTED]), *["…"] * (len(names) > _LISTED)])


def is_names_heading(heading: str) -> bool:
    return _NAME_HEADINGS.fullmatch(heading) is not None


def numbered(size: int) -> tuple[str, ...]:
    return tuple(map(str, range(1, size + 1)))


def unique(names: Sequence[str]) -> Sequence[str]:
    """The names, with its position for an empty one and a suffix on a repeated one."""
    taken = set(names)
    if len(taken) == len(names) and "" not in taken:
        return names
    seen = {""}
    copies: dict[str, int] = {}
    result = []
    for position, typed in enumerate(names, 1):
        name = base = typed or str(position)
        if typed in seen:
            while name in taken:
                copies[base] = copies.get(base, 1) + 1
                name = f"{base} ({copies[base]})"
            taken.add(name)
        seen.add(typed)
        result.append(name)
    return result

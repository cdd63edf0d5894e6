"""Orange's tables: rows of names, types and roles above the objects, or one row like `cD#class`."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from operator import add
from typing import NamedTuple

from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.tables.body import is_filled
from reductlab.tables.cells import clean
from reductlab.tables.column import ColumnType
from reductlab.tables.formats import delimited
from reductlab.tables.formats.declared import Attribute, Role, raw_as_declared
from reductlab.tables.options import DecimalSign, ReadOptions
from reductlab.tables.raw import RawTable
from reductlab.tables.rows import Row

_TEXT = ("s", "string", "text")
_TYPES: dict[str, ColumnType | None] = {
    **dict.fromkeys(("c", "continuous", "n", "numeric"), "numeric"),
    **dict.fromkeys(("d", "discrete", "categorical", *_TEXT), "nominal"),
    **dict.fromkeys(("", "t", "time")),
}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("i", "ignore", "m", "meta", "w", "weight"), "ignore"),
    **dict.fromkeys(("c", "class"), "decision"),
}
_HEADER_ROWS = 12
_MISSING = ("?", "nan", ".", "NA", "~")
_FLAGGED = re.compile(r"(?:([cimw][CNDST]?|[CNDST][cimw]?)#(?=\S))?(.*)", re.DOTALL)
_WORD = re.compile(r"(?:\\ |\S)+")


class _Header(NamedTuple):
    names: Sequence[str]
    types: Sequence[str]
    roles: Sequence[str]
    end: int
    """How many of the first rows it takes, with any title."""


def read(text: str, options: ReadOptions) -> RawTable:
    return read_rows(delimited.rows_in(text, options), options, None)


def read_rows(rows: Iterator[Row], options: ReadOptions, decimal: DecimalSign | None) -> RawTable:
    top = list(islice(rows, _HEADER_ROWS))
    header = _declaring(top, expected=True) or _flagged(top)
    if header is None:
        raise InputError("tables.empty")
    columns = zip_longest(header.names, header.types, header.roles, fillvalue="")
    attributes = [_attribute(*column) for column in columns]
    while len(attributes) > 1 and not attributes[-1].name:
        attributes.pop()
    below = chain(top[header.end :], rows)
    objects = (_fitted(row, len(attributes)) for row in below if is_filled(row[1]))
    raw = raw_as_declared(attributes, objects, options, _MISSING)
    raw.decimal = decimal
    return raw


def is_header(rows: Sequence[Row], is_tab: bool) -> bool:
    """Whether a table's first rows are Orange's. It asks if only single letters say so."""
    top = rows[:_HEADER_ROWS]
    if _declaring(top, expected=is_tab):
        return True
    letters = _declaring(top, expected=True)
    if letters and _keywords(letters):
        answers = Remedy("orange", format="orange"), Remedy("objects", format="csv")
        raise Ambiguity("formats.which_orange", *answers)
    flagged = _flagged(top)
    marked = [cell for cell in map(add, flagged.types, flagged.roles) if cell] if flagged else []
    return len(marked) >= (1 if is_tab else 2)


def _fitted(row: Row, width: int) -> Row:
    """Editors trim the tabs at the end of a line, and spreadsheets add some."""
    line, cells = row
    if len(cells) == width or "".join(cells[width:]).strip():
        return row
    return line, [*cells[:width], *[""] * (width - len(cells))]


def _words(cell: str) -> list[str]:
    return [word.replace("\\ ", " ") for word in _WORD.findall(cell)]


def _declaring(top: Sequence[Row], expected: bool) -> _Header | None:
    """Three rows. Those at the very top need no telling word if they are `expected`."""
    for position, header in enumerate(_possible_headers(top)):
        types = list(map(str.strip, header.types))
        telling = (
            _name_roles(header.roles) or types.count("continuous") + types.count("discrete") > 1
        )
        if telling and 2 * sum(map(_is_type, types)) >= len(types):
            if _are_roles(header.roles):
                return header
            line = top[header.end - 1][0]
            answer = Remedy("objects", format="csv")
            raise Ambiguity("formats.orange_roles", answer, line=line)
        fits = position == 0 and all(map(_is_type, types)) and _are_roles(header.roles)
        if fits and (expected or any(len(word) > 1 for word in _keywords(header))):
            return header
    return None


def _is_type(cell: str) -> bool:
    """A keyword, or a list of values."""
    return cell in _TYPES or len(_words(cell)) > 1


def _possible_headers(top: Sequence[Row]) -> Iterator[_Header]:
    """An empty row may be that of the types or of the roles, or may be a stray one."""
    filled = [(end, cells) for end, (_, cells) in enumerate(top, 1) if is_filled(cells)]
    for (start, names), (middle, types), (end, roles) in zip(
        filled, filled[1:], [*filled[2:], (0, ())], strict=False
    ):
        if middle > start + 1 and _name_roles(types):
            yield _Header(names, (), types, middle)
        elif end == middle + 1 or _name_roles(roles):
            yield _Header(names, types, roles, end)
        elif middle < len(top):
            yield _Header(names, types, (), middle)


def _are_roles(cells: Sequence[str]) -> bool:
    return all(word in _ROLES or "=" in word for cell in cells for word in _words(cell))


def _name_roles(cells: Sequence[str]) -> bool:
    return _are_roles(cells) and any(cell.strip() in ("class", "meta") for cell in cells)


def _keywords(header: _Header) -> list[str]:
    types = [cell.strip() for cell in header.types if cell.strip() and cell.strip() in _TYPES]
    return types + [word for cell in header.roles for word in _words(cell) if word in _ROLES]


def _flagged(top: Sequence[Row]) -> _Header | None:
    """One row, with each column's letters before a #."""
    for end, (_, cells) in enumerate(top, 1):
        if is_filled(cells):
            letters, names = zip(*(_FLAGGED.findall(c.strip())[0] for c in cells), strict=True)
            types = [both.strip("cimw").lower() for both in letters]
            roles = [both.strip("CNDST") for both in letters]
            return _Header(names, types, roles, end)
    return None


def _attribute(name: str, kind: str, flags: str) -> Attribute:
    kind = kind.strip()
    roles = {_ROLES[flag] for flag in _words(flags) if flag in _ROLES}
    role: Role = "ignore" if "ignore" in roles else "decision" if roles else "condition"
    if len(choices := _words(kind)) > 1:
        return Attribute(clean(name), "nominal", list(map(clean, choices)), role)
    return Attribute(clean(name), _TYPES.get(kind), role="text" if kind in _TEXT else role)

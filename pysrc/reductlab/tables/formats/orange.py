"""Orange's tables: rows of names, types and roles above the objects, or one row like `cD#class`."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from reductlab.errors import Ambiguity, Answer, InputError
from reductlab.tables.cells import clean
from reductlab.tables.column import ColumnType
from reductlab.tables.formats import delimited, lines_of
from reductlab.tables.formats.declared import Attribute, Role, declared_grid
from reductlab.tables.grid import Grid
from reductlab.tables.options import DecimalSign, ReadOptions
from reductlab.tables.rows import Row, check_rows_early
from reductlab.wording import plain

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
_MISSING = ("?", "nan", ".", "NA", "~")
_FLAGGED = re.compile(r"(?:([cimw]?)([CNDST]?)|([CNDST])([cimw]))(?<=.)#(\S.*)")
_WORD = re.compile(r"(?:\\ |\S)+")


def read(text: str, options: ReadOptions) -> Grid:
    lines = lines_of(text.lstrip("\n"), "\t")
    check_rows_early(len(lines) - lines.count(""))
    return grid_of(_rows(lines, delimited.delimiter_named(options)), options, None)


def grid_of(rows: Iterator[Row], options: ReadOptions, decimal: DecimalSign | None) -> Grid:
    top = list(islice(rows, 3))
    names, *declarations = (cells for _, cells in top)
    if _declare(names, declarations):
        columns = zip_longest(names, *declarations, fillvalue="")
        attributes, below = [_attribute(*column) for column in columns], rows
    else:
        attributes, below = [_flagged(name) for name in names], chain(top[1:], rows)
    while len(attributes) > 1 and not attributes[-1].name:
        attributes.pop()
    objects = (_fitted(row, len(attributes)) for row in below if "".join(row[1]).strip())
    grid = declared_grid(attributes, objects, options, _MISSING)
    grid.decimal = decimal
    return grid


def _rows(lines: Sequence[str], delimiter: str | None = None) -> Iterator[Row]:
    usual = next((mark for mark in "\t;," if mark in lines[0]), "\t")
    return delimited.split(lines, delimiter or usual)


def _fitted(row: Row, width: int) -> Row:
    """Editors trim the tabs at the end of a line, and spreadsheets add some."""
    line, cells = row
    if len(cells) == width or "".join(cells[width:]).strip():
        return row
    return line, [*cells[:width], *[""] * (width - len(cells))]


def _words(cell: str) -> list[str]:
    return [word.replace("\\ ", " ") for word in _WORD.findall(cell)]


def _declare(names: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether the two rows under the names are types and roles."""
    if len(rows) < 2:
        return False
    types, flags = rows
    return (
        all(cell.strip() in _TYPES or len(_words(cell)) > 1 for cell in types)
        and all(word in _ROLES or "=" in word for cell in flags for word in _words(cell))
        and not "".join([*types[len(names) :], *flags[len(names) :]]).strip()
    )


def _attribute(name: str, kind: str, flags: str) -> Attribute:
    kind = kind.strip()
    roles = {_ROLES[flag] for flag in _words(flags) if flag in _ROLES}
    role: Role = "ignore" if "ignore" in roles else "decision" if roles else "condition"
    if kind in _TYPES:
        return Attribute(clean(name), _TYPES[kind], role="text" if kind in _TEXT else role)
    return Attribute(clean(name), "nominal", list(map(clean, _words(kind))), role)


def _flagged(heading: str) -> Attribute:
    found = _FLAGGED.fullmatch(heading.strip())
    if found is None:
        return _attribute(heading, "", "")
    return _attribute(found[5], (found[2] or found[3] or "").lower(), found[1] or found[4] or "")


def has_header(text: str, filename: str) -> bool:
    try:
        top = list(_rows(text.lstrip("\n").split("\n", 3)[:3]))
    except InputError:
        return False
    return is_header(top, filename.lower().endswith(".tab"))


def is_header(top: Sequence[Row], is_tab: bool = False) -> bool:
    """Whether a table's first three rows are Orange's. It asks if only single letters say so."""
    names, *below = [cells for _, cells in top] or [[]]
    if not _declare(names, below):
        return sum(bool(_FLAGGED.fullmatch(name.strip())) for name in names) >= (1 if is_tab else 2)
    types, flags = ({cell.strip() for cell in row} - {""} for row in below)
    keywords = types.intersection(_TYPES) | flags.intersection(_ROLES)
    if not types or not (keywords or is_tab):
        return "class" in flags
    if is_tab or max(map(len, keywords)) > 1:
        return True
    raise Ambiguity(
        "formats.which_orange",
        Answer(plain("formats.answer.orange"), {"format": "orange"}),
        Answer(plain("formats.answer.objects"), {"format": "csv"}),
    )

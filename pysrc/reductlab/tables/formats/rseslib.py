"""Rseslib's .dat, with its header in the file, and the .tab of RSES, which Rseslib reads too."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from reductlab.core.errors import InputError
from reductlab.tables.cells import clean
from reductlab.tables.column import ColumnType
from reductlab.tables.formats import lines_of
from reductlab.tables.formats.declared import Attribute, Role, raw_as_declared
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import RawTable, check_size
from reductlab.tables.rows import Row

Lines: TypeAlias = Iterator[tuple[int, str]]

_WORD = re.compile(r""""[^"]*+"|'[^']*+'(?![^\s,])|[^\s,]++""")
_ROLES: dict[str, Role] = {
    "conditional": "condition",
    "decision": "decision",
    "text": "text",
    "skip": "ignore",
}
_TYPES: dict[str, ColumnType] = {"numeric": "numeric", "nominal": "nominal", "symbolic": "nominal"}
_RSES_MISSING = ("?", "MISSING", "Missing", "missing", "NULL", "Null", "null")


def read(text: str, options: ReadOptions) -> RawTable:
    numbered = enumerate(map(str.strip, lines_of(text)), 1)
    lines = ((number, line) for number, line in numbered if line and line[0] != "#")
    _, first = next(lines, (0, ""))
    if first.startswith("\\begin"):
        return _rseslib(lines, options)
    if first.upper().startswith(("TABLE", "$", "%")):
        return _rses(((n, line) for n, line in lines if line[0] not in "$%"), first, options)
    raise InputError("formats.rseslib_header")


def _words(line: str) -> list[str]:
    return [word[1:-1] if word[0] == word[-1] in "\"'" else word for word in _WORD.findall(line)]


def _rseslib(lines: Lines, options: ReadOptions) -> RawTable:
    attributes: list[Attribute] = []
    missing: list[str] = []
    for number, line in lines:
        if line.startswith("\\end") and attributes:
            data = list(lines)
            check_size(len(data), len(attributes) - 1)
            return raw_as_declared(attributes, _objects(data, len(attributes)), options, missing)
        declaration, _, listed = line.partition("{")
        name, *keywords = _words(declaration) or [""]
        if name.lower() == "missing_value":
            missing += keywords
        else:
            choices = list(map(clean, _words(listed.removesuffix("}"))))
            attributes.append(_attribute(number, name, keywords)._replace(choices=choices))
    raise InputError("formats.rseslib_header")


def _attribute(line: int, name: str, keywords: Sequence[str]) -> Attribute:
    """A keyword may be cut short, as in `c, nu`."""
    attribute = Attribute(clean(name), None)
    for keyword in keywords:
        meant = [
            word for word in (*_ROLES, "numeric", "nominal") if word.startswith(keyword.lower())
        ]
        if len(meant) != 1:
            raise InputError("formats.rseslib_line", line=line)
        if meant[0] in _TYPES:
            attribute = attribute._replace(type=_TYPES[meant[0]])
        elif attribute.role != "ignore":
            attribute = attribute._replace(role=_ROLES[meant[0]])
    if not keywords:
        raise InputError("formats.rseslib_line", line=line)
    return attribute


def _objects(data: Sequence[tuple[int, str]], width: int) -> Iterator[Row]:
    """Values stand between commas or between spaces, and all lines may end in a full stop."""
    stop = "." if all(line.endswith(".") for _, line in data) else ""
    commas = bool(data) and data[0][1].count(",") >= width - 1
    for number, line in data:
        yield number, line.removesuffix(stop).split("," if commas else None)


def _rses(lines: Lines, first: str, options: ReadOptions) -> RawTable:
    if not first.upper().startswith("TABLE"):
        next(lines, None)
    width = _count(lines, "ATTRIBUTES")
    check_size(0, width - 1)
    attributes = []
    for position in range(1, width + 1):
        number, line = next(lines, (0, ""))
        name, kind, *_ = [*_words(line), "", ""]
        if kind.lower() not in _TYPES:
            key = "formats.rseslib_line" if line else "formats.rseslib_header"
            raise InputError(key, line=number)
        if position < width:
            attributes.append(Attribute(clean(name), _TYPES[kind.lower()]))
        else:  # RSES takes the last for a decision between classes, however it is declared
            attributes.append(Attribute(clean(name), None, role="decision"))
    height = _count(lines, "OBJECTS")
    check_size(height, width - 1)
    data = list(lines)
    if len(data) != height:
        raise InputError("formats.rses_length", expected=height, found=len(data))
    rows = ((number, _words(line)) for number, line in data)
    return raw_as_declared(attributes, rows, options, _RSES_MISSING)


def _count(lines: Lines, keyword: str) -> int:
    found = re.fullmatch(rf"(?i){keyword}\s++([1-9]\d{{0,11}})", next(lines, (0, ""))[1])
    if found is None:
        raise InputError("formats.rseslib_header")
    return int(found[1])

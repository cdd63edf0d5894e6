"""Weka's ARFF, dense or sparse, and KEEL's, which adds ranges, roles and <null>."""

import re
from collections.abc import Iterator, Sequence

from reductlab.core.errors import InputError
from reductlab.tables.cells import brief, clean
from reductlab.tables.column import Column
from reductlab.tables.formats import lines_of
from reductlab.tables.formats.declared import Attribute, Role, raw_as_declared
from reductlab.tables.naming import resolve
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.raw import RawTable, check_size
from reductlab.tables.rows import Row
from reductlab.tables.table import Table

_QUOTED = r"""'(?:[^'\\]++|\\.)*'|"(?:[^"\\]++|\\.)*\""""
_IS_QUOTED = re.compile(_QUOTED)
_ATTRIBUTE = re.compile(rf"@attribute\s++({_QUOTED}|[^\s{{]++)\s*+(.+)", re.IGNORECASE)
_BEFORE_COMMENT = re.compile(rf"(?:(?<![^\s,{{])(?:{_QUOTED})|[^\s%]%?|\s)*")
_BETWEEN_COMMAS = re.compile(rf"(?:^|,)\s*+((?:{_QUOTED})\s*+(?=,|$)|[^,]*+)")
_WORDS = re.compile(rf"{_QUOTED}|[^\s,]++")
_BARE = re.compile(r"[^\s,'\"%{}\\]+")
_WEIGHT = r"\s*+\{\s*+[\d.eE+-]++\s*+\}$"
_ATTRIBUTE_WEIGHT = re.compile(rf"(?<=\}}){_WEIGHT}")
_ROW_WEIGHT = re.compile(rf",{_WEIGHT}")
_ROLE = re.compile(r"@(in|out)puts?\b(.*)", re.IGNORECASE)


def read(text: str, options: ReadOptions) -> RawTable:
    stripped = enumerate(map(str.strip, lines_of(text)), 1)
    lines = ((number, line) for number, line in stripped if line and line[0] != "%")
    attributes = _declarations(lines)
    data = list(lines)
    check_size(len(data), len(attributes) - 1)
    return raw_as_declared(attributes, _rows(data, attributes), options, ["<null>"], _unquoted)


def _declarations(lines: Iterator[tuple[int, str]]) -> list[Attribute]:
    attributes: list[Attribute] = []
    listed: dict[str, set[str]] = {"in": set(), "out": set()}
    for number, line in lines:
        if line.lower().startswith("@data") and attributes:
            return [a._replace(role=_role(a.name, listed["in"], listed["out"])) for a in attributes]
        if line.lower().startswith("@relation"):
            continue
        if role := _ROLE.match(_uncommented(line)):
            names = resolve(_items(role[2]), [attribute.name for attribute in attributes])
            listed[role[1].lower()].update(names)
            continue
        declaration = _ATTRIBUTE.match(_uncommented(line))
        if declaration is None:
            raise InputError("tables.arff_line", line=number)
        name, kind = clean(_unquoted(declaration[1])), declaration[2]
        if kind.startswith("{"):
            parts = [kind]
            while not parts[-1].endswith("}"):
                parts.append(_uncommented(next(lines, (0, "@"))[1]))
                if parts[-1].startswith("@"):
                    raise InputError("tables.arff_line", line=number)
            inside = _ATTRIBUTE_WEIGHT.sub("", " ".join(parts))[1:-1]
            attributes.append(Attribute(name, "nominal", _items(inside)))
        elif kind.lower().startswith(("numeric", "real", "integer")):
            attributes.append(Attribute(name, "numeric"))
        elif kind.lower().startswith(("string", "date")):
            attributes.append(Attribute(name, "nominal"))
        else:
            raise InputError("tables.arff_type", line=number, value=brief(kind))
        check_size(0, len(attributes) - 1)
    raise InputError("tables.arff_no_data")


def _items(listing: str) -> list[str]:
    words = _BETWEEN_COMMAS.findall(listing)
    return [
        clean(_unquoted(word)) for word in (words if len(words) > 1 else _WORDS.findall(listing))
    ]


def _role(name: str, inputs: set[str], outputs: set[str]) -> Role:
    """With only one of KEEL's two lists, the other attributes make up the other."""
    if name in outputs:
        return "decision"
    if name in inputs or not inputs:
        return "condition"
    return "ignore" if outputs else "decision"


def _rows(data: list[tuple[int, str]], attributes: list[Attribute]) -> Iterator[Row]:
    width = len(attributes)
    # What a sparse row leaves out is 0, which for a nominal attribute means its first value.
    zeros = [_quoted(a.choices[0]) if a.choices else "0" for a in attributes]
    for number, line in data:
        line = _uncommented(line)
        if line.endswith("}") and _ROW_WEIGHT.search(line):
            raise InputError("formats.row_weight", line=number)
        if line.startswith("{"):
            yield number, _sparse_row(number, line, zeros)
            continue
        cells = line.split(",")
        if len(cells) != width:
            cells = _BETWEEN_COMMAS.findall(line)
        if len(cells) != width and len(words := _WORDS.findall(line)) == width:
            cells = words if len(cells) == 1 or not cells[-1] else cells
        yield number, cells


def _sparse_row(number: int, line: str, zeros: list[str]) -> list[str]:
    cells = zeros.copy()
    words = _WORDS.findall(line[1:-1])
    if len(words) % 2 or not line.endswith("}"):
        raise InputError("tables.arff_line", line=number)
    for position, value in zip(words[::2], words[1::2], strict=True):
        if not position.isdecimal() or len(position) > 9 or int(position) >= len(cells):
            raise InputError("tables.arff_line", line=number)
        cells[int(position)] = value
    return cells


def _uncommented(line: str) -> str:
    before = _BEFORE_COMMENT.match(line) if "%" in line else None
    return before[0].rstrip() if before else line


def _unquoted(word: str) -> str:
    word = word.strip()
    if _IS_QUOTED.fullmatch(word):
        return re.sub(r"\\(.)", lambda m: " " if m[1] in "nrt" else m[1], word[1:-1])
    if word.startswith(("'", '"')):
        raise InputError("tables.arff_quotes", value=brief(word))
    return word


def _quoted(text: str) -> str:
    return text if _BARE.fullmatch(text) else "'" + re.sub(r"['\\%]", r"\\\g<0>", text) + "'"


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    lines = ["@relation table", ""]
    body = []
    decisions = table.decision or table.default_decision()
    for position, column in enumerate(columns):
        is_names = position < len(columns) - len(table.columns)
        # In a context an empty cell is "no", which ? would turn into "unknown".
        blank_is_value = column.marks is not None and "" in column.distinct
        spelt = {
            text: "?"
            if text in column.missing and not (is_names or blank_is_value)
            else _quoted(text)
            for text in column.distinct
        }
        # Declared numeric, a decision's labels 0, 1, 2 would become a scale.
        labels = column.name in decisions and not column.is_graded
        if labels and column.is_numeric:  # 1 and 1.0 must stay one label
            codes, firsts = column.coding
            spelt |= {t: firsts[c] for t, c in zip(column.values, codes, strict=True) if t}
        if is_names or not (column.present or blank_is_value):
            declared = "string"
        elif column.is_numeric and not (blank_is_value or labels):
            declared = "numeric"
        else:
            declared = "{" + ",".join(w for w in dict.fromkeys(spelt.values()) if w != "?") + "}"
        lines.append(f"@attribute {_quoted(column.name)} {declared}")
        body.append(map(spelt.__getitem__, column.values))
    # Unlike `map`, a loop lets the thread of the status line run.
    rows = [",".join(row) for row in zip(*body, strict=True)]
    return "\n".join([*lines, "", "@data", *rows, ""]).encode()

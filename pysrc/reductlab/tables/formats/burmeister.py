"""Burmeister's .cxt: B, a title, two counts, the names, and a row of X and . for each object."""

import re
from collections.abc import Sequence

from reductlab.core.bits import to_flags
from reductlab.core.errors import InputError
from reductlab.tables.cells import Cleaner
from reductlab.tables.column import Column
from reductlab.tables.formats import lines_of
from reductlab.tables.naming import unique
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.raw import RawTable, check_size
from reductlab.tables.table import Table

_COUNT = r"[ \t]*+(\d{1,12})[ \t]*+\n"
# A title that is a number looks like a count, so the reading with a blank line after it goes first.
_HEADERS = [
    re.compile(rf"\s*+[Bb][ \t]*+\n{title}{_COUNT}\s*+{_COUNT}{after}")
    for title, after in ((r".*\n\s*+", r"(?=[ \t]*\n)"), (r"\s*+", ""), (r"\s*+.*\n\s*+", ""))
]
_TO_MARKS = bytes.maketrans(b"\0\1", b".X")


def read(text: str, options: ReadOptions) -> RawTable:
    header = next(filter(None, (pattern.match(text) for pattern in _HEADERS)), None)
    if header is None:
        raise InputError("tables.cxt_header")
    height, width = int(header[1]), int(header[2])
    check_size(height, width)
    if not height or not width:
        raise InputError("tables.no_columns" if height else "tables.no_rows")
    numbered = enumerate(lines_of(text[header.end() :]), header[0].count("\n") + 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if len(lines) != (expected := 2 * height + width):
        raise InputError(
            "tables.cxt_length", objects=height, columns=width, expected=expected, found=len(lines)
        )
    cleaner = Cleaner()
    names = cleaner.all(line for _, line in lines[:-height])
    rows = ["".join(line.split()) for _, line in lines[-height:]]
    for (number, _), row in zip(lines[-height:], rows, strict=True):
        if len(row) != width:
            raise InputError("tables.cxt_row", line=number, found=len(row), expected=width)
    cells = "".join(rows)
    cleaner = Cleaner(lambda mark: mark.strip("."))
    headings = enumerate(unique(names[height:]))
    columns = [Column(name, cleaner.all(cells[n::width])) for n, name in headings]
    return RawTable([Column("", names[:height]), *columns], named=True)


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    height = len(table.objects)
    cells = b"".join(to_flags(extent).ljust(height, b"\0") for extent in table.marks())
    marks = cells.translate(_TO_MARKS).decode()
    header = ["B", "", str(height), str(len(table.columns)), ""]
    rows = [marks[row::height] for row in range(height)]
    return "\n".join([*header, *table.objects, *table.column_names, *rows, ""]).encode()

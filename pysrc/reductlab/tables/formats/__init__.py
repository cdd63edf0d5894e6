"""One module for each file format.

Each has `read(content, options) -> RawTable`, of bytes for a workbook or MAT-file and else of text.
Those that can be written have `write(table, columns, format) -> bytes`, where `columns` begins
with the names if they are wanted.
"""

import os
from collections.abc import Iterator, Sequence
from importlib import import_module
from types import ModuleType
from typing import get_args

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.tables.column import Column
from reductlab.tables.options import Format
from reductlab.tables.raw import SHEET_COLUMNS, SHEET_ROWS, check_bytes, check_size

MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "cxt": "text/plain",
    "arff": "text/plain",
    "md": "text/markdown",
    "tex": "application/x-tex",
}
"""The formats that can be written."""

CONTEXT_FORMATS: tuple[Format, ...] = ("cxt", "cex", "fimi", "pairs")
"""The formats that hold nothing but a formal context."""

_MODULES: dict[Format, str] = {
    "csv": "delimited",
    "tsv": "delimited",
    "data": "delimited",
    "mat": "matlab",
    "keel": "arff",
    "cxt": "burmeister",
    "cex": "conexp",
    "md": "markdown",
    "tex": "latex",
}
"""Any other format's module has its name."""
_EXTENSIONS: dict[str, Format] = {
    **{kind: kind for kind in get_args(Format)},
    "ctx": "cxt",
    "markdown": "md",
    "xlsm": "xlsx",
}


def module_for(kind: Format) -> ModuleType:
    return import_module(f"{__name__}.{_MODULES.get(kind, kind)}")


def format_by_name(filename: str) -> Format | None:
    return _EXTENSIONS.get(os.path.splitext(filename)[1][1:].lower())


def lines_of(text: str, delimiter: str = ",") -> list[str]:
    """The lines, refused before they are split into cells if no table could be so large."""
    if text.count("\n") > 2 * SHEET_ROWS:
        check_size(SHEET_ROWS, 0)
    lines = text.split("\n")
    if max(map(len, lines)) > SHEET_COLUMNS:
        widest = max(line.count(delimiter) for line in lines)
        if widest > 8 * SHEET_COLUMNS:  # with room for delimiters inside cells
            check_size(0, widest)
    return lines


def check_table_count(count: int) -> None:
    if count > limits.TABLES_IN_A_FILE:
        raise InputError("formats.too_many_tables", limit=limits.TABLES_IN_A_FILE)


def check_text_size(columns: Sequence[Column], separator: str) -> None:
    """Refuse a table before it is written, if its cells and their separators are past the limit."""
    check_bytes(sum(len(separator.join(column.values)) for column in columns))


def rows_of(columns: Sequence[Column]) -> Iterator[Sequence[str]]:
    """The header, then each object's row."""
    yield [column.name for column in columns]
    yield from zip(*(column.values for column in columns), strict=True)

"""Opens a file of any format as a table."""

import os
import re
import sys
from typing import Unpack

from reductlab.core import limits
from reductlab.core.errors import InputError, reason
from reductlab.tables.assemble import table_from_grid
from reductlab.tables.formats import module_for
from reductlab.tables.formats.recognise import binary_format, text_format
from reductlab.tables.grid import Grid, check_bytes
from reductlab.tables.guesses.encoding import ANY_ENCODING, decoded
from reductlab.tables.options import Format, ReadOptions, check_options
from reductlab.tables.table import Table

_FENCED = re.compile(r"```\w*+\n([^`]*+)```\s*+")


def read_table(path: str | os.PathLike[str], **options: Unpack[ReadOptions]) -> Table:
    """The table in a file, or on standard input when the path is "-"."""
    name = os.fspath(path)
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with open(name, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError("tables.no_file", path=name) from error
    except OSError as error:
        raise InputError("tables.cannot_read", path=name, reason=reason(error)) from error
    return parse_table(data, name, **options)


def parse_table(data: bytes | str, filename: str = "", **options: Unpack[ReadOptions]) -> Table:
    """The table in a file's bytes, or in text. Without a file name the content tells the format."""
    return table_from_grid(read_grid(data, filename, options)[0], options)


def read_grid(data: bytes | str, filename: str, options: ReadOptions) -> tuple[Grid, Format]:
    check_options(options)
    check_bytes(len(data))
    if isinstance(data, str):
        return _read_text(data, filename, options)
    if kind := binary_format(data, filename, options):
        return module_for(kind).read(data, options), kind
    try:
        return _read_text(decoded(data, options.get("encoding")), filename, options)
    except InputError as error:
        if error.key == "tables.control":  # as text in the wrong encoding has them
            raise InputError(error.key, ANY_ENCODING, **error.details) from None
        raise


def _read_text(text: str, filename: str, options: ReadOptions) -> tuple[Grid, Format]:
    text = with_plain_line_ends(text)
    if fenced := _FENCED.fullmatch(text):  # as copied from a chat or a README
        text = "\n" + fenced[1]
    if not text or text.isspace():
        raise InputError("tables.empty")
    kind = text_format(text, filename, options)
    grid: Grid = module_for(kind).read(text, {**options, "format": kind})
    return grid, kind


def with_plain_line_ends(text: str) -> str:
    """Also without a byte-order mark, or the end-of-file mark of DOS."""
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")

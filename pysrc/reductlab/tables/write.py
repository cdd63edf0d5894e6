"""Writes tables so that they read back the same, and files so that none is left half-written."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES, EISDIR
from typing import Any

from reductlab.core.errors import InputError, check_choice, reason
from reductlab.tables.arguments import check_type, wrong_type
from reductlab.tables.cells import MISSING, brief
from reductlab.tables.column import Column
from reductlab.tables.formats import MEDIA_TYPES, format_by_name, module_for
from reductlab.tables.guesses.names import surely_names
from reductlab.tables.naming import numbered
from reductlab.tables.options import Format
from reductlab.tables.raw import check_bytes
from reductlab.tables.read import FilePath, file_name
from reductlab.tables.read_back import read_back
from reductlab.tables.sources import TableSource, as_table
from reductlab.tables.table import Table
from reductlab.wording import comma

_SPARE_HEADINGS = ("U", "name", "object", "id")


def write_table(
    table: TableSource, path: FilePath, format: Format | None = None, **options: Any
) -> None:
    r"""Write a table so that it reads back with the same names and values.

    Args:
        table: Anything that `as_table` takes, except a file.
        path: The file to write. An error leaves the old one whole.
        format: csv, tsv, xlsx, cxt, arff, md or tex. By default, what the path's extension says.
        **options: How to read `table`: see `ReadOptions`.

    Raises:
        InputError: If the format would change a name or a value, or the file cannot be written.

    Examples:
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     path = pathlib.Path(folder, "birds.csv")
        ...     write_table([["U", "flies"], ["duck", 1], ["emu", 0]], path)
        ...     path.read_text()
        'U,flies\nduck,1\nemu,0\n'
    """
    kind = output_format(file_name(path)) if format is None else format
    write_atomically(path, table_bytes(table, kind, **options))


def output_format(path: str) -> Format:
    kind = format_by_name(path)
    # Excel refuses a workbook without macros under the name of one with them.
    if kind is None or kind not in MEDIA_TYPES or path.lower().endswith(".xlsm"):
        extensions = comma().join(f".{extension}" for extension in MEDIA_TYPES)
        raise InputError("tables.unknown_extension", path=path, extensions=extensions)
    return kind


def table_bytes(table: TableSource, format: Format, **options: Any) -> bytes:
    r"""The content of the file that `write_table` would write, with the same arguments.

    Examples:
        >>> table_bytes({"U": ["duck"], "flies": [1]}, "md")
        b'| U | flies |\n| --- | --- |\n| duck | 1 |\n'
    """
    check_choice("format", format, MEDIA_TYPES)
    if isinstance(table, str | os.PathLike | io.IOBase):  # `format` could not say how to read it
        raise wrong_type("table", table, "in_memory")
    options.setdefault("context", format == "cxt")
    table = as_table(table, **options)
    if format == "cxt":
        table.marks()
    problem = ""
    headings = _headings(table, format)
    for heading in headings:
        names = [] if heading is None else [Column(heading, table.objects)]
        data: bytes = module_for(format).write(table, [*names, *table.columns], format)
        check_bytes(len(data))  # which another heading would not mend
        try:
            _check_same(table, read_back(data, format, heading == headings[-1]), format)
        except InputError as error:
            problem = error.cause
        else:
            return data
    raise InputError("tables.unwritable", format=format, reason=problem)


def _headings(table: Table, kind: Format) -> list[str | None]:
    """Headings to try over the names. None leaves them out, where numbering restores them."""
    own = table.names_heading
    spare = next((name for name in _SPARE_HEADINGS if name not in table.column_names), "")
    if own == "" and kind == "arff":  # whose attributes all need a name
        return [spare]
    if own is None:
        plain = table.objects == numbered(len(table.objects)) and table.columns
        return [None, spare] if plain else [spare]
    recognised = own not in table.column_names and surely_names(Column(own, table.objects))
    return [own, spare] if recognised else [spare]


def _check_same(table: Table, copy: Table, kind: Format) -> None:
    if (copy.objects, copy.column_names) != (table.objects, table.column_names):
        raise InputError("tables.unwritable_names")
    if kind == "cxt":  # which has its own two marks
        return
    for column, other in zip(table.columns, copy.columns, strict=True):
        if column.declared and len(column.coding[1]) > len(other.coding[1]):
            raise InputError("tables.unwritable_type", column=column.name)
        for text in column.literal.intersection(column.distinct) - other.literal:
            raise InputError("tables.unwritable_value", column=column.name, value=text, back="?")
        if column.values == other.values:
            continue
        same_numbers = column.is_numeric and column.coding == other.coding
        for text, back in dict.fromkeys(zip(column.values, other.values, strict=True)):
            same_mark = column.marks and other.marks and column.marks[text] == other.marks[back]
            if not (text == back or {text, back} <= MISSING or same_mark or same_numbers):
                raise InputError(
                    "tables.unwritable_value", column=column.name, value=brief(text), back=back
                )


def write_atomically(path: FilePath, data: bytes | str) -> None:
    """Replace the file in one step, so that an error or Ctrl-C leaves the old one whole.

    Args:
        path: The file.
        data: Its content. Text is written as UTF-8.

    Examples:
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     write_atomically(path := pathlib.Path(folder, "note.txt"), "whole")
        ...     path.read_text()
        'whole'
    """
    check_type("data", data, str | bytes, "content")
    name, content = file_name(path), data.encode() if isinstance(data, str) else data
    check_writable(name)
    with _writing(name):
        if _is_stream(name):
            with open(name, "wb") as stream:
                stream.write(content)
        else:
            _replace(os.path.realpath(name), content)


def check_writable(name: str) -> None:
    """Raises what `write_atomically` would, as far as that can be told without writing."""
    with _writing(name):
        if os.path.isdir(name):
            raise OSError(EISDIR, os.strerror(EISDIR))
        if _is_stream(name):
            return
        folder = os.path.dirname(target := os.path.realpath(name))
        os.stat(os.path.join(folder, ""))
        # Renaming over a file needs only the folder's permission, and root has every permission.
        is_protected = os.path.exists(target) and not (
            os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222
        )
        if is_protected or not os.access(folder, os.W_OK):
            raise OSError(EACCES, os.strerror(EACCES))


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("tables.cannot_write", path=name, reason=reason(error)) from error


def _is_stream(name: str) -> bool:
    """A pipe or a device, which is not replaced."""
    return os.path.exists(name) and not os.path.isfile(name)


def _replace(target: str, content: bytes) -> None:
    draft = os.path.join(os.path.dirname(target), f".reductlab-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            with suppress(FileNotFoundError):
                os.chmod(draft, os.stat(target).st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)

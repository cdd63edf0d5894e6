"""Writes tables so that they read back the same, and files so that none is left half-written."""

import os
from contextlib import suppress
from errno import EACCES

from reductlab.core.errors import InputError, check_choice, reason
from reductlab.tables.cells import MISSING, brief
from reductlab.tables.column import Column
from reductlab.tables.formats import MEDIA_TYPES, format_by_name, module_for
from reductlab.tables.guesses.names import surely_names
from reductlab.tables.naming import numbered
from reductlab.tables.options import Format
from reductlab.tables.read_back import read_back
from reductlab.tables.table import Table
from reductlab.wording import comma

_SPARE_HEADINGS = ("U", "name", "object", "id")


def write_table(table: Table, path: str | os.PathLike[str], format: Format | None = None) -> None:
    """Write the table in the format that the file's extension names."""
    write_atomically(path, table_bytes(table, format or output_format(os.fspath(path))))


def output_format(path: str) -> Format:
    kind = format_by_name(path)
    # Excel refuses a workbook without macros under the name of one with them.
    if kind is None or kind not in MEDIA_TYPES or path.lower().endswith(".xlsm"):
        extensions = comma().join(f".{extension}" for extension in MEDIA_TYPES)
        raise InputError("tables.unknown_extension", path=path, extensions=extensions)
    return kind


def table_bytes(table: Table, format: Format) -> bytes:
    """The file's content, after checking that it reads back with the same names and values."""
    check_choice("format", format, tuple(MEDIA_TYPES))
    if format == "cxt":
        table.marks()
    problem = ""
    headings = _headings(table, format)
    for heading in headings:
        names = [] if heading is None else [Column(heading, table.objects)]
        data: bytes = module_for(format).write(table, [*names, *table.columns], format)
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


def write_atomically(path: str | os.PathLike[str], data: bytes | str) -> None:
    """Replace the file in one step, so that an error or Ctrl-C leaves the old one whole."""
    content = data.encode() if isinstance(data, str) else data
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device is not replaced
            with open(path, "wb") as stream:
                stream.write(content)
        else:
            _replace(os.path.realpath(path), content)
    except OSError as error:
        name = os.fspath(path)
        raise InputError("tables.cannot_write", path=name, reason=reason(error)) from error


def _replace(target: str, content: bytes) -> None:
    # Renaming over a file needs only the folder's permission, and root has every permission.
    if os.path.exists(target) and not (
        os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222
    ):
        raise PermissionError(EACCES, os.strerror(EACCES))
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

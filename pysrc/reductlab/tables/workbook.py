"""Rows as an Excel workbook, in which text is never a formula and nothing is cut off."""

import io
import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

# openpyxl refuses XML entities only if defusedxml is installed before it is first imported.
import defusedxml  # noqa: F401
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from reductlab.core.errors import InputError
from reductlab.core.search import Search, finish, mapped
from reductlab.tables.raw import SHEET_COLUMNS, SHEET_ROWS

_CHARACTERS, _TITLE = 32_767, 31
_NOT_IN_TITLES = re.compile(r"[\\/*?:\[\]']")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

Row = Sequence[str | float]
Rows = Iterable[Row]


def workbook_bytes(sheets: Iterable[tuple[str, Rows]]) -> bytes:
    """A sheet for each title and its rows, of which the first stays in view."""
    return finish(write_workbook(sheets))


def write_workbook(sheets: Iterable[tuple[str, Rows]]) -> Search[bytes]:
    # A sheet that is begun holds a temporary file, so all is checked before that.
    checked = [(title, _checked(rows)) for title, rows in sheets]
    workbook, output = Workbook(write_only=True), io.BytesIO()
    try:
        for title, rows in checked:
            sheet = workbook.create_sheet(_NOT_IN_TITLES.sub(" ", title)[:_TITLE].strip())
            sheet.freeze_panes = "A2"
            # A streamed sheet states its size only if it has this method. Without the size,
            # openpyxl and all that read through it parse the sheet once more, in search of it.
            vars(sheet)["calculate_dimension"] = partial(_dimension, rows)
            yield from mapped("results.writing", partial(_append, sheet), rows)
    finally:
        workbook.save(output)  # also when cancelled, since only this removes those files
    return output.getvalue()


def _append(sheet: Any, row: Row) -> None:
    sheet.append([_text(sheet, cell) if isinstance(cell, str) else cell for cell in row])


def _dimension(rows: Sequence[Row]) -> str:
    return f"A1:{get_column_letter(max([1, *map(len, rows)]))}{max(1, len(rows))}"


def _checked(rows: Rows) -> list[Row]:
    listed = list(rows)
    # openpyxl would cut a longer text without a word.
    longest = max((len(cell) for row in listed for cell in row if isinstance(cell, str)), default=0)
    width = max(map(len, listed), default=0)
    if len(listed) > SHEET_ROWS or width > SHEET_COLUMNS or longest > _CHARACTERS:
        most = {"rows": SHEET_ROWS, "columns": SHEET_COLUMNS, "length": _CHARACTERS}
        raise InputError("results.past_excel", **most)
    return listed


def _text(sheet: Any, text: str) -> object:
    text = _NOT_IN_XML.sub(" ", text)
    if not text.startswith(("=", "#")):
        return text or None
    literal = WriteOnlyCell(sheet, text)
    literal.data_type = "s"  # or openpyxl would store a formula or an error
    literal.quotePrefix = True
    return literal

"""Excel workbooks, through openpyxl."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import Any

# openpyxl refuses XML entities only if defusedxml is installed before it is first imported.
from defusedxml import DefusedXmlException
from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell

from reductlab.errors import InputError
from reductlab.tables.cells import as_text, is_number
from reductlab.tables.column import Column
from reductlab.tables.formats import rows_of
from reductlab.tables.grid import SHEET_ROWS, Grid, check_bytes, check_size, choose_sheet
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.rows import Row, grid_from_rows
from reductlab.tables.table import Table

_ROWS_TO_JUDGE = 100


def read(data: bytes, options: ReadOptions) -> Grid:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile gives no more of a member than its declared size.
            check_bytes(sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            return _read(data, options)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # a damaged part raises whatever its parser happens to
        if isinstance(error.__cause__ or error, DefusedXmlException):
            raise InputError("tables.xml_entities") from error
        raise InputError("tables.bad_workbook") from error


def _read(data: bytes, options: ReadOptions) -> Grid:
    with closing(_workbook(data, formulas=False)) as workbook:
        sheets = [sheet for sheet in workbook.worksheets if _holds_table(sheet)]
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        wanted = options.get("sheet")
        offered = workbook.worksheets if wanted else visible or sheets or workbook.worksheets[:1]
        sheet = choose_sheet([(sheet.title, sheet) for sheet in offered], wanted)
        grid = grid_from_rows(_rows(sheet, data), options, sheet=True)
    grid.sheets = [sheet.title for sheet in sheets]
    return grid


def _workbook(data: bytes, formulas: bool) -> Any:
    workbook: Any = load_workbook(
        io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
    )
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # the declared size can be wrong, or reach one far-off cell
    return workbook


def _holds_table(sheet: Any) -> bool:
    """A sheet of notes has no row with two filled cells."""
    rows = islice(sheet.iter_rows(values_only=True), _ROWS_TO_JUDGE)
    return any(len(row) - row.count(None) > 1 for row in rows)


def _rows(sheet: Any, data: bytes) -> Iterator[Row]:
    spanned = 0
    valueless = set()
    for line, cells in enumerate(sheet.iter_rows(), 1):
        spanned += len(cells)
        check_bytes(spanned)
        if line > SHEET_ROWS:
            check_size(line, 0)
        texts = [as_text(cell.value) for cell in cells]
        for cell, text in zip(cells, texts, strict=True):
            if cell.data_type == "e" and text != "#N/A":
                raise InputError("tables.excel_error", cell=cell.coordinate, value=text)
            if not text and cell.data_type == "n" and hasattr(cell, "coordinate"):
                valueless.add((cell.row, cell.column))
        yield line, texts or ("", "")
    if valueless:
        _check_calculated(data, sheet.title, valueless)


def _check_calculated(data: bytes, title: str, valueless: set[tuple[int, int]]) -> None:
    """A program may store a formula without its result, which must not pass for an empty cell."""
    with closing(_workbook(data, formulas=True)) as workbook:
        for cells in workbook[title].iter_rows():
            for cell in cells:
                if cell.data_type == "f" and (cell.row, cell.column) in valueless:
                    raise InputError("tables.excel_formula", cell=cell.coordinate)


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"

    def cell(text: str, numeric: bool) -> object:
        if numeric and is_number(text) and len(text) <= 15:  # Excel keeps 15 digits
            number = float(text)
            if repr(number).removesuffix(".0") == text != "-0":
                return number
        if not text.startswith(("=", "#")):
            return text or None
        literal = WriteOnlyCell(sheet, text)
        literal.data_type = "s"  # or openpyxl would store a formula or an error
        literal.quotePrefix = True
        return literal

    numeric = [column.is_numeric for column in columns]
    for row in rows_of(columns):
        sheet.append(list(map(cell, row, numeric)))
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()

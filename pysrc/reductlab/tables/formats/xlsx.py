"""Excel workbooks, through openpyxl."""

import io
import re
import warnings
import zipfile
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice, pairwise
from typing import Any

# openpyxl refuses XML entities only if defusedxml is installed before it is first imported.
from defusedxml import DefusedXmlException
from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import column_index_from_string

from reductlab.errors import InputError
from reductlab.tables.cells import as_text, is_number
from reductlab.tables.column import Column
from reductlab.tables.formats import rows_of
from reductlab.tables.grid import SHEET_ROWS, Grid, check_bytes, check_size, choose_sheet
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.rows import Row, check_rows_early, grid_from_rows
from reductlab.tables.table import Table

_ROWS_TO_JUDGE = 100
_BYTES_IN_A_CELL = 10
_LONGEST_PIECE = 4_000_000
_PIECE_END = re.compile(rb"</(?:\w+:)?(?:row|si|r)>|\Z")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s/>]")
_MERGED_DOWN = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})["']""")


def read(data: bytes, options: ReadOptions) -> Grid:
    try:
        _check_unpacked(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            return _read(data, options)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # a damaged part raises whatever its parser happens to
        if isinstance(error.__cause__ or error, DefusedXmlException):
            raise InputError("tables.xml_entities") from error
        raise InputError("tables.bad_workbook") from error


def _check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        check_bytes(sum(member.file_size for member in members))
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError("tables.bad_workbook")  # other methods unpack without a bound
            with archive.open(member) as part:
                content = part.read(member.file_size)
            # openpyxl streams rows and strings, but builds each one, and any other part, whole.
            ends = [0, *(end.end() for end in _PIECE_END.finditer(content))]
            longest = max(end - start for start, end in pairwise(ends))
            if longest > _LONGEST_PIECE and content.lstrip(BOM_UTF8).startswith(b"<"):
                raise InputError("tables.workbook_too_dense", limit=_LONGEST_PIECE // 1_000_000)


def _read(data: bytes, options: ReadOptions) -> Grid:
    with closing(_workbook(data, formulas=False)) as workbook:
        sheets = [sheet for sheet in workbook.worksheets if _holds_table(sheet)]
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        wanted = options.get("sheet")
        offered = workbook.worksheets if wanted else visible or sheets or workbook.worksheets[:1]
        sheet = choose_sheet([(sheet.title, sheet) for sheet in offered], wanted)
        grid = grid_from_rows(_rows(sheet, data), options, decimal="point", sheet=True)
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
    with sheet._get_source() as source:  # a streamed sheet tells of neither formulas nor merges
        xml = source.read()
    check_rows_early(xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>"))
    if _FORMULA.search(xml):
        _check_calculated(sheet, data)
    merges: dict[int, list[tuple[int, int]]] = {}
    for letters, top, bottom in _MERGED_DOWN.findall(xml):
        position = column_index_from_string(letters.decode()) - 1
        merges.setdefault(int(top), []).append((position, int(bottom)))
    carried: dict[int, tuple[str, int]] = {}
    for line, values in _bounded(sheet.iter_rows(values_only=True)):
        cells = [as_text(value).replace("_x000D_", " ") for value in values]
        carried = {position: merge for position, merge in carried.items() if merge[1] >= line}
        if any(cells):  # a cell merged downwards shows its value in each of its rows
            for position, (text, _) in carried.items():
                cells += [""] * (position + 1 - len(cells))
                cells[position] = text
        for position, last in merges.get(line, ()):
            if position < len(cells):
                carried[position] = cells[position], last
        yield line, cells if len(cells) > 1 else [*cells, "", ""]


def _bounded(rows: Iterator[Sequence[Any]]) -> Iterator[tuple[int, Sequence[Any]]]:
    """One far-off cell makes openpyxl fill in all the empty ones before it."""
    spanned = 0
    for line, cells in enumerate(rows, 1):
        spanned += len(cells)
        check_bytes(spanned * _BYTES_IN_A_CELL)
        if line > SHEET_ROWS:
            check_size(line, 0)
        yield line, cells


def _check_calculated(sheet: Any, data: bytes) -> None:
    """A program may store a formula without its result, which must not pass for an empty cell."""
    with closing(_workbook(data, formulas=True)) as workbook:
        pairs = zip(_bounded(sheet.iter_rows()), workbook[sheet.title].iter_rows(), strict=True)
        for (_, results), formulas in pairs:
            for result, cell in zip(results, formulas, strict=True):
                if cell.data_type == "f" and result.value is None and result.data_type == "n":
                    raise InputError("tables.excel_formula", cell=cell.coordinate)


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    filled = sum(len(column.values) - column.values.count("") for column in columns)
    check_bytes(filled * len('<c r="A1" t="n"><v>1</v></c>'))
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

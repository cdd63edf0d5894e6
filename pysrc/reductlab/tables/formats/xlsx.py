"""Excel workbooks, through openpyxl."""

import io
import re
import warnings
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import time
from functools import cached_property
from itertools import pairwise
from typing import Any

# openpyxl refuses XML entities only if defusedxml is installed before it is first imported.
from defusedxml import DefusedXmlException
from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from reductlab.core.errors import InputError
from reductlab.tables.cells import is_number
from reductlab.tables.column import Column
from reductlab.tables.formats import rows_of
from reductlab.tables.formats.spreadsheet import (
    Merge,
    Sheet,
    bounded,
    check_span,
    raw_from_workbook,
    refusing_damage,
    unpacked,
)
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.raw import RawTable, check_bytes
from reductlab.tables.rows import check_rows_early
from reductlab.tables.table import Table
from reductlab.tables.workbook import workbook_bytes

_LONGEST_PIECE = 4_000_000
_PIECE_END = re.compile(rb"</(?:\w+:)?(?:row|si|r)>|\Z")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s/>]")
_MERGED = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})["']""")
_STALE = re.compile(rb"""<(?:\w+:)?calcPr\s[^<>]*fullCalcOnLoad=["'](?:1|true)""")
_NUMBER_CELL = '<c r="" t="n"><v></v></c>'
_TEXT_CELL = '<c r="" t="inlineStr"><is><t></t></is></c>'
_CARRIAGE_RETURN = "_x000D_"


def read(data: bytes, options: ReadOptions) -> RawTable:
    # The warnings are about styles and extensions.
    with refusing_damage((DefusedXmlException,)), warnings.catch_warnings(action="ignore"):
        stale = False
        for _, content in unpacked(data):
            _check_pieces(content)
            stale = stale or (b"fullCalcOnLoad" in content and bool(_STALE.search(content)))
        with closing(_workbook(data, formulas=False)) as workbook:
            return raw_from_workbook([_Sheet(s, data, stale) for s in workbook.worksheets], options)


def _check_pieces(content: bytes) -> None:
    """openpyxl streams rows and strings, but builds each one, and any other part, whole."""
    ends = [0, *(end.end() for end in _PIECE_END.finditer(content))]
    longest = max(end - start for start, end in pairwise(ends))
    if longest > _LONGEST_PIECE and content.lstrip(BOM_UTF8).startswith(b"<"):
        raise InputError("tables.workbook_too_dense", limit=_LONGEST_PIECE // 1_000_000)


def _workbook(data: bytes, formulas: bool) -> Any:
    workbook: Any = load_workbook(
        io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
    )
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # the declared size can be wrong, or reach one far-off cell
    return workbook


class _Sheet(Sheet):
    def __init__(self, sheet: Any, data: bytes, stale: bool) -> None:
        """A `stale` workbook asks to be calculated when it is opened: 0 stands for no result."""
        self._sheet, self._data, self._stale = sheet, data, stale
        self.name, self.visible = sheet.title, sheet.sheet_state == "visible"

    @cached_property
    def _xml(self) -> bytes:
        """A streamed sheet tells of neither formulas nor merges."""
        with self._sheet._get_source() as source:
            return bytes(source.read())

    def rows(self) -> Iterator[Sequence[object]]:
        for row in self._sheet.iter_rows(values_only=True):
            yield [v.replace(_CARRIAGE_RETURN, " ") if isinstance(v, str) else v for v in row]

    def check(self) -> None:
        check_rows_early(self._xml.count(b"</v></c></row>") + self._xml.count(b"</is></c></row>"))
        if not _FORMULA.search(self._xml):
            return
        with closing(_workbook(self._data, formulas=True)) as workbook:
            rows = zip(bounded(self._sheet.iter_rows()), workbook[self.name].rows, strict=True)
            for results, formulas in rows:
                for result, cell in zip(results, formulas, strict=True):
                    if cell.data_type == "f" and self._is_no_result(result):
                        raise InputError("tables.excel_formula", cell=cell.coordinate)

    def _is_no_result(self, cell: Any) -> bool:
        if cell.data_type == "d":  # in a cell formatted as a date, 0 is midnight
            return self._stale and cell.value == time()
        return cell.data_type == "n" and (cell.value is None or (self._stale and cell.value == 0))

    def merges(self) -> Sequence[Merge]:
        ranges = (CellRange(found.decode()) for found in _MERGED.findall(self._xml))
        return [Merge(r.min_row, r.max_row, r.min_col - 1, r.max_col - 1) for r in ranges]


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    check_bytes(least_unpacked_size(columns))
    # A row is stored up to its last filled cell.
    check_span(sum(len(bytes(map(bool, row)).rstrip(b"\0")) for row in rows_of(columns)))
    numeric = [column.is_numeric for column in columns]
    return workbook_bytes(
        [("Sheet", (list(map(_written, row, numeric)) for row in rows_of(columns)))]
    )


def least_unpacked_size(columns: Sequence[Column]) -> int:
    """Just under what the cells take, so that a table past the limit is refused unwritten."""
    size = 0
    for index, column in enumerate(columns, 1):
        markup = len(_NUMBER_CELL if column.is_numeric else _TEXT_CELL) + len(
            get_column_letter(index)
        )
        filled = len(column.values) - column.values.count("")
        row_digits = sum(filled - 10**place + 1 for place in range(len(str(filled))))
        size += filled * markup + row_digits + len("".join(column.values).encode(errors="replace"))
    return size + len(columns[0].values) * len('<row r="1"></row>') if columns else 0


def _written(text: str, numeric: bool) -> str | float:
    if numeric and is_number(text) and len(text) <= 15:  # Excel keeps 15 digits
        number = float(text)
        if repr(number).removesuffix(".0") == text != "-0":
            return number
    return text

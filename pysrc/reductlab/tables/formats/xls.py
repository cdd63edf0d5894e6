"""Workbooks of Excel 2003 and earlier, through xlrd."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

import xlrd

from reductlab.core.errors import InputError
from reductlab.tables.formats import unreadable
from reductlab.tables.formats.spreadsheet import Merge, Sheet, raw_from_workbook, refusing_damage
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import RawTable

_BY_XLWT = b"\x5c\x00\x70\x00None    "
"""The record of the last user's name, as xlwt writes it."""


def read(data: bytes, options: ReadOptions) -> RawTable:
    with refusing_damage():
        try:
            book = xlrd.open_workbook(
                file_contents=data,
                logfile=io.StringIO(),  # or its warnings go to standard output
                formatting_info=True,  # for the merged cells
                ragged_rows=True,
            )
        except xlrd.XLRDError as error:
            if "encrypted" in str(error):
                raise unreadable.refusal("Excel", "password") from error
            unreadable.check(data, unreadable.COMPOUND_STREAMS, anywhere=True)
            raise
        by_xlwt = _BY_XLWT in data
        return raw_from_workbook([_Sheet(sheet, by_xlwt) for sheet in book.sheets()], options)


class _Sheet(Sheet):
    def __init__(self, sheet: Any, by_xlwt: bool) -> None:
        self._sheet, self._by_xlwt = sheet, by_xlwt
        self.name, self.visible = sheet.name, sheet.visibility == 0

    def rows(self) -> Iterator[Sequence[object]]:
        for row in range(self._sheet.nrows):
            yield list(map(self._value, self._sheet.row_types(row), self._sheet.row_values(row)))

    def _value(self, kind: int, value: Any) -> object:
        if kind == xlrd.XL_CELL_DATE and value >= 0:
            moment = xlrd.xldate_as_datetime(value, self._sheet.book.datemode)
            return moment.time() if value < 1 else moment
        if kind == xlrd.XL_CELL_BOOLEAN:
            return bool(value)
        if kind == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[value]
        return None if value == "" else value

    def check(self) -> None:
        """xlwt stores the empty text as the result of each formula, and nowhere else."""
        if not self._by_xlwt:
            return
        for row in range(self._sheet.nrows):
            for column, cell in enumerate(self._sheet.row(row)):
                if cell.ctype == xlrd.XL_CELL_TEXT and not cell.value:
                    raise InputError("tables.excel_formula", cell=xlrd.cellname(row, column))

    def merges(self) -> Sequence[Merge]:
        ranges = self._sheet.merged_cells
        return [Merge(top + 1, bottom, left, right - 1) for top, bottom, left, right in ranges]

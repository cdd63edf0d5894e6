"""OpenDocument spreadsheets, read as a stream of XML.

The libraries for them either leave out merged cells or expand repeated ones, and every sheet ends
in a million repeated rows.
"""

import io
import re
from collections.abc import Iterator, Sequence
from itertools import repeat
from xml.sax import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException, sax

from reductlab.core.errors import InputError
from reductlab.tables.formats import check_table_count, unreadable
from reductlab.tables.formats.spreadsheet import (
    Merge,
    Sheet,
    raw_from_workbook,
    refusing_damage,
    unpacked,
)
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import SHEET_COLUMNS, RawTable, check_size
from reductlab.tables.rows import check_rows_early

_TIME = re.compile(r"PT(\d+)H(\d+)M(\d+)(?:\.0*)?S")
_SPACES = frozenset(("text:p", "text:h", "text:s", "text:tab", "text:line-break"))
_ASIDES = ("office:annotation", "draw:", "table:shapes", "table:tracked-changes", "table:dde-links")


def read(data: bytes, options: ReadOptions) -> RawTable:
    collector = _Collector()
    with refusing_damage((DefusedXmlException,)):
        parts = dict(unpacked(data))
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise unreadable.refusal("OpenDocument", "password")
        sax.parse(io.BytesIO(parts["content.xml"]), collector)
    return raw_from_workbook(collector.sheets, options)


class _Sheet(Sheet):
    """Keeps runs of equal cells and of equal rows as the file does, and no empty ones."""

    def __init__(self, name: str, visible: bool) -> None:
        self.name, self.visible = name, visible
        self.runs: list[tuple[range, list[tuple[range, object]]]] = []
        self.merged: list[Merge] = []
        self.uncalculated: str | None = None

    def rows(self) -> Iterator[Sequence[object]]:
        line = 1
        for lines, runs in self.runs:
            width = runs[-1][0].stop
            if width > SHEET_COLUMNS:
                check_size(0, width)
            cells: list[object] = [None] * width
            for columns, value in runs:
                cells[columns.start : columns.stop] = [value] * len(columns)
            yield from repeat((), lines.start - line)
            yield from repeat(cells, len(lines))
            line = lines.stop

    def check(self) -> None:
        check_rows_early(sum(len(lines) for lines, _ in self.runs))
        if self.uncalculated:
            raise InputError("tables.excel_formula", cell=self.uncalculated)

    def merges(self) -> Sequence[Merge]:
        return self.merged


class _Collector(ContentHandler):
    """Every program uses the standard's own prefixes, so the names are matched as written."""

    def __init__(self) -> None:
        super().__init__()
        self.sheets: list[_Sheet] = []
        self._style = ""
        self._hidden_styles: set[str] = set()
        self._aside = 0
        """How deep inside a comment or a drawing, whose text is no cell's."""
        self._lines = self._columns = range(0)
        self._row: list[tuple[range, object]] = []
        self._cell: AttributesImpl | None = None
        self._text: list[str] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if self._aside or name.startswith(_ASIDES):
            self._aside += 1
        elif name in _SPACES:
            self._text.append(" ")
        elif name in ("table:table-cell", "table:covered-table-cell"):
            self._columns = _after(self._columns, _count(attrs, "columns-repeated"))
            self._cell, self._text = attrs, []
        elif name == "table:table-row":
            self._lines = _after(self._lines, _count(attrs, "rows-repeated"))
            self._columns, self._row = range(0), []
        elif name == "table:table":
            visible = attrs.get("table:style-name") not in self._hidden_styles
            self.sheets.append(_Sheet(attrs.get("table:name", ""), visible))
            check_table_count(len(self.sheets))
            self._lines = range(1, 1)
        elif name == "style:style":
            self._style = attrs.get("style:name", "")
        elif name == "style:table-properties" and attrs.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def characters(self, content: str) -> None:
        if not self._aside and self._text:
            self._text.append(content)

    def endElement(self, name: str) -> None:
        if self._aside:
            self._aside -= 1
        elif name == "table:table-cell" and self._cell is not None:
            self._add_cell(self._cell, self.sheets[-1])
        elif name == "table:table-row" and self._row:
            self.sheets[-1].runs.append((self._lines, self._row))

    def _add_cell(self, cell: AttributesImpl, sheet: _Sheet) -> None:
        line, column = self._lines.start, self._columns.start
        value = _value(cell, "".join(self._text).strip())
        if value is None:
            if "table:formula" in cell and not self._text and not sheet.uncalculated:
                sheet.uncalculated = f"{_letters(column)}{line}"
            return
        self._row.append((self._columns, value))
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height > 1 or width > 1:
            sheet.merged.append(Merge(line, line + height - 1, column, column + width - 1))


def _count(element: AttributesImpl, what: str) -> int:
    """At most a billion, which is past every limit and still an index in WebAssembly."""
    given = element.get(f"table:number-{what}")
    return 1 if given is None else min(max(int(given), 1), 10**9)


def _after(run: range, length: int) -> range:
    start = min(run.stop, 10**9)
    return range(start, start + length)


def _value(cell: AttributesImpl, shown: str) -> object:
    """What is stored, as in Excel, since the text that is shown may be rounded."""
    if cell.get("calcext:value-type") == "error":
        return shown
    match cell.get("office:value-type"):
        case "float" | "percentage" | "currency" if number := cell.get("office:value"):
            return int(number) if number.isdecimal() else float(number)
        case "boolean" if truth := cell.get("office:boolean-value"):
            return truth.lower() in ("true", "1")
        case "date" if date := cell.get("office:date-value"):
            return date.replace("T", " ")
        case "time" if duration := cell.get("office:time-value"):
            time = _TIME.fullmatch(duration)
            return ":".join(part.zfill(2) for part in time.groups()) if time else duration
    return cell.get("office:string-value") or shown or None


def _letters(column: int) -> str:
    letters = ""
    while column >= 0:
        column, letters = column // 26 - 1, chr(ord("A") + column % 26) + letters
    return letters

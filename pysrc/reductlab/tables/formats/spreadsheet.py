"""What the three kinds of workbook share: choosing a sheet, merged cells and stored numbers."""

import io
import zipfile
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, compress, count, islice
from typing import NamedTuple, TypeVar

from reductlab.core.errors import InputError
from reductlab.tables.cells import as_text
from reductlab.tables.formats import check_table_count, orange, pairs
from reductlab.tables.formats.recognise import LAYOUT_ROWS, layout_of
from reductlab.tables.options import DecimalSign, ReadOptions
from reductlab.tables.raw import SHEET_ROWS, RawTable, check_bytes, check_size, choose_sheet
from reductlab.tables.rows import raw_from_rows

Cells = TypeVar("Cells", bound=Sequence[object])

_ROWS_TO_JUDGE = 100
_BYTES_IN_A_CELL = 10


class Merge(NamedTuple):
    """The first and last rows of merged cells, from 1, and their columns, from 0."""

    top: int
    bottom: int
    left: int
    right: int


class Sheet(ABC):
    name: str
    visible: bool

    @abstractmethod
    def rows(self) -> Iterable[Sequence[object]]:
        """Every row from the first, with None for an empty cell. A row may stop early."""

    @abstractmethod
    def check(self) -> None:
        """Refuse too many rows, and a formula without its result, which is not an empty cell."""

    @abstractmethod
    def merges(self) -> Sequence[Merge]: ...


def raw_from_workbook(sheets: Sequence[Sheet], options: ReadOptions) -> RawTable:
    check_table_count(len(sheets))
    tables = list(filter(_holds_table, sheets))
    wanted = options.get("sheet")
    offered = sheets if wanted else [s for s in tables if s.visible] or tables or sheets[:1]
    sheet = choose_sheet([(sheet.name, sheet) for sheet in offered], wanted)
    sheet.check()
    decimal = options.get("decimal") or "point"
    rows: Iterable[list[str]] = (
        [_text(value, decimal) for value in row] for row in bounded(sheet.rows())
    )
    if merges := sheet.merges():
        rows = bounded(_with_merges_filled(list(rows), merges, options.get("header") is not False))
    numbered = enumerate((cells if len(cells) > 1 else [*cells, "", ""] for cells in rows), 1)
    top = list(islice(numbered, LAYOUT_ROWS))
    match options.get("format") or layout_of(top, options):
        case "orange":
            raw = orange.read_rows(chain(top, numbered), options, decimal)
        case "pairs":
            raw = pairs.read_rows(chain(top, numbered), options)
        case _:
            raw = raw_from_rows(chain(top, numbered), options, decimal=decimal, sheet=True)
    raw.sheets = [sheet.name for sheet in tables]
    return raw


def _holds_table(sheet: Sheet) -> bool:
    """A sheet of notes has no row with two filled cells."""
    return any(len(row) - row.count(None) > 1 for row in islice(sheet.rows(), _ROWS_TO_JUDGE))


def _text(value: object, decimal: DecimalSign) -> str:
    """A stored number is spelt with the user's decimal sign, as the text cells beside it are."""
    if not isinstance(value, float):
        return as_text(value)
    text = f"{value + 0:.15g}"  # the digits that a spreadsheet keeps; adding 0 turns -0 into 0
    return text.replace(".", ",") if decimal == "comma" else text


def check_span(cells: int) -> None:
    check_bytes(cells * _BYTES_IN_A_CELL)


def bounded(rows: Iterable[Cells]) -> Iterator[Cells]:
    """A far-off or repeated cell takes a few bytes in a file, and a great many once it is read."""
    spanned = 0
    for line, cells in enumerate(rows, 1):
        spanned += len(cells)
        check_span(spanned)
        if line > SHEET_ROWS:
            check_size(line, 0)
        yield cells


def _with_merges_filled(
    rows: Sequence[list[str]], merges: Sequence[Merge], headed: bool
) -> Iterator[list[str]]:
    """A merged cell shows its value in each of its rows and columns that holds anything else.

    Titles, group headings and notes are merged sideways too, and stay one cell.
    """
    wide = [line for line, cells in enumerate(rows, 1) if len(cells) - cells.count("") > 1]
    body = range(wide[0] + headed, wide[-1] + 1) if wide else range(0)
    used = sorted({column for line in wide for column in compress(count(), rows[line - 1])})
    starting = defaultdict(list)
    for merge in merges:
        starting[merge.top].append(merge)

    shown: dict[int, tuple[str, int]] = {}
    for line, cells in enumerate(rows, 1):
        if any(cells):
            shown = {column: value for column, value in shown.items() if value[1] >= line}
            for _, bottom, left, right in starting.get(line, ()):
                text = cells[left] if left < len(cells) else ""
                beside = used[bisect_right(used, left) : bisect_right(used, right)]
                across = line in body and len(beside) < len(used) - 1
                shown |= dict.fromkeys([left, *beside] if across else [left], (text, bottom))
            for column, (text, _) in shown.items():
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        yield cells


def unpacked(data: bytes) -> Iterator[tuple[str, bytes]]:
    """The name and content of each part of a zipped workbook."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        check_bytes(sum(member.file_size for member in members))
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError("tables.bad_workbook")  # other methods unpack without a bound
            with archive.open(member) as part:
                yield member.filename, part.read(member.file_size)


@contextmanager
def refusing_damage(entities: tuple[type[Exception], ...] = ()) -> Iterator[None]:
    """A damaged part raises whatever its parser happens to. `entities` are errors of XML's."""
    try:
        yield
    except (InputError, MemoryError, ImportError):
        raise
    except Exception as error:
        if isinstance(error.__cause__ or error, entities):
            raise InputError("tables.xml_entities") from error
        raise InputError("tables.bad_workbook") from error

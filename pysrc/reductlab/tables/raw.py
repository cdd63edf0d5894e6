"""What every format's reader gives: headed columns of clean text, with no roles yet."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar

from reductlab.core import limits
from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.tables.cells import Cleaner, brief
from reductlab.tables.column import Column
from reductlab.tables.naming import listed, numbered
from reductlab.tables.options import DecimalSign

T = TypeVar("T")

SHEET_ROWS, SHEET_COLUMNS = 1_048_576, 16_384
"""The size of an Excel sheet: the most that empty rows and columns can pad a table to."""
_BATCH_CELLS = 20_000
_FEWEST_BATCH_ROWS = 32
"""Each column of a batch costs a call, which a few cells would not repay."""


@dataclass
class RawTable:
    columns: list[Column]
    named: bool = False
    """The format itself says that the first column holds the objects' names."""
    bare: bool = False
    """Its numbers are all data, as in an array or a frame, unless a heading says otherwise."""
    settled: Collection[str] = ()
    """The columns that have been read before, and so raise no question again."""
    exact: bool = False
    """The format lists each column's values, so that their letter case is meant."""
    decimal: DecimalSign | None = "point"
    """The decimal sign that is usual in the format; None for free text."""
    empty_row: int | None = None
    """The first row of empty cells that was skipped inside the table."""
    decoded: bool = False
    """Its text was decoded from bytes, in an encoding that was guessed or given."""
    sheets: Sequence[str] = ()
    decision: Sequence[str] = ()
    """The columns that the file declares to be decisions."""
    ignored: Sequence[str] = ()
    """The columns that the file declares to be neither conditions nor decisions."""

    @property
    def is_free_form(self) -> bool:
        """Whether it was rows of text or of a sheet, of which the first was taken for headings."""
        return not (self.named or self.exact or self.bare or self.settled)


def check_size(objects: int, attributes: int) -> None:
    if objects > limits.OBJECTS:
        raise InputError("tables.too_many_objects", limit=limits.OBJECTS)
    if attributes > limits.ATTRIBUTES:
        raise InputError("tables.too_many_attributes", limit=limits.ATTRIBUTES)
    check_bytes(objects * attributes)  # even the tightest format spends a byte on each cell


def check_bytes(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise InputError("tables.too_large", limit=limits.FILE_BYTES // 1_000_000)


def transposed(
    rows: Iterable[Sequence[str]], width: int, decode: Callable[[str], str] = str
) -> list[Sequence[str]]:
    """Rows of one width as clean columns. Batches keep few raw cells alive at a time."""
    cleaner = Cleaner(decode)
    columns: list[list[str]] = [[] for _ in range(width)]
    rows, height = iter(rows), max(_BATCH_CELLS // width, _FEWEST_BATCH_ROWS)
    while cells := list(chain.from_iterable(islice(rows, height))):
        for position, column in enumerate(columns):
            column += cleaner.all(cells[position::width])
        check_size(len(columns[0]), width - 1)
    return [tuple(columns.pop(0)) for _ in range(width)]


def choose_sheet(sheets: Sequence[tuple[str, T]], wanted: str | None) -> T:
    """One of a file's tables, by name or by number."""
    if not sheets:
        raise InputError("tables.empty")
    names = [name for name, _ in sheets]
    if wanted is None and len(sheets) == 1:
        return sheets[0][1]
    answers = (Remedy("sheet", sheet=name) for name in names)
    if wanted is None:
        raise Ambiguity("tables.which_sheet", *answers, sheets=listed(names))
    for labels in (names, numbered(len(names))):
        if wanted in labels:
            return sheets[labels.index(wanted)][1]
    raise Ambiguity("tables.unknown_sheet", *answers, name=brief(wanted), sheets=listed(names))


def choose_numbered(tables: Sequence[T], wanted: str | None) -> tuple[T, Sequence[str]]:
    """One of a file's nameless tables, and the numbers by which they are chosen."""
    numbers = numbered(len(tables))
    return choose_sheet(list(zip(numbers, tables, strict=True)), wanted), numbers

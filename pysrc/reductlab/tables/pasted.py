"""A block of cells pasted into a grid: it has no header, and empty cells keep their place."""

from reductlab.errors import InputError
from reductlab.tables.cells import Cleaner
from reductlab.tables.formats import lines_of
from reductlab.tables.formats.delimited import sniff, split
from reductlab.tables.grid import check_bytes, check_size
from reductlab.tables.read import with_plain_line_ends


def pasted_cells(text: str) -> list[list[str]]:
    check_bytes(len(text))
    text = with_plain_line_ends(text).removesuffix("\n")
    delimiter = _delimiter(text)
    lines = lines_of(text, delimiter)
    check_size(len(lines) - 1, 0)
    cleaner = Cleaner()
    try:
        rows = [cleaner.all(cells) for _, cells in split(lines, delimiter)]
    except InputError:  # a web page copies quotation marks as they are
        rows = [cleaner.all(line.split(delimiter)) for line in lines]
    width = max(1, *map(len, rows))
    check_size(len(rows) - 1, width - 1)
    return [row + [""] * (width - len(row)) for row in rows]


def _delimiter(text: str) -> str:
    """Spreadsheets copy with tabs, so one column of "New York" or "1,5" comes with no delimiter."""
    if "\t" in text:
        return "\t"
    delimiter = sniff(text)
    lines = [line.strip() for line in text.split("\n", 100)[:100] if line.strip()]
    if any(delimiter not in line for line in lines):
        return "\t"
    several = all(line.count(delimiter) > 1 for line in lines)
    return delimiter if several or delimiter not in ", " else "\t"

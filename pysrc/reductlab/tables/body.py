"""The rows below a header, fitted to its width, without empty rows or the notes at their foot."""

from collections.abc import Iterable, Iterator, Sequence

from reductlab.core.errors import InputError
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.guesses import footer
from reductlab.tables.guesses.start import Header
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import SHEET_ROWS, check_size

_FOOT_ROWS = 20


def is_filled(cells: Sequence[str]) -> bool:
    return bool(cells and (cells[0].strip() or "".join(cells).strip()))


class Body:
    """Rows that could be notes are held until an object follows."""

    def __init__(self, header: Header, sheet: bool, keep_empty: bool) -> None:
        self._start, self._end = header.start, header.start + len(header.headings)
        self._sheet, self._keep_empty = sheet, keep_empty
        self._spaced = False
        self._after: list[int] = []
        self.held: list[tuple[footer.LastRow, list[int]]] = []
        """Each with the lines of the empty rows above it."""
        self.empty_row: int | None = None

    def upper_rows(self, rows: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Sequence[str]]:
        start, end, held = self._start, self._end, self.held
        empty: list[int] = []
        gap = False
        for line, cells in rows:
            whole = len(cells) == end and not (gap or held or start)
            if whole and (cells[-1].strip() or "".join(cells[1:]).strip()) and ":" not in cells[0]:
                yield cells  # as nearly every row is
            elif not is_filled(cells):
                if line > SHEET_ROWS:
                    check_size(line, 0)
                gap = True
                empty += [line] * (len(cells) > 1)
            else:
                held.append((footer.LastRow(line, cells, gap), empty))
                gap, empty = False, []
                if not footer.could_be_a_note(cells[start:] or cells):
                    yield from self._release(len(held))
                elif len(held) > _FOOT_ROWS:
                    yield from self._release(1)
        self._after = empty
        if not held:
            yield from self._trailing()

    def last_rows(self, above: Sequence[Column], options: ReadOptions) -> Iterator[Sequence[str]]:
        """The held rows that are objects."""
        rows = [
            footer.LastRow(line, cells[self._start :] or cells, apart and not self._spaced)
            for (line, cells, apart), _ in self.held
        ]
        yield from self._release(footer.first_note(rows, above, options.get("footer")))
        if not self.held:
            yield from self._trailing()

    def _release(self, count: int) -> Iterator[Sequence[str]]:
        for (line, cells, apart), empty in self.held[:count]:
            self._spaced |= apart
            if empty:
                self.empty_row = self.empty_row or empty[0]
                yield from self._blanks(empty)
            yield self._fitted(line, cells)
        del self.held[:count]

    def _trailing(self) -> list[list[str]]:
        return [] if self._sheet else self._blanks(self._after)

    def _blanks(self, lines: list[int]) -> list[list[str]]:
        return [[""] * (self._end - self._start)] * len(lines) if self._keep_empty else []

    def _fitted(self, line: int, cells: Sequence[str]) -> Sequence[str]:
        start, end, found = self._start, self._end, len(cells)
        if not start and found == end:
            return cells
        if outside := "".join(cells[:start]).strip() or "".join(cells[end:]).strip():
            key = "tables.outside" if self._sheet or found == end else "tables.long_row"
            raise InputError(key, line=line, value=brief(outside), found=found, expected=end)
        if found < end and not self._sheet:
            raise InputError("tables.short_row", line=line, found=found, expected=end)
        return [*cells[start:end], *[""] * (end - max(start, found))]

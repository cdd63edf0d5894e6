"""Tables of results as CSV, Excel and LaTeX: whole, or refused past a limit."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from reductlab.core import limits
from reductlab.core.errors import InputError, check_choice
from reductlab.core.search import Progress, Search, mapped
from reductlab.tables.escape import write_csv
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.tables.options import Format
from reductlab.teaching.handout import Section
from reductlab.teaching.latex import to_latex
from reductlab.teaching.pieces import BasicPiece, Facts, Grid, View
from reductlab.teaching.provenance import Provenance
from reductlab.teaching.results import Cell, ResultTable
from reductlab.teaching.shortening import Whole
from reductlab.teaching.task import CUT_SHORT, File, Outcome
from reductlab.wording import plain
from reductlab.wording.rich import Rich, name, to_plain

T = TypeVar("T")

_CELLS_PER_BATCH = 10_000
_BATCH_GROWTH = 50


def results_file(
    outcome: Outcome, provenance: Provenance, format: Format, only: str | None, view: View
) -> Search[File]:
    """The table called `only`. Without one, CSV holds the first table and the others hold all."""
    check_choice("format", format, tuple(_WRITERS))
    whole = Whole(limits.EXPORTED_CELLS)
    most_cells = limits.LATEX_CELLS if format == "tex" else limits.EXPORTED_CELLS
    with whole:
        tables = list(outcome.results(view))
    if not tables:
        raise InputError("results.none")
    if only is not None:
        check_choice("result", only, [table.name for table in tables])
        tables = [table for table in tables if table.name == only]
    made = []
    for table in tables[:1] if format == "csv" else tables:
        made.append((yield from _with_rows_made(table, whole, most_cells)))
    # A CSV file has no other place to say that the search stopped early.
    stem = made[0].name + "-partial" * (outcome.status() == CUT_SHORT)
    data = yield from _WRITERS[format](made, provenance)
    return File(f"{stem}.{format}", MEDIA_TYPES[format], data)


def _with_rows_made(table: ResultTable, whole: Whole, most_cells: int) -> Search[ResultTable]:
    width, characters = len(table.head), 0
    count = len(table.rows) if isinstance(table.rows, Sized) else None
    _check_size(table, (count or 0) * width, characters, most_cells)
    rows: list[Sequence[Cell]] = []
    coming = iter(table.rows)
    while True:
        before = len(rows)
        with whole:
            # The first batches are short, since a table of few rows may have costly ones.
            for row in islice(coming, min(_CELLS_PER_BATCH // width, before // _BATCH_GROWTH) + 1):
                rows.append(row)
                characters += sum(len(str(cell)) for cell in _values(row))
                _check_size(table, len(rows) * width, characters, most_cells)
        if len(rows) == before:
            return replace(table, rows=rows)
        yield Progress("results.progress", len(rows), count)


def _check_size(table: ResultTable, cells: int, characters: int, most_cells: int) -> None:
    most = {"cells": most_cells, "characters": limits.EXPORTED_CHARACTERS}
    if cells > most["cells"] or characters > most["characters"]:
        raise InputError("results.too_large", table=table.title, **most)


def _values(row: Sequence[Cell]) -> list[str | float]:
    return [to_plain(c) if isinstance(c, list) else "" if c is None else c for c in row]


def _cells(table: ResultTable, convert: Callable[[Sequence[Cell]], T]) -> Search[list[T]]:
    """The head, and then the rows."""
    return mapped("results.converting", convert, [table.head, *table.rows])


def _csv(tables: Sequence[ResultTable], provenance: Provenance) -> Search[bytes]:
    return (yield from write_csv((yield from _cells(tables[0], _values))))


def _excel(tables: Sequence[ResultTable], provenance: Provenance) -> Search[bytes]:
    from reductlab.tables.workbook import write_workbook

    sheets = []
    for table in tables:
        sheets.append((to_plain(table.title), (yield from _cells(table, _values))))
    facts = map(_values, [[provenance.title], *provenance.facts])
    return (yield from write_workbook([*sheets, (plain("results.provenance"), facts)]))


def _latex(tables: Sequence[ResultTable], provenance: Provenance) -> Search[bytes]:
    pieces: list[BasicPiece] = [Facts(provenance.facts)]
    sections = [Section(0, "", provenance.title, pieces)]
    for table in tables:
        head, *rows = yield from _cells(table, lambda row: list(map(_rich, row)))
        sections.append(Section(1, "", table.title, [Grid(head, rows)]))
    return (yield from to_latex(sections)).encode()


def _rich(cell: Cell) -> Rich:
    if isinstance(cell, str):
        return name(cell)
    if cell is None or isinstance(cell, list):
        return cell or []
    return [f"{cell:.6g}" if isinstance(cell, float) else str(cell)]


_WRITERS: dict[Format, Callable[[Sequence[ResultTable], Provenance], Search[bytes]]] = {
    "csv": _csv,
    "xlsx": _excel,
    "tex": _latex,
}

"""A task's tables of results. `result_files` writes them as CSV, Excel and LaTeX."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from reductlab.teaching.pieces import Piece
from reductlab.wording import say
from reductlab.wording.rich import Rich

Cell: TypeAlias = Rich | str | int | float | None
"""A `str` is text, whatever it looks like. A number stays a number in a spreadsheet."""


@dataclass
class ResultTable:
    """All the rows, however many the screen shows."""

    name: str
    """The same in every language: it names the file, and `--result` chooses by it."""
    title: Rich
    head: Sequence[Cell]
    rows: Iterable[Sequence[Cell]]
    """Lazy, since only an export reads it. With a length, too many are refused at once."""


def result_table(
    name: str, heads: str, rows: Iterable[Sequence[Cell]], wording: str = "results", **about: Rich
) -> ResultTable:
    """A table whose title and `heads`, given with spaces between, are under `wording`."""
    head = [say(f"{wording}.head.{key}") for key in heads.split()]
    return ResultTable(name, say(f"{wording}.title.{name}", **about), head, rows)


def yes_or_no(truth: bool) -> Rich:
    return say("common.yes" if truth else "common.no")


class ResultDownloads(Piece):
    """The workbench's buttons for each table's name and title."""

    tables: Sequence[tuple[str, Rich]]


def result_downloads(tables: Iterable[ResultTable]) -> list[Piece]:
    offered = [(table.name, table.title) for table in tables]
    return [ResultDownloads(offered)] if offered else []

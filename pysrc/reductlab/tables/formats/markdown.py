"""Markdown's pipe tables. Any text around the table is passed over."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from reductlab.core.errors import InputError
from reductlab.tables.column import Column
from reductlab.tables.escape import markdown_escape
from reductlab.tables.formats import check_text_size, lines_of, rows_of
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.raw import RawTable, choose_numbered
from reductlab.tables.rows import Row, check_rows_early, raw_from_rows
from reductlab.tables.table import Table

_RULE = re.compile(r"[\s|:]*+-[-\s|:]*+")
_CELL = re.compile(r"((?:[^\\|]++|\\.)*)\|")
_STYLED = re.compile(r"(\*\*|__|\*|_)(?!\s)([^*_].*?)(?<![\\\s])\1")
_CODE = re.compile(r"`([^`]+)`")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|(&#?\w{1,30};)|<br ?/?>")


def read(text: str, options: ReadOptions) -> RawTable:
    lines = enumerate(lines_of(text, "|"), 1)
    blocks = [list(block) for piped, block in groupby(lines, lambda n: "|" in n[1]) if piped]
    tables = [table for block in blocks if (table := _from_header(block))] or blocks
    if not tables:
        raise InputError("tables.no_markdown_table")
    chosen, sheets = choose_numbered(tables, options.get("sheet"))
    check_rows_early(len(chosen))
    if len(chosen) > 1 and _RULE.fullmatch(chosen[1][1]):  # later on, such a row is of dashes
        del chosen[1]
        if options.get("header") is None:
            options = {**options, "header": bool(chosen[0][1].strip("| \t"))}
    return replace(raw_from_rows(_rows(chosen), options, _text), sheets=sheets)


def _from_header(block: list[tuple[int, str]]) -> list[tuple[int, str]]:
    rule = next((n for n, (_, line) in enumerate(block) if n and _RULE.fullmatch(line)), None)
    return [] if rule is None else block[rule - 1 :]


def _rows(lines: Sequence[tuple[int, str]]) -> Iterator[Row]:
    """Without outer pipes, a pipe at either end of a line borders an empty cell."""
    framed = all(line.lstrip().startswith("|") for _, line in lines[:2])
    for number, line in lines:
        inner = line.strip().removeprefix("|" if framed else "") + " |"
        cells = _CELL.findall(inner) if "\\" in inner else inner.split("|")[:-1]
        yield number, cells[:-1] if framed and cells[-1:] == [" "] else cells


def _text(cell: str) -> str:
    cell = cell.strip()
    if styled := _STYLED.fullmatch(cell):
        cell = styled[2]
    if code := _CODE.fullmatch(cell):
        return code[1].replace("\\|", "|")
    if cell in (r"$\times$", r"$\checkmark$", r"$\surd$"):
        return "×" if "times" in cell else "✓"
    return _ESCAPE.sub(lambda found: found[1] or html.unescape(found[2] or " "), cell)


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    check_text_size(columns, " | ")
    escaped = [column.escaped(markdown_escape) for column in columns]
    lines = [f"| {' | '.join(row)} |\n" for row in rows_of(escaped)]
    lines.insert(1, "|" + " --- |" * len(columns) + "\n")
    return "".join(lines).encode()

"""LaTeX's tabular and its relatives, or just their rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reductlab.core.errors import InputError
from reductlab.tables.column import Column
from reductlab.tables.formats import check_text_size, lines_of, rows_of
from reductlab.tables.formats.latex_text import GROUP, plain_text
from reductlab.tables.marks import TICKS
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.raw import SHEET_COLUMNS, RawTable, check_size, choose_numbered
from reductlab.tables.rows import Row, check_rows_early, raw_from_rows
from reductlab.tables.table import Table
from reductlab.tables.typesetting import latex_cell, latex_needs

_OPTION = r"(?:\s*+\[[^\[\]]*+\])?"
_BEGIN = re.compile(
    rf"\\begin\{{(?:tabular[*xy]\}}\s*+{GROUP}|(?:tabular|longtable|array|tblr)\}})"
    rf"{_OPTION}\s*+{GROUP}"
)
_END = re.compile(r"\\end\{(?:tabular[*xy]?|longtable|array|tblr)\}")
_BEFORE_COMMENT = re.compile(r"(?:[^\\%]++|\\.?)*")
_DECORATION = re.compile(
    rf"\\(?:hline|(?:top|mid|bottom)rule|addlinespace|end(?:first)?head|end(?:last)?foot)"
    rf"(?![a-zA-Z]){_OPTION}|\\(?:cline|cmidrule|hhline|rowcolor|noalign|caption|label)"
    rf"{_OPTION}(?:\([lr]*\))?\s*+{GROUP}"
)
_CELL = re.compile(
    r"((?:[^\\&]++|\\(?!\\|tabularnewline).?)*)"
    r"(&|(?:\\\\|\\tabularnewline)\*?(?:\s*+\[-?[\d.]++\w\w\])?|\Z)",
    re.DOTALL,
)
_SPAN = re.compile(rf"\s*+\\multicolumn\s*+\{{(\d{{1,4}})\}}\s*+{GROUP}")


def read(text: str, options: ReadOptions) -> RawTable:
    lines = lines_of(text, "&")
    source = "\n".join(_BEFORE_COMMENT.findall(line)[0] if "%" in line else line for line in lines)
    (start, end), sheets = choose_numbered(_bodies(source), options.get("sheet"))
    check_rows_early(source.count("\\\\", start, end))
    return replace(raw_from_rows(_rows(source, start, end), options, plain_text), sheets=sheets)


def _bodies(source: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    while begin := _BEGIN.search(source, spans[-1][1] if spans else 0):
        end = _END.search(source, begin.end())
        spans.append((begin.end(), end.start() if end else len(source)))
    if not spans and "&" not in source:
        raise InputError("tables.no_latex_table")
    return spans or [(0, len(source))]


def _rows(source: str, start: int, end: int) -> Iterator[Row]:
    line = source.count("\n", 0, start) + 1
    body = _DECORATION.sub(lambda rule: "\n" * rule[0].count("\n"), source[start:end])
    cells: list[str] = []
    last = 0
    for found in _CELL.finditer(body):
        cell = found[1]
        if span := _SPAN.match(cell):
            cells += [cell[span.end() :], *[""] * (int(span[1]) - 1)]
        else:
            cells.append(cell)
        if len(cells) > SHEET_COLUMNS:
            check_size(0, len(cells))
        line += found[0].count("\n")
        if found[2] != "&":
            last = max(line, last + 1)  # rows that share a line still need numbers that rise
            yield last, cells
            cells = []


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    check_text_size(columns, " & ")
    escaped = [_with_printable_marks(column, table).escaped(latex_cell) for column in columns]
    header, *rows = (" & ".join(row) + r" \\" for row in rows_of(escaped))
    named = len(columns) > len(table.columns)
    layout, previous = "l|" if named else "", None
    for name in table.column_names:
        decides = name in table.decision
        layout += "c" if previous in (None, decides) else "|c"
        previous = decides
    lines = [rf"\begin{{tabular}}{{{layout}}}", r"\hline", header, r"\hline", *rows, r"\hline"]
    return "\n".join([*latex_needs("".join(lines)), *lines, r"\end{tabular}", ""]).encode()


def _with_printable_marks(column: Column, table: Table) -> Column:
    """LaTeX's fonts lack ✓ and ✗, and would leave their cells blank."""
    if column.marks is None or column.name not in table.column_names:
        return column
    symbols = [
        text for text, mark in column.marks.items() if mark == "cross" and not text.isascii()
    ]
    ticks = TICKS.intersection(column.distinct)
    return column.respelt(dict.fromkeys(symbols, "×") | dict.fromkeys(ticks, "√"))

"""Rows as LaTeX tables that keep every cell on the page, however many or long they are."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from reductlab.core.search import Search, mapped
from reductlab.teaching.latex_text import text
from reductlab.teaching.text import text_width
from reductlab.wording.rich import Rich, to_plain

Rows: TypeAlias = Sequence[Sequence[Rich]]

# In characters.
_LINE = 84
_WIDEST_COLUMN, _NARROWEST_COLUMN = 36, 16
_GAP = 3

_ROWS_ON_A_PAGE = 45
_LINES_IN_A_CELL = 25


def latex_tables(rows: Rows, headed: bool) -> Search[list[str]]:
    """One table or, if it is too wide for that, several with the same first column."""
    plain = yield from mapped("results.converting", lambda row: list(map(to_plain, row)), rows)
    texts = list(zip(*plain, strict=True))
    needed = [max(map(text_width, column)) for column in texts]
    widths = _fitted(texts, needed)
    if any(need > _LINES_IN_A_CELL * width for need, width in zip(needed, widths, strict=True)):
        return (yield from _as_paragraphs(rows, headed))
    if headed and _room(widths) > _LINE and len(set(texts[0][1:])) < len(rows) - 1:
        # The first column must tell the rows apart in each of the tables.
        rows = [[[str(number or "")], *row] for number, row in enumerate(rows)]
        needed, widths = ([len(str(len(rows))), *each] for each in (needed, widths))
    layouts = [
        "l"
        if need == width
        else rf">{{\raggedright\arraybackslash}}p{{{width / _LINE:.2f}\linewidth}}"
        for need, width in zip(needed, widths, strict=True)
    ]
    tables, cells = [], (yield from mapped("results.writing", lambda r: list(map(text, r)), rows))
    for columns in _across_the_page(widths):
        lines = [" & ".join([row[column] for column in columns]) + r" \\" for row in cells]
        if headed:
            # A head that repeats on each page lines up with its columns only on a second run.
            rule = r"\midrule\endhead" if len(lines) > _ROWS_ON_A_PAGE else r"\midrule"
            lines = [r"\toprule", lines[0], rule, *lines[1:], r"\bottomrule"]
        layout = "".join(layouts[column] for column in columns)
        tables.append("\n".join([rf"\begin{{longtable}}{{{layout}}}", *lines, r"\end{longtable}"]))
    return tables


def _room(widths: Sequence[int]) -> int:
    return sum(widths) + _GAP * len(widths)


def _fitted(texts: Sequence[Sequence[str]], needed: Sequence[int]) -> list[int]:
    """Long columns are narrowed, though not below their longest word, if all then fit a line."""
    words = [max(map(text_width, " ".join(column).split()), default=0) for column in texts]
    usual = [min(need, _WIDEST_COLUMN) for need in needed]
    for most in range(_WIDEST_COLUMN, _NARROWEST_COLUMN - 1, -1):
        widths = [min(width, max(most, word)) for width, word in zip(usual, words, strict=True)]
        if _room(widths) <= _LINE:
            return widths
    return usual


def _as_paragraphs(rows: Rows, headed: bool) -> Search[list[str]]:
    """A table's cell cannot go on to the next page, so its end would be lost below the margin."""
    labels = [rf"\textbf{{{text(cell)}}}\enspace " if headed else "" for cell in rows[0]]

    def paragraph(row: Sequence[Rich]) -> str:
        cells = (label + text(cell) for label, cell in zip(labels, row, strict=True) if cell)
        return r"\quad ".join(cells) + r"\par"

    return mapped("results.writing", paragraph, rows[1:] if headed else rows)


def _across_the_page(widths: Sequence[int]) -> Iterator[list[int]]:
    """The columns in groups that fit a line, each led by the first."""
    group = [0]
    for column in range(1, len(widths)):
        if group[1:] and _room([widths[each] for each in [*group, column]]) > _LINE:
            yield group
            group = [0]
        group.append(column)
    yield group

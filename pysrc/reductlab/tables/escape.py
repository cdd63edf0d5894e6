"""Keeps users' text as text in spreadsheets, LaTeX and Markdown."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import cache

from reductlab.core.search import Search, finish, mapped
from reductlab.tables.cells import is_number

# Apostrophes that are already there count too, so that taking one off always undoes the guard.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
_OTHER_DELIMITERS = re.compile("[;\t|，；]")
_MARKDOWN_SPECIALS = re.compile(r"[\\`*_\[\]<>|&~$#]")

LATEX_ESCAPES = {
    **{special: "\\" + special for special in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    # After \\ these would be taken for its options.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    # The default text font lacks these, or sets them badly.
    "×": r"\ensuremath{\times}",
    "≤": r"\ensuremath{\leq}",
    "≥": r"\ensuremath{\geq}",
    "√": r"\ensuremath{\surd}",
    "∞": r"\ensuremath{\infty}",
}
_TO_LATEX = str.maketrans({**dict.fromkeys(map(chr, (*range(32), 127)), " "), **LATEX_ESCAPES})


def guard_formula(text: str) -> str:
    """An apostrophe before whatever a spreadsheet would run."""
    return "'" + text if _FORMULA.match(text) and not is_number(text) else text


def unguard_formula(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text


def csv_bytes(rows: Iterable[Iterable[object]], delimiter: str = ",") -> bytes:
    """CSV in which no cell is a formula. Excel needs a BOM to read anything beyond ASCII."""
    return finish(write_csv(list(rows), delimiter))


def write_csv(rows: Sequence[Iterable[object]], delimiter: str = ",") -> Search[bytes]:
    guard = cache(guard_formula)
    output = io.StringIO()
    plain = csv.writer(output, delimiter=delimiter, lineterminator="\n")
    quoted = csv.writer(output, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_ALL)

    def write(row: Iterable[object]) -> None:
        cells = list(map(guard, map(str, row)))
        (quoted if _OTHER_DELIMITERS.search("".join(cells)) else plain).writerow(cells)

    yield from mapped("results.writing", write, rows)
    text = output.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def latex_escape(text: str) -> str:
    """Text for LaTeX's text mode. Braces break the ligatures -- and ,, apart."""
    return re.sub(r"([-,])(?=\1)", r"\1{}", text.translate(_TO_LATEX))


def markdown_escape(text: str) -> str:
    """Text for one line or one table cell of CommonMark."""
    return _MARKDOWN_SPECIALS.sub(r"\\\g<0>", " ".join(text.splitlines()))

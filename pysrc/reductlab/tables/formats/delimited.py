"""CSV, TSV, UCI's .data and text pasted with spaces between the cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from reductlab.core import limits
from reductlab.core.errors import InputError, Remedy
from reductlab.tables.column import Column
from reductlab.tables.escape import csv_bytes, unguard_formula
from reductlab.tables.formats import check_text_size, lines_of, rows_of
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.raw import RawTable
from reductlab.tables.rows import Row, check_rows_early, raw_from_rows
from reductlab.tables.table import Table

_NAMED = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
# Separators that `csv` cannot take as they are: a pattern, and the character that stands for it.
_REWRITTEN = {
    "，": ("，", ","),
    "；": ("；", ";"),
    "  ": (r"\s{2,}+|\t", "\t"),
    " ": (r"\s++", " "),
}
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<!\S)[-+]?[\d.]++,\d++(?!\S)")
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 60, 500_000


def read(text: str, options: ReadOptions) -> RawTable:
    lines, delimiter = _lines(text, options)
    if len(lines) > limits.OBJECTS and '"' not in text:  # a quoted cell may span lines
        check_rows_early(sum(1 for line in lines if line.strip(delimiter + " ")))
    return raw_from_rows(
        split(lines, delimiter),
        options,
        unguard_formula,
        decimal="comma" if delimiter == ";" else None,  # as spreadsheets pair them
        headed=options.get("format") != "data",
    )


def rows_in(text: str, options: ReadOptions) -> Iterator[Row]:
    """The raw cells, for a format that is laid out in delimited text."""
    return split(*_lines(text, options))


def _lines(text: str, options: ReadOptions) -> tuple[list[str], str]:
    """The lines, and their delimiter."""
    hint = _EXCEL_HINT.match(text)
    if hint:
        text = text[hint.end() - 1 :]
    delimiter = delimiter_named(options) or (_checked(hint[1]) if hint else sniff(text))
    return lines_of(text, delimiter), delimiter


def delimiter_named(options: ReadOptions) -> str | None:
    given = options.get("delimiter")
    return _checked(_NAMED.get(given, given)) if given else None


def _checked(delimiter: str) -> str:
    if (len(delimiter) != 1 and delimiter not in _REWRITTEN) or delimiter in '"\r\n':
        remedy = Remedy("any_delimiter", delimiter=None)
        raise InputError("tables.bad_delimiter", remedy, value=delimiter)
    return delimiter


def write(table: Table, columns: Sequence[Column], kind: Format) -> bytes:
    check_text_size(columns, ",")
    return csv_bytes(rows_of(columns), "\t" if kind == "tsv" else ",")


def split(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    if delimiter in _REWRITTEN:
        pattern, delimiter = _REWRITTEN[delimiter]
        outside_quotes = re.compile(rf'("[^"]*+")|{pattern}')
        lines = (outside_quotes.sub(lambda m: m[1] or delimiter, line.strip()) for line in lines)
    ended = (f"{line}\n" for line in _without_padding(list(lines), re.escape(delimiter)))
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError("tables.bad_quotes", line=line) from error


def _without_padding(lines: list[str], delimiter: str) -> list[str]:
    """`csv` allows no spaces after a closing quote. Those inside a quoted cell stay."""
    if not any('" ' in line for line in lines):
        return lines
    quoted = rf'(?<![^{delimiter}\n]) *+"[^"]*+(?:""[^"]*+)*"(?!")'
    return re.sub(rf"(?m)({quoted})(?: ++(?={delimiter}|$))?", r"\1", "\n".join(lines)).split("\n")


def sniff(text: str) -> str:
    """The delimiter that cuts the most of the first rows into the same number of cells."""
    lines = text[:_SAMPLE_CHARACTERS].split("\n")
    sample = list(islice(filter(str.strip, lines), _SAMPLE_LINES))
    candidates = [mark for mark in "\t;,；，|" if any(mark in line for line in sample)]
    punctuated = sum(bool(re.search("[;,；，|]", _DECIMAL_COMMA.sub("", line))) for line in sample)
    if 2 * punctuated < len(sample) and sum("\t" in line for line in sample) < len(sample) - 1:
        candidates += ["  ", " "]
    candidates = candidates or ["  ", " "]
    scores = {candidate: _regularity(sample, candidate) for candidate in candidates}
    for narrow, wide in (",，", ";；"):  # typed in turn, with one input method or the other
        if wide in scores and narrow in scores and scores[wide] > scores[narrow]:
            del scores[narrow]
    best = max(scores, key=lambda candidate: scores[candidate][0])
    return best if scores[best][0] or best.strip() else ","


def _regularity(sample: Sequence[str], delimiter: str) -> tuple[int, int]:
    """How many rows have the commonest width above one, and that width."""
    widths: Counter[int] = Counter()
    try:
        for _, cells in split(sample, delimiter):
            widths[len(cells)] += len(cells) > 1
    except InputError:  # a wrong delimiter, or the sample ends inside a quoted cell
        pass
    return max(((count, width) for width, count in widths.items()), default=(0, 0))

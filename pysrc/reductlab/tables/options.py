"""What a user can say about a file."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict, get_args

from reductlab.core.errors import InputError, check_choice

Names: TypeAlias = str | Iterable[str]
"""Column names as users type them: a list, comma-separated text, or a list of such texts."""
Tokens: TypeAlias = str | Iterable[str]
"""The text of one cell, or of several."""
Cross: TypeAlias = Literal["yes", "no"]
Case: TypeAlias = Literal["fold", "keep"]
DecimalSign: TypeAlias = Literal["point", "comma"]
ScaleKind: TypeAlias = Literal["nominal", "ordinal", "interordinal"]
KeepOrSkip: TypeAlias = Literal["skip", "keep"]
Format: TypeAlias = Literal[
    "csv", "tsv", "data", "xlsx", "xls", "ods", "mat", "arff", "keel", "orange", "rseslib",
    "cxt", "cex", "fimi", "pairs", "md", "tex",
]  # fmt: skip


class ReadOptions(TypedDict, total=False):
    """An option that is None or absent is worked out from the table."""

    context: bool
    """Read as a formal context, whose first column holds names unless it is marks."""
    decision: Names | None
    ignore: Names | None
    names: str | None
    """The column of the objects' names, or "none" to number the objects."""
    header: bool | None
    encoding: str | None
    case: Case | None
    nominal: Names | None
    numeric: Names | None
    sheet: str | None
    """A name or a number from 1, where a file holds several tables."""
    format: Format | None
    delimiter: str | None
    """One character, or "tab", "space", "comma" or "semicolon"."""
    decimal: DecimalSign | None
    empty_rows: KeepOrSkip | None
    header_row: int | str | None
    """The line that holds the header, from 1."""
    units: KeepOrSkip | None
    """Whether the row under the header is an object."""
    footer: KeepOrSkip | None
    """Whether last rows that look like notes or totals are objects."""
    missing: Tokens | None
    """Further spellings of a missing value."""
    not_missing: Tokens | None
    """NA or *, where it is a value."""
    cross: Cross | None
    """What × says in a context."""
    scale: ScaleKind | None
    """Scale the columns that are not marks, as `scale` does."""


CHOICES: dict[str, tuple[str, ...]] = {
    "case": get_args(Case),
    "decimal": get_args(DecimalSign),
    "cross": get_args(Cross),
    "empty_rows": get_args(KeepOrSkip),
    "units": get_args(KeepOrSkip),
    "footer": get_args(KeepOrSkip),
    "format": get_args(Format),
    "scale": get_args(ScaleKind),
}


def reads_context(options: ReadOptions) -> bool:
    """A table that is about to be scaled is many-valued: its first column is not names for that."""
    return bool(options.get("context")) and not options.get("scale")


def header_line(options: ReadOptions) -> int | None:
    given = options.get("header_row")
    if given is not None and not (str(given).isdecimal() and len(str(given)) < 10):
        raise InputError("guesses.no_header_row", value=str(given), option="header_row")
    return None if given is None else int(given)


def check_options(options: ReadOptions) -> None:
    for option, value in options.items():
        if option not in ReadOptions.__annotations__:
            raise InputError("tables.unknown_option", name=option)
        if value is not None and option in CHOICES:
            check_choice(option, value, CHOICES[option])

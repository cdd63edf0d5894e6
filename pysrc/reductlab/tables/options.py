"""What a user can say about a file."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict, get_args

from reductlab.errors import InputError, check_choice

Names: TypeAlias = str | Iterable[str]
"""Column names as users type them: a list, comma-separated text, or a list of such texts."""
Case: TypeAlias = Literal["fold", "keep"]
DecimalSign: TypeAlias = Literal["point", "comma"]
EmptyRows: TypeAlias = Literal["skip", "keep"]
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
    empty_rows: EmptyRows | None


CHOICES: dict[str, tuple[str, ...]] = {
    "case": get_args(Case),
    "decimal": get_args(DecimalSign),
    "empty_rows": get_args(EmptyRows),
    "format": get_args(Format),
}


def check_options(options: ReadOptions) -> None:
    for option, value in options.items():
        if option not in ReadOptions.__annotations__:
            raise InputError("tables.unknown_option", name=option)
        if value is not None and option in CHOICES:
            check_choice(option, value, CHOICES[option])

"""Tells a file's format."""

import re

from reductlab.errors import InputError
from reductlab.tables.formats import format_by_name
from reductlab.tables.options import Format, ReadOptions

_SIGNS: dict[Format, str] = {
    "cxt": r"\A\s*+B *\n(?:.*\n)? *\d+ *\n *\d+ *\n",
    "cex": r"\A\s*+<(?:\?xml|!DOCTYPE Conc|ConceptualSystem)",
    "arff": r"(?im)^[ \t]*+@(?:relation|attribute)[ \t]",
    "tex": r"\\begin\{(?:tabular|longtable|array|tblr)|(?m:^[^&\n]*+&.*\\\\[ \t]*+(?:\\hline)?$)",
    "md": r"(?m)^(?=.*\|)[ |:]*+-[-:| ]*+$|\A\s*+\|",
}
_SNIFFED = 100_000


def binary_format(data: bytes, filename: str, options: ReadOptions) -> Format | None:
    """None for what may be text."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("tables.old_excel")
    return "xlsx" if data.startswith(b"PK\3\4") else None


def text_format(text: str, filename: str, options: ReadOptions) -> Format:
    start = text[:_SNIFFED]
    signed = (kind for kind, sign in _SIGNS.items() if re.search(sign, start))
    kind = options.get("format") or format_by_name(filename) or next(signed, "csv")
    if kind == "xlsx":
        raise InputError("tables.bad_workbook")
    return kind

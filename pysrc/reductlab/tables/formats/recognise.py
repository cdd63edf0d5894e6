"""Tells a file's format: from its content where that is safe, and by asking where it is not."""

import io
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from reductlab.core.errors import InputError, Remedy
from reductlab.tables.formats import delimited, fimi, format_by_name, orange, pairs, unreadable
from reductlab.tables.options import Format, ReadOptions
from reductlab.tables.rows import Row

_BINARY: tuple[Format, ...] = ("xlsx", "xls", "ods", "mat")
_SIGNS: dict[Format, str] = {
    "cxt": r"\A\s*+B *\n(?:.*\n)? *\d+ *\n *\d+ *\n",
    "cex": r"\A\s*+<(?:\?xml|!DOCTYPE Conc|ConceptualSystem)",
    "keel": r"(?im)^[ \t]*+@(?:(?:in|out)puts?[ \t]|attribute[ \t].*\][ \t]*+$)",
    "arff": r"(?im)^[ \t]*+@(?:relation|attribute)[ \t]",
    "rseslib": r"(?im)^\\beginheader|^[ \t]*+TABLE[ \t].*\n(?:\s*+[#$%].*\n)*\s*+ATTRIBUTES\s++\d",
    "tex": r"\\begin\{(?:tabular|longtable|array|tblr)|(?m:^[^&\n]*+&.*\\\\[ \t]*+(?:\\hline)?$)",
    "md": r"(?m)^(?=.*\|)[ |:]*+-[-:| ]*+$|\A\s*+\|",
}
LAYOUT_ROWS = 200
_SNIFFED, _SAMPLE = 100_000, 500_000
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"


def binary_format(data: bytes, filename: str, options: ReadOptions) -> Format | None:
    """None for what may be text. The first bytes win over the file's name and the options.

    >>> binary_format(b"a,b", "exported.xls", {}) is None
    True
    """
    start = data[:512]
    unreadable.check_first_bytes(start)
    if start.startswith(b"PK\3\4"):
        return _zipped_format(data)
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        return "xls"
    if start[124:128] in (b"\0\1IM", b"\1\0MI"):
        return "mat"
    claimed = options.get("format") or format_by_name(filename)
    is_text = b"\0" not in start or start.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    return claimed if claimed in _BINARY and not is_text else None


def _zipped_format(data: bytes) -> Format:
    import zipfile

    try:
        members = zipfile.ZipFile(io.BytesIO(data)).namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError("tables.bad_workbook") from error
    if "content.xml" in members and _is_spreadsheet(data):
        return "ods"
    unreadable.check("\n".join(members).encode(), unreadable.ZIP_MEMBERS, anywhere=True)
    if "[Content_Types].xml" not in members:
        raise unreadable.refusal("ZIP", "unpack")
    return "xlsx"


def _is_spreadsheet(package: bytes) -> bool:
    """OpenDocument stores its media type unpacked. A program that packs it gets the doubt."""
    return _ODS in package[:200] or b"application/vnd.oasis" not in package[:200]


def text_format(text: str, filename: str, options: ReadOptions) -> Format:
    """The format that the user states, or else the one that the name and the content tell.

    >>> text_format("1 2 5\\n2 3\\n1 3 4 5\\n", "baskets.dat", {})
    'fimi'
    """
    stated, named = options.get("format"), format_by_name(filename)
    if (stated or named) == "mat":  # as MATLAB's `save -ascii` writes it
        return "data"
    if stated in _BINARY or (not stated and named in ("xlsx", "ods")):
        raise InputError("tables.bad_workbook")
    if stated:
        return stated
    if filename.lower().endswith(".basket"):  # whose items may have amounts: milk=2
        raise InputError("formats.orange_basket", Remedy("plain_baskets", format="fimi"))
    start = text[:_SNIFFED]
    unreadable.check(start.lstrip().encode(errors="replace"), unreadable.FIRST_TEXT)
    if named is None or named == "xls":  # many programs export plain text under that name
        named = next((kind for kind, sign in _SIGNS.items() if re.search(sign, start)), None)
    if named not in (None, "csv", "tsv"):
        return named
    lines = start.split("\n")[: -1 if len(text) > _SNIFFED else None]
    if named is None and fimi.holds_baskets(lines, options):
        return "fimi"
    rows: list[Row] = []
    with suppress(InputError):  # the sample may end inside quotes; reading tells of any real fault
        sample = text if len(text) < _SAMPLE else text[:_SAMPLE].rpartition("\n")[0]
        rows += islice(delimited.rows_in(sample, options), LAYOUT_ROWS)
    return layout_of(rows, options, filename.lower().endswith(".tab")) or named or "csv"


def layout_of(rows: Sequence[Row], options: ReadOptions, is_tab: bool = False) -> Format | None:
    """What the first rows of delimited text or of a sheet are, if not a plain table."""
    if orange.is_header(rows, is_tab):
        return "orange"
    return "pairs" if pairs.holds_pairs(rows, options) else None

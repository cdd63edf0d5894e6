"""FIMI's baskets: a line for each object, which lists the attributes that it has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.tables.cells import Cleaner
from reductlab.tables.formats import delimited, lines_of
from reductlab.tables.formats.crosses import listed_crosses
from reductlab.tables.naming import numbered
from reductlab.tables.options import ReadOptions
from reductlab.tables.raw import RawTable, check_size
from reductlab.tables.rows import Row

_WHOLE_NUMBERS = re.compile(r"[\d\s]*+", re.ASCII)
_REMARKS = ("#", "%", "@")  # as SPMF writes them
_LONGEST_ITEM = 18


def read(text: str, options: ReadOptions) -> RawTable:
    lines = lines_of(text.rstrip())
    check_size(len(lines) - lines.count(""), 0)
    cleaner = Cleaner()
    extents: defaultdict[str, list[int]] = defaultdict(list)
    objects = 0
    for line, basket in _baskets(lines, options):
        items = set(cleaner.all(basket)) - {""}
        if items or _keeps_empty_basket(line, options):
            for item in sorted(items):
                extents[item].append(objects)
            objects += 1
            check_size(objects, len(extents))
    if not extents:
        raise InputError("tables.empty")
    names = list(extents)
    if all(map(str.isdecimal, names)):
        names.sort(key=lambda name: (len(name), name))
    return listed_crosses(numbered(objects), {n: extents[n] for n in names}, options.get("case"))


def _baskets(lines: Sequence[str], options: ReadOptions) -> Iterable[Row]:
    """Items are whole numbers between spaces, or else words between any usual delimiter."""
    listed = [(n, line) for n, line in enumerate(lines, 1) if not line.startswith(_REMARKS)]
    if all(_WHOLE_NUMBERS.fullmatch(line) for _, line in listed):
        return ((number, line.split()) for number, line in listed)
    usual = next((mark for mark in "\t;,；，" if any(mark in line for line in lines)), " ")
    return delimited.split(lines, delimited.delimiter_named(options) or usual)


def _keeps_empty_basket(line: int, options: ReadOptions) -> bool:
    if options.get("empty_rows") is None:
        answers = Remedy("empty_object", empty_rows="keep"), Remedy("empty_line", empty_rows="skip")
        raise Ambiguity("formats.which_empty_basket", *answers, line=line)
    return options.get("empty_rows") == "keep"


def holds_baskets(lines: Sequence[str], options: ReadOptions) -> bool:
    """Whether the first lines of a file are baskets. It asks if they could be a table as well."""
    rows = [line.split() for line in lines if line.strip() and not line.startswith(_REMARKS)]
    if options.get("header") is not None or len(rows) < 2 or not all(map(_is_basket, rows)):
        return False
    widths = Counter(map(len, rows))
    uneven = len(rows) - max(widths.values())
    if 5 * uneven >= len(rows):  # too many to be a table's slips
        return True
    if uneven or all(sorted(row, key=int) == row and len(row) > 1 for row in rows):
        answers = Remedy("baskets", format="fimi"), Remedy("table", format="data")
        raise Ambiguity("formats.which_baskets", *answers)
    return False


def _is_basket(items: Sequence[str]) -> bool:
    whole = all(item.isdecimal() and len(item) <= _LONGEST_ITEM for item in items)
    return whole and len(set(items)) == len(items)

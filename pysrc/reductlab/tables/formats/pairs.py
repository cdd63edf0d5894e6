"""A context as a list of pairs: each line has an object, and one attribute that it has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.tables.cells import Cleaner
from reductlab.tables.escape import unguard_formula
from reductlab.tables.formats import delimited
from reductlab.tables.formats.crosses import listed_crosses
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import is_names_heading
from reductlab.tables.options import COLUMN_LISTS, ReadOptions, reads_context
from reductlab.tables.raw import RawTable, check_size
from reductlab.tables.rows import Row

_ATTRIBUTE_HEADING = re.compile(r"(?i:attributes?|attribut|merkmal|items?)|属性|屬性")
_HEADER_ROWS, _PAIRS_TO_JUDGE = 12, 10_000


def read(text: str, options: ReadOptions) -> RawTable:
    return read_rows(delimited.rows_in(text, options), options)


def read_rows(rows: Iterator[Row], options: ReadOptions) -> RawTable:
    pairs = _pairs(rows, options)
    top = list(islice(pairs, _PAIRS_TO_JUDGE))
    if not top:
        raise InputError("tables.empty")
    headed = options.get("header")
    if _is_header(top[0], top[1:]) if headed is None else headed:
        del top[0]
    objects: dict[str, int] = {}
    extents: defaultdict[str, list[int]] = defaultdict(list)
    for owner, attribute in chain(top, pairs):
        is_new = owner not in objects or attribute not in extents
        owners = [objects.setdefault(owner, len(objects))] if owner else []
        if attribute:  # either may be left out, for an object or an attribute without crosses
            extents[attribute] += owners
        if is_new:
            check_size(len(objects), len(extents))
    return listed_crosses(list(objects), extents, options.get("case"))


def _pairs(rows: Iterator[Row], options: ReadOptions) -> Iterator[tuple[str, str]]:
    """From any header on, which may stand under a title and be the other way round."""
    cleaner = Cleaner(unguard_formula)
    cleaned = ((line, cleaner.all(cells)) for line, cells in rows)
    top = list(islice(cleaned, _HEADER_ROWS))
    start, owner = 0, 0
    for position, (_, cells) in enumerate(top if options.get("header") is not False else ()):
        if len(cells) > 1 and (_names_both(*cells[:2]) or _names_both(*cells[1::-1])):
            start, owner = position, int(not _names_both(*cells[:2]))
            break
    for line, cells in chain(top[start:], cleaned):
        if any(cells[2:]) or (len(cells) == 1 and cells[0]):
            raise InputError("formats.not_a_pair", line=line, found=len(cells))
        if any(cells):
            yield cells[owner], cells[1 - owner]


def _names_both(objects: str, attributes: str) -> bool:
    is_objects = objects != "" and is_names_heading(objects)
    return is_objects and _ATTRIBUTE_HEADING.fullmatch(attributes) is not None


def _is_header(first: tuple[str, str], rest: Sequence[tuple[str, str]]) -> bool:
    """A heading is not among the values below it, nor numbered as they are."""
    if any(first[0] == owner or first[1] == attribute for owner, attribute in rest):
        return False
    if _names_both(*first):
        return True
    if not rest or all(cell[-1:].isdigit() for cell in first):
        return False
    answers = Remedy("pair", header=False), Remedy("headings", header=True)
    raise Ambiguity("formats.which_first_pair", *answers, first=first[0], second=first[1])


def holds_pairs(rows: Sequence[Row], options: ReadOptions) -> bool:
    """Whether the first rows of a table are pairs. It asks if only their shape says so."""
    try:
        pairs = list(_pairs(iter(rows), options))
    except InputError:
        return False
    if all(mark_of(attribute) or attribute == "?" for _, attribute in pairs[1:]):
        return False
    repeats = len({owner for owner, _ in pairs}) < len(pairs)
    context = reads_context(options)
    if _names_both(*pairs[0]):
        return repeats or context
    about_columns = any(options.get(name) for name in ("names", *COLUMN_LISTS))
    if repeats and context and not about_columns and len(set(pairs)) == len(pairs):
        answers = Remedy("pairs", format="pairs"), Remedy("table", format="csv")
        raise Ambiguity("formats.which_pairs", *answers)
    return False

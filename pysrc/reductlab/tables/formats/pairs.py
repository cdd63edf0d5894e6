"""A context as a list of pairs: each line has an object, and one attribute that it has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from reductlab.errors import Ambiguity, Answer, InputError
from reductlab.tables.cells import Cleaner
from reductlab.tables.escape import unguard_formula
from reductlab.tables.formats import delimited, lines_of
from reductlab.tables.formats.crosses import cross_table
from reductlab.tables.grid import Grid, check_size
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import is_names_heading
from reductlab.tables.options import ReadOptions
from reductlab.wording import plain

_ATTRIBUTE_HEADING = re.compile(r"M|(?i:attributes?|attribut|merkmal|items?)|属性|屬性")
_PAIRS_TO_JUDGE = 10_000
_COLUMN_OPTIONS = ("decision", "ignore", "names", "nominal", "numeric")


def read(text: str, options: ReadOptions) -> Grid:
    pairs = _pairs(lines_of(text), options)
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
        rows = [objects.setdefault(owner, len(objects))] if owner else []
        if attribute:  # either may be left out, for an object or an attribute without crosses
            extents[attribute] += rows
        if is_new:
            check_size(len(objects), len(extents))
    return cross_table(list(objects), list(extents.items()))


def _pairs(lines: Sequence[str], options: ReadOptions) -> Iterator[tuple[str, str]]:
    delimiter = delimited.delimiter_named(options) or delimited.sniff("\n".join(lines[:100]))
    cleaner = Cleaner(unguard_formula)
    for line, raw in delimited.split(lines, delimiter):
        cells = cleaner.all(raw)
        if any(cells[2:]) or (len(cells) == 1 and cells[0]):
            raise InputError("formats.not_a_pair", line=line, found=len(cells))
        if any(cells):
            yield cells[0], cells[1]


def _names_both(pair: tuple[str, str]) -> bool:
    is_objects = pair[0] == "G" or is_names_heading(pair[0])
    return is_objects and _ATTRIBUTE_HEADING.fullmatch(pair[1]) is not None


def _is_header(first: tuple[str, str], rest: Sequence[tuple[str, str]]) -> bool:
    """A heading is not among the values below it, nor numbered as they are."""
    if any(first[0] == owner or first[1] == attribute for owner, attribute in rest):
        return False
    if _names_both(first):
        return True
    if not rest or all(cell[-1:].isdigit() for cell in first):
        return False
    raise Ambiguity(
        "formats.which_first_pair",
        Answer(plain("formats.answer.pair"), {"header": False}),
        Answer(plain("formats.answer.headings"), {"header": True}),
        first=first[0],
        second=first[1],
    )


def holds_pairs(lines: Sequence[str], options: ReadOptions) -> bool:
    """Whether the first lines of a file are pairs. It asks if only their shape says so."""
    try:
        pairs = list(_pairs(lines, options))
    except InputError:
        return False
    below = pairs[1:]
    repeats = len({owner for owner, _ in pairs}) < len(pairs)
    if not repeats or all(mark_of(attribute) or attribute == "?" for _, attribute in below):
        return False
    if _names_both(pairs[0]):
        return True
    about_columns = any(options.get(name) for name in _COLUMN_OPTIONS)
    if options.get("context") and not about_columns and len(set(pairs)) == len(pairs):
        raise Ambiguity(
            "formats.which_pairs",
            Answer(plain("formats.answer.pairs"), {"format": "pairs"}),
            Answer(plain("formats.answer.table"), {"format": "csv"}),
        )
    return False

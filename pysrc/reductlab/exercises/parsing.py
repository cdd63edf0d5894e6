"""Reading a set, a family of sets or a number, however it is written."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Literal, TypeAlias
from unicodedata import normalize

from reductlab.errors import InputError
from reductlab.exercises.vocabulary import Token, Vocabulary
from reductlab.names import Names

Joiner: TypeAlias = Literal["∧", "∨"]
"""What joins the members of one set in a formula: ∧ in a term, ∨ in a clause."""
Item: TypeAlias = "Token | list[Item]"
"""A list is what stands between two brackets."""

_DEEPEST = 4
_DECIMAL = r"-?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})"
_NUMBER = re.compile(rf"({_DECIMAL})(?: ?/ ?({_DECIMAL})| ?(%))?")
_NUMBER_SIGNS = str.maketrans(",。−⁄÷、", "..-///")


def read_set(text: str, vocabulary: Vocabulary, joiner: Joiner = "∧") -> Names:
    return _one_set(_items(text, vocabulary), vocabulary, joiner)


def read_family(
    text: str, vocabulary: Vocabulary, joiner: Joiner = "∧", *, may_be_empty: bool = False
) -> list[Names]:
    """A lone ∅ or {} is read as the family {∅}, unless the family `may_be_empty`."""
    between: Joiner = "∨" if joiner == "∧" else "∧"
    items = _items(text, vocabulary)
    if may_be_empty and items in (["∅"], [[]]):
        return []
    while len(items) == 1 and isinstance(items[0], list) and _holds_sets(items[0], joiner):
        items = items[0]
    if joiner == "∨" and _mixes_notations(items):
        raise InputError("practice.unreadable.operators")
    pieces = _split(items, lambda item: item in (";", between))
    if len(pieces) == 1 or (joiner == "∨" and between in items):
        listed = [_list(piece, joiner) for piece in pieces]
        pieces = [each for piece in listed for each in piece]
        if ";" not in items and between not in items and _only_names(pieces):
            names = [_one_set(piece, vocabulary, joiner)[0] for piece in pieces]
            apart = ", ".join(f"{{{name}}}" for name in names)
            together = "{" + ", ".join(names) + "}"
            raise InputError("practice.unreadable.braces", apart=apart, together=together)
    return list(dict.fromkeys(_one_set(piece, vocabulary, joiner) for piece in pieces))


def read_number(text: str) -> Fraction:
    """A decimal with a point or a comma, a fraction, or a percentage."""
    # NFKC would turn 1½ into 11⁄2, so a vulgar fraction is set apart from what stands before it.
    text = normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", text)).translate(_NUMBER_SIGNS)
    found = _NUMBER.fullmatch(re.split("[=≈]", text)[-1].strip())
    if not found or not (divisor := Fraction(found[2] or (100 if found[3] else 1))):
        raise InputError("practice.unreadable.number")
    return Fraction(found[1]) / divisor


def _items(text: str, vocabulary: Vocabulary) -> list[Item]:
    open_groups: list[list[Item]] = [[]]
    for token in vocabulary.tokens(text):
        if token == "{":
            open_groups.append([])
        elif token == "}" and len(open_groups) > 1:
            closed = open_groups.pop()
            open_groups[-1].append(closed)
        else:
            open_groups[-1].append(token)
        if len(open_groups) > _DEEPEST + 1:
            break
    if len(open_groups) > 1 or "}" in open_groups[0]:
        raise InputError("practice.unreadable.brackets")
    if all(item in (",", ";", "∧", "∨") for item in open_groups[0]):
        raise InputError("practice.unreadable.nothing")
    return open_groups[0]


def _one_set(items: Sequence[Item], vocabulary: Vocabulary, joiner: Joiner) -> Names:
    parts = [item for item in items if item not in (",", joiner)]
    if parts in (["∅"], ["all"]):
        return () if parts == ["∅"] else tuple(vocabulary.names)
    groups = [part for part in parts if isinstance(part, list)]
    if len(parts) == len(groups) == 1 or (groups and joiner in items and "," not in items):
        parts = [
            item
            for part in parts
            for item in (part if isinstance(part, list) else [part])
            if item not in (",", joiner)
        ]
    words = [part for part in parts if isinstance(part, tuple)]
    if "∧" in parts or "∨" in parts:
        raise InputError("practice.unreadable." + ("term" if joiner == "∧" else "clause"))
    if len(words) < len(parts):
        raise InputError("practice.unreadable.one_set")
    return vocabulary.ordered(name for word in words for name in word)


def _holds_sets(items: Sequence[Item], joiner: Joiner) -> bool:
    """Whether brackets stand around a family, as in {{a}, {b}} and {ab, c}, and not one set."""
    if any(not isinstance(item, tuple) and item not in (",", joiner) for item in items):
        return True
    pieces = _list(items, joiner)
    return len(pieces) > 1 and not _only_names(pieces)


def _mixes_notations(items: Sequence[Item]) -> bool:
    """A matrix writes the clause a ∨ b as ab, but in a formula ab would mean a ∧ b."""
    inner = [each for item in items for each in (item if isinstance(item, list) else [item])]
    run_together = any(isinstance(each, tuple) and len(each) > 1 for each in inner)
    return run_together and ("∧" in inner or "∨" in inner)


def _only_names(pieces: Sequence[Sequence[Item]]) -> bool:
    single = [len(p) == 1 and isinstance(p[0], tuple) and len(p[0]) == 1 for p in pieces]
    return len(single) > 1 and all(single)


def _list(items: Sequence[Item], joiner: Joiner) -> list[list[Item]]:
    """Cut at commas, and between neighbours that no joiner holds together."""
    marked = list(items[:1])
    for before, item in pairwise(items):
        marked += [item] if joiner in (before, item) else [",", item]
    return _split(marked, lambda item: item == ",")


def _split(items: Sequence[Item], separates: Callable[[Item], bool]) -> list[list[Item]]:
    return [list(run) for is_separator, run in groupby(items, separates) if not is_separator]

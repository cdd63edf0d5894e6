"""Reading a set, a family of sets or a number, however it is written.

No part of an answer is dropped, and nothing is guessed: what is unclear raises an `InputError`.
"""

import re
from fractions import Fraction
from itertools import pairwise
from unicodedata import normalize

from reductlab.core.errors import InputError
from reductlab.core.names import Names
from reductlab.teaching.practice.grouping import SEPARATORS, Bracketed, Grouping, Item, Joiner
from reductlab.teaching.practice.spellings import COMMAS, words
from reductlab.teaching.practice.vocabulary import Vocabulary

__all__ = ["TOLERANCE", "Joiner", "read_family", "read_number", "read_set"]

TOLERANCE = 0.005

_DEEPEST = 4
_DECIMAL = r"-?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})"
_NUMBER = re.compile(rf"({_DECIMAL})(?: ?/ ?({_DECIMAL})| ?(%))?")
_UNFINISHED = re.compile(r"(-?\d{0,20}\.(\d{1,20})) ?\.{2,6}( ?%)?")
_NUMBER_SIGNS = str.maketrans(",。−⁄÷、⋯", "..-///…")


def read_set(text: str, vocabulary: Vocabulary, joiner: Joiner = "∧") -> Names:
    """The names, in the vocabulary's order.

    >>> read_set("Core = {C_1, …, c3}", Vocabulary(["c1", "c2", "c3", "c4"], "C"))
    ('c1', 'c2', 'c3')
    """
    return Grouping(vocabulary, joiner).one_set(_items(text, vocabulary))


def read_family(
    text: str, vocabulary: Vocabulary, joiner: Joiner = "∧", *, may_be_empty: bool = False
) -> list[Names]:
    """A lone ∅ or {} is read as the family {∅}, unless the family `may_be_empty`.

    >>> read_family("R1 = {d, e}, R2 = {a, c, d}", Vocabulary("abcde", "A"))
    [('d', 'e'), ('a', 'c', 'd')]
    """
    items = _items(text, vocabulary)
    match items:
        case ["∅"] | [Bracketed([])] if may_be_empty:
            return []
    return list(dict.fromkeys(Grouping(vocabulary, joiner).family(items)))


def read_number(text: str) -> Fraction:
    """A decimal with a point or a comma, a fraction, or a percentage.

    In a chain of equations all the numbers must agree, and the first is the answer.

    >>> read_number("γ = 2/6 ≈ 0.33")
    Fraction(1, 3)
    """
    # NFKC would turn 1½ into 11⁄2 and 2² into 22, so these are set apart from a digit before them.
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞⁰¹²³⁴-⁹])", " ", text).translate(_NUMBER_SIGNS)
    text = normalize("NFKC", text).translate(_NUMBER_SIGNS)
    text = re.sub(rf" ?{words('over')} ?", "/", " ".join(text.split()))
    sides = re.split(rf"(?:(?:[=≈~]|(?<!\d):|{words('is')}|{words('about')}) ?)+", text)
    while len(sides) > 1 and _is_label(sides[0]):
        del sides[0]
    first, *others = (_number(side.strip()) for side in sides)
    if any(abs(other - first) > Fraction(str(TOLERANCE)) for other in others):
        raise InputError("practice.unreadable.unequal")
    return first


def _is_label(text: str) -> bool:
    """It has no number, except as a subscript or an argument: γ, c1, R(1, 2), |POS|/|U|."""
    bare = re.sub(r"(?<=[^\W\d])(?:\([^()]*\)|\{[^{}]*\})", "", text)
    return not re.search(r"[<>!≠≤≥不]|(?<![A-Za-zΑ-ω_\d])\d", bare)


def _number(text: str) -> Fraction:
    if unfinished := _UNFINISHED.fullmatch(text):
        written, decimals, percent = unfinished.groups("")
        if len(decimals) < 3 and not percent:
            # 0.66… is 2/3, but 0.6… and 0.12… could go on in ways that change the mark.
            if len(decimals) < 2 or decimals[0] != decimals[1]:
                raise InputError("practice.unreadable.digits")
            written += decimals * 3
        text = written + percent
    found = _NUMBER.fullmatch(re.sub(r"(?<=[\d%])\.$", "", text))
    if not found or not (divisor := Fraction(found[2] or (100 if found[3] else 1))):
        raise InputError("practice.unreadable.number")
    return Fraction(found[1]) / divisor


def _items(text: str, vocabulary: Vocabulary) -> list[Item]:
    tokens = vocabulary.tokens(text)
    for token, following in pairwise([*tokens, "}"]):
        if token == "=" and following in (*SEPARATORS, "}", ")"):
            raise InputError("practice.unreadable.equals")
    groups = [Bracketed([], is_round=False)]
    for token in tokens[1:] if tokens[:1] == ["="] and tokens.count("=") == 1 else tokens:
        if token in ("{", "(") and len(groups) <= _DEEPEST:
            groups.append(Bracketed([], is_round=token == "("))
        elif token in ("}", ")") and len(groups) > 1:
            closed = groups.pop()
            groups[-1].items.append(closed)
        elif token in ("{", "(", "}", ")"):
            raise InputError("practice.unreadable.brackets")
        else:
            groups[-1].items.append(token)
    if len(groups) > 1:
        raise InputError("practice.unreadable.brackets")
    items = groups[0].items
    while items and items[-1] in (*COMMAS, ";"):
        items.pop()
    if all(item in SEPARATORS for item in items):
        raise InputError("practice.unreadable.nothing")
    return items

"""What the text of one cell means."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from math import isfinite
from typing import Any

from reductlab.core.errors import InputError

MISSING = frozenset(("", "?", "NA", "*"))

_NUMBER = re.compile(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d{1,4})?", re.ASCII)
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FULL_WIDTH_OFFSET = 0xFEE0
_PLAIN = {
    **{code + _FULL_WIDTH_OFFSET: code for code in range(128) if chr(code).isalnum()},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad")),  # invisible
}
_NUMBER_SIGNS = str.maketrans("．－＋−？", ".-+-?")
_BARE = re.compile(r"(?:-?[ +.,?0-9A-Za-z]++)*+")
_REMEMBERED = 50_000
_EXACT_DIGITS = 15
_MAY_UNDERFLOW = re.compile(r"-(?<=[eE]-)\d{3}")


def clean(text: str) -> str:
    """The text without differences that a reader cannot see, and with ordinary digits."""
    if text.isascii():
        if text.isalnum():
            return text
    else:
        text = unicodedata.normalize("NFC", text.translate(_PLAIN))
        plain = text.translate(_NUMBER_SIGNS).strip()
        if plain == "?" or is_number(plain.replace(",", ".")):
            return plain
    text = " ".join(text.split())
    if not text.isprintable() and (control := _CONTROL.search(text)):
        raise InputError("tables.control", code=f"U+{ord(control[0]):04X}")
    return text


class Cleaner(dict[str, str]):
    """Cleans each distinct text once, so that equal cells also share one string.

    `decode` must leave bare numbers and words as they are.
    """

    def __init__(self, decode: Callable[[str], str] = str) -> None:
        self._decode = decode

    def __missing__(self, text: str) -> str:
        if len(self) > 3 * _REMEMBERED:
            self.clear()
        cleaned = self[text] = clean(self._decode(text))
        return cleaned

    def all(self, texts: Iterable[str]) -> list[str]:
        texts = list(texts)
        # Measurements seldom come again, and are checked all at once. Made anew, those of a column
        # lie side by side in memory, which speeds each later pass over it.
        joined = " ".join(texts) if len(self) > _REMEMBERED else None
        if joined and joined.count(" ") == len(texts) - 1 and _BARE.fullmatch(joined):
            bare = joined.split(" ")
            return list(map(self.get, bare, bare))
        return list(map(self.__getitem__, texts))


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None and isfinite(float(text))


def are_numbers(texts: Collection[str]) -> bool:
    return all(map(_NUMBER.fullmatch, texts)) and all(map(isfinite, map(float, texts)))


def exact_reader(numerals: Collection[str]) -> Callable[[str], Any]:
    """`float` if it keeps these numbers apart. It merges long serial numbers, or 1e-400 and 0."""
    short = max(map(len, numerals), default=0) <= _EXACT_DIGITS
    plain = short and not _MAY_UNDERFLOW.search(" ".join(numerals))
    if plain or len(set(map(float, numerals))) == len(numerals):
        return float
    from decimal import Decimal

    return Decimal


def as_text(value: object) -> str:
    """A cell of a workbook or a data frame, as the user would type it."""
    if isinstance(value, str):
        return value
    text = "" if value is None else str(value)
    return "" if text in ("nan", "NaN", "<NA>", "NaT") else text.removesuffix(" 00:00:00")


def brief(text: str) -> str:
    """A user's text, cut to fit in a message."""
    return text if len(text) <= 60 else text[:59] + "…"

"""The ways in which people write "this object has this attribute"."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from reductlab.tables.cells import is_number

Mark: TypeAlias = Literal["yes", "no", "cross", "blank"]
"""A cross is "yes" on its own, and "no" beside ticks or a "yes": see `guesses.crosses`."""

TICKS = frozenset(tick + style for tick in "√✓✔☑✅" for style in ("", "\ufe0e", "\ufe0f"))
_DASHES = frozenset(".-–—")

SPELLINGS: dict[Mark, Collection[str]] = {
    "yes": ("yes", "true", "ja", "wahr", "是", "真", "有", "•", "●", *sorted(TICKS)),
    "no": ("no", "false", "nein", "falsch", "否", "假", "无", "無"),
    "cross": [cross + style for cross in "x×✗✘✕✖❌⨯" for style in ("", "\ufe0e", "\ufe0f")],
    "blank": ("", "☐", *sorted(_DASHES)),
}
_MARKS = {word: mark for mark, words in SPELLINGS.items() for word in words}
# These also serve as codes for many-valued attributes, so they count only as a column's one pair.
PAIRS = (("y", "n"), ("t", "f"), ("+", "-"), ("*", "."))


def mark_of(text: str) -> Mark | None:
    if is_number(text):
        return "yes" if float(text) == 1 else "no" if float(text) == 0 else None
    return _MARKS.get(text.lower())


def marks_of(distinct: Collection[str]) -> dict[str, Mark] | None:
    """What each of a column's values means, or None if one of them is not a mark."""
    for yes, no in PAIRS:
        pair: dict[str, Mark] = {yes: "yes", no: "no", "": "blank"}
        if all(text.lower() in pair for text in distinct):
            return {text: pair[text.lower()] for text in distinct}
    marks = {}
    for text in distinct:
        if (mark := mark_of(text)) is None:
            return None
        marks[text] = mark
    # Beside an outright "no", a dash is a third value: unknown, or not applicable.
    meanings = set(marks.values())
    denies = "no" in meanings or ("cross" in meanings and not TICKS.isdisjoint(marks))
    return None if denies and not _DASHES.isdisjoint(marks) else marks


def first_stranger(distinct: Collection[str]) -> str:
    """The value to blame in a column that is not marks."""
    strangers = [text for text in distinct if mark_of(text) is None]
    strangers = strangers or [text for text in distinct if text in _DASHES]
    return next((text for text in strangers if marks_of([text]) is None), strangers[0])

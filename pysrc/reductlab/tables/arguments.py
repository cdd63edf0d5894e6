"""Checks of what a caller of the library passes, so that a wrong type raises `InputError`.

`wording` is a key under `tables.wrong_type`, which says what was expected.
"""

from collections.abc import Iterable
from types import UnionType
from typing import TypeVar

from reductlab.core.errors import InputError

T = TypeVar("T")


def check_type(argument: str, value: object, types: type | UnionType, wording: str) -> None:
    if not isinstance(value, types):
        raise wrong_type(argument, value, wording)


def as_tuple(argument: str, items: Iterable[T], wording: str) -> tuple[T, ...]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise wrong_type(argument, items, wording)
    return tuple(items)


def check_texts(argument: str, items: Iterable[str]) -> None:
    try:
        "".join(items)  # far quicker than asking each for its type
    except TypeError:
        raise wrong_type(argument, items, "texts") from None


def wrong_type(argument: str, value: object, wording: str) -> InputError:
    return InputError(f"tables.wrong_type.{wording}", argument=argument, kind=type(value).__name__)

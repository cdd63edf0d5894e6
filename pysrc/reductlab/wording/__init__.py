"""Every sentence that the package shows. The key `fca.title` is `title` in `<lang>/fca.toml`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from reductlab.wording.rich import Rich, to_plain
from reductlab.wording.template import Value, fill

__all__ = ["LANGUAGES", "Value", "formula", "language", "plain", "say", "speaking"]

LANGUAGES = ("en", "zh")

language: ContextVar[str] = ContextVar("language", default="en")


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


def say(key: str, /, **values: Value) -> Rich:
    """The wording for a key. A `str` value is a user's text; pass other wording as rich text."""
    area, *path = key.split(".")
    entry = _catalogue(language.get(), area)
    for part in path:
        entry = entry[part]
    return fill(entry, values)


def plain(key: str, /, **values: Value) -> str:
    return to_plain(say(key, **values))


def formula(source: str, /, **values: Value) -> Rich:
    """Mathematics that reads the same in every language."""
    return fill(f"${source}$", values)


@cache
def _catalogue(code: str, area: str) -> Any:
    import tomllib

    with open(os.path.join(os.path.dirname(__file__), code, f"{area}.toml"), "rb") as file:
        return tomllib.load(file)

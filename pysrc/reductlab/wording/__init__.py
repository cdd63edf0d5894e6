"""Every sentence that the package shows. The key `fca.title` is `title` in `<lang>/fca.toml`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from reductlab.subjects import SubjectError, path_in, subject_names
from reductlab.wording.rich import Rich, to_plain
from reductlab.wording.template import Value, fill

__all__ = [
    "LANGUAGES",
    "Value",
    "comma",
    "entry",
    "formula",
    "in_command",
    "language",
    "plain",
    "say",
    "speaking",
]

LANGUAGES = ("en", "zh")

language: ContextVar[str] = ContextVar("language", default="en")
in_command: ContextVar[bool] = ContextVar("in_command", default=False)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Inside `with`, messages, steps and the gallery's tables are in this language.

    Args:
        code: `en` or `zh`.

    Raises:
        ValueError: For any other language.

    Examples:
        >>> from reductlab import example
        >>> with speaking("zh"):
        ...     example("flu").table.decision
        ('流感',)
    """
    if code not in LANGUAGES:
        raise ValueError(f"The language must be one of {LANGUAGES}, not {code!r}.")
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


def say(key: str, /, **values: Value) -> Rich:
    """The wording for a key. A `str` value is a user's text; pass other wording as rich text.

    Wording that names a flag is a table, with that text as `command` and another as `default`.

    Examples:
        >>> plain("common.reduct_count", count=2)
        '2 reducts:'
        >>> say("common.unknown_object", name="<b>")[1]
        {'tag': 'name', 'parts': ['<b>']}
    """
    template = entry(key, language.get())
    if isinstance(template, dict):
        template = template["command" if in_command.get() else "default"]
    return fill(template, values)


def plain(key: str, /, **values: Value) -> str:
    return to_plain(say(key, **values))


def comma() -> str:
    """What stands between the items of a list in running text. Mathematics always has ", "."""
    return plain("common.comma")


def formula(source: str, /, **values: Value) -> Rich:
    """Mathematics that reads the same in every language."""
    return fill(f"${source}$", values)


def entry(key: str, code: str) -> Any:
    """The template for a key, or the table of the templates under it."""
    area, *path = key.split(".")
    found = _catalogue(code, area)
    for part in path:
        if part not in found:
            raise SubjectError(f"wording/{code}/{area}.toml must have `{'.'.join(path)}`.")
        found = found[part]
    return found


@cache
def _catalogue(code: str, area: str) -> Any:
    import tomllib

    paths = [path_in(each, "wording", code, f"{area}.toml") for each in ("", *subject_names())]
    found = list(filter(os.path.exists, paths))
    if len(found) != 1:
        where = " and ".join(found) or "none"
        raise SubjectError(f"There must be one wording/{code}/{area}.toml. Found: {where}.")
    with open(found[0], "rb") as file:
        return tomllib.load(file)

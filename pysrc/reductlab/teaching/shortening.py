"""The one place where a list is shortened. The screen may do that; an export never does.

A report or a step asks `shortened` for the part of a list to show. On the screen the rest is a
link, "… 13 more", which `unfolded` honours. An export makes its pieces inside `Whole`, where
nothing is left out. So make pieces when they are asked for, and do not keep them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.wording import say
from reductlab.wording.rich import Rich, span

T = TypeVar("T")

_PER_PRESS = 500

_view: ContextVar[View | None] = ContextVar("view", default=None)
_export: ContextVar["Whole | None"] = ContextVar("export", default=None)


class Whole:
    """Nothing is shortened inside `with`. Past `limit` entries in all, the export is refused.

    A search enters it anew after each `yield`, or it would hold for whatever runs in between.

    >>> with Whole():
    ...     shortened("abc", 2)
    ('abc', [])
    """

    def __init__(self, limit: int = limits.HANDOUT_ENTRIES) -> None:
        self.limit = limit
        self.entries = 0

    def __enter__(self) -> None:
        self._token = _export.set(self)

    def __exit__(self, *_: object) -> None:
        _export.reset(self._token)


def in_full(entries: int) -> bool:
    """Whether an export is being made, which must then hold so many entries more."""
    if (export := _export.get()) is None:
        return False
    export.entries += entries
    if export.entries > export.limit:
        raise InputError("results.too_many_entries", limit=export.limit)
    return True


@contextmanager
def unfolded(view: View | None) -> Iterator[None]:
    """Inside, a list is as long as the reader has asked for in this view."""
    token = _view.set(view)
    try:
        yield
    finally:
        _view.reset(token)


def shortened(items: Sequence[T], most: int, link: str = "common.more") -> tuple[Sequence[T], Rich]:
    """The items to show, and the link to the rest, which is empty if there is no rest.

    `link` is the key of its wording.

    >>> from reductlab.wording.rich import to_plain
    >>> shown, more = shortened("abcde", 2)
    >>> shown, to_plain(more)
    ('ab', '… 3 more')
    """
    count = len(items)
    if count <= most or in_full(count):
        return items, []
    # A list has no name, so those of one length open together.
    key = f"more.{count}"
    if isinstance(asked := (_view.get() or {}).get(key), int):
        most = max(most, asked)
    if count <= most:
        return items, []
    return items[:most], span(say(link, count=count - most), view={key: most + _PER_PRESS})


def some_pieces(items: Sequence[T], show: Callable[[T], Piece], most: int) -> Iterator[Piece]:
    """A piece for each of the first items, and a line that leads to the rest."""
    shown, more = shortened(items, most)
    yield from map(show, shown)
    yield from more_line(more)


def more_line(more: Rich) -> list[Piece]:
    """The link from `shortened` on a line of its own, as under a table."""
    return [Paragraph(more, "quiet")] if more else []

"""The line on a terminal that says what a command is doing, and for how long."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import copy_context
from threading import Event, Thread
from time import monotonic
from types import FrameType
from typing import TypeVar

from reductlab.core.search import Progress, Search
from reductlab.teaching.notation import progress_texts, so_far_text
from reductlab.teaching.text import printable
from reductlab.wording import plain

T = TypeVar("T")

# Each stage waits anew, and reading, searching and printing may follow one another.
_QUIET_SECONDS = 0.25
_REFRESH_SECONDS = 0.2
_CLEAR_LINE = "\r\033[K"
_NO_WRAP, _WRAP = "\033[?7l", "\033[?7h"


@contextmanager
def _status_line(texts: Callable[[], list[str]]) -> Iterator[None]:
    """A thread draws it, so that the clock goes on through work that cannot report."""
    if not sys.stderr.isatty():
        yield
        return
    start, ended = monotonic(), Event()

    def draw() -> None:
        ended.wait(_QUIET_SECONDS)
        while not ended.is_set():
            clock = plain("cli.status.clock", seconds=f"{monotonic() - start:.1f}")
            # With wrapping off, a long line is cut at the edge, and the next replaces all of it.
            _replace_line(_NO_WRAP + printable(" · ".join([clock, *texts()])) + _WRAP)
            ended.wait(_REFRESH_SECONDS)

    # The context holds the reader's language.
    drawing = Thread(target=copy_context().run, args=[draw], daemon=True)
    drawing.start()
    try:
        yield
    finally:
        ended.set()
        drawing.join()
        _replace_line("")


def busy_with(key: str, path: str) -> AbstractContextManager[None]:
    """The status line while a file is read or made."""
    return _status_line(lambda: [plain(key, path=path)])


@contextmanager
def while_printing() -> Iterator[None]:
    """Only for output to a file: a terminal or a pager shows the result in the line's place."""
    to_file = sys.stdout.seekable() and not sys.stdout.isatty()
    with _status_line(lambda: [plain("cli.status.printing")]) if to_file else nullcontext():
        yield


def finish_with_status_line(search: Search[T]) -> T:
    """Once the search has something to keep, Ctrl-C makes it answer with that."""
    progress: Progress | None = None

    def interrupt(number: int, frame: FrameType | None) -> None:
        if progress and progress.so_far and not progress.so_far.stopped:
            progress.so_far.stopped = True
        elif callable(usual):
            usual(number, frame)

    with _status_line(lambda: _texts(progress)):
        usual = signal.signal(signal.SIGINT, interrupt)
        try:
            while True:
                progress = next(search)
        except StopIteration as end:
            answer: T = end.value
            return answer
        finally:
            signal.signal(signal.SIGINT, usual)


def _texts(progress: Progress | None) -> list[str]:
    found = [so_far_text(progress.so_far)] if progress and progress.so_far else []
    return progress_texts(progress) + found


def _replace_line(text: str) -> None:
    sys.stderr.write(_CLEAR_LINE + text)
    sys.stderr.flush()

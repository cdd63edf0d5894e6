"""What the command writes: text, JSON, and progress on a terminal."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

from reductlab.core.errors import InputError
from reductlab.core.search import Search, SoFar
from reductlab.teaching.notation import progress_texts, so_far_text
from reductlab.teaching.pieces import Piece
from reductlab.teaching.text import lines, printable

T = TypeVar("T")

_BATCH = 1_000
_QUIET_SECONDS = 1.0
_REFRESH_SECONDS = 0.2
_CLEAR_LINE = "\r\033[K"
_NO_WRAP, _WRAP = "\033[?7l", "\033[?7h"


def check_outputs(paths: Iterable[str | None], source: str = "-") -> None:
    """Each must be writable. None may be the file that is read, or be named twice."""
    from reductlab.tables.write import check_writable

    seen = set()
    for path in filter(None, paths):
        if os.path.isfile(path) and os.path.isfile(source) and os.path.samefile(path, source):
            raise InputError("cli.same_file", path=path)
        target = os.path.realpath(path)
        if target in seen:
            raise InputError("cli.written_twice", path=path)
        seen.add(target)
        check_writable(path)


def print_pieces(pieces: Iterable[Piece]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines(pieces))


def print_json(answer: Mapping[str, Any]) -> None:
    """A key a line. An iterator is written as a list, in batches, so it is never all in memory."""
    import json

    write, encode = sys.stdout.write, json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode
    write("{")
    for index, (key, value) in enumerate(answer.items()):
        write(f"{',' if index else ''}\n  {encode(key)}: ")
        if isinstance(value, Iterator):
            write("[")
            separator = ""
            while batch := list(islice(value, _BATCH)):
                write(separator + encode(batch)[1:-1])
                separator = ", "
            write("]")
        else:
            write(encode(value))
    write("\n}\n")


def finish_with_status_line(search: Search[T]) -> T:
    """Once the search has something to keep, Ctrl-C makes it answer with that."""
    shown, due = sys.stderr.isatty(), monotonic() + _QUIET_SECONDS
    so_far: SoFar | None = None

    def interrupt(number: int, frame: FrameType | None) -> None:
        if so_far and not so_far.stopped:
            so_far.stopped = True
        elif callable(usual):
            usual(number, frame)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        while True:
            so_far = (progress := next(search)).so_far
            if shown and monotonic() > due:
                due = monotonic() + _REFRESH_SECONDS
                text = " · ".join(progress_texts(progress))
                _show_status(f"{text} · {so_far_text(so_far)}" if so_far else text)
    except StopIteration as end:
        answer: T = end.value
        return answer
    finally:
        signal.signal(signal.SIGINT, usual)
        if shown:
            _show_status("")


def _show_status(text: str) -> None:
    # With wrapping off, a long line is cut at the edge, and the next one replaces all of it.
    sys.stderr.write(f"{_CLEAR_LINE}{_NO_WRAP}{printable(text)}{_WRAP}" if text else _CLEAR_LINE)
    sys.stderr.flush()

"""What the command writes: text, JSON, and progress on a terminal."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from time import monotonic
from typing import Any, TypeVar

from reductlab.core.errors import InputError
from reductlab.core.search import Search, finish
from reductlab.teaching.pieces import Piece
from reductlab.teaching.text import lines
from reductlab.wording import plain

T = TypeVar("T")

_BATCH = 1_000
_QUIET_SECONDS = 1.0
_REFRESH_SECONDS = 0.2
_CLEAR_LINE = "\r\033[K"


def check_outputs(paths: Iterable[str | None], source: str = "-") -> None:
    """No file to be written may be the one that is read, or be named twice."""
    seen = set()
    for path in filter(None, paths):
        if os.path.isfile(path) and os.path.isfile(source) and os.path.samefile(path, source):
            raise InputError("cli.same_file", path=path)
        target = os.path.realpath(path)
        if target in seen:
            raise InputError("cli.written_twice", path=path)
        seen.add(target)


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
    if not sys.stderr.isatty():
        return finish(search)
    due = monotonic() + _QUIET_SECONDS
    try:
        while True:
            stage, done, total = next(search)
            if monotonic() > due:
                due = monotonic() + _REFRESH_SECONDS
                sys.stderr.write(_CLEAR_LINE + plain(stage, done=done, total=total or 0))
                sys.stderr.flush()
    except StopIteration as end:
        answer: T = end.value
        return answer
    finally:
        sys.stderr.write(_CLEAR_LINE)
        sys.stderr.flush()

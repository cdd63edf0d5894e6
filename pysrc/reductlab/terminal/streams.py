"""Standard streams that may be closed, full or broken."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from reductlab.teaching.text import printable

# Python gives None for a closed stream, and the null device stands in for it. Standard output is
# opened the wrong way round, so that writing fails: a result must not vanish with status 0.
_STAND_INS = {
    "stdin": (os.O_RDONLY, "r"),
    "stdout": (os.O_RDONLY, "w"),
    "stderr": (os.O_WRONLY, "w"),
}


def prepare_streams() -> None:
    for name, (flags, mode) in _STAND_INS.items():
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def give_up(stream: TextIO) -> None:
    """Python flushes once more on exit, which must not fail again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(message: str) -> None:
    """If even this fails, the exit status still tells."""
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        give_up(sys.stderr)

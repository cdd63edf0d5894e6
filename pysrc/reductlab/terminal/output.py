"""What the command writes: text and JSON."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from reductlab.core.errors import InputError
from reductlab.teaching.pieces import Piece
from reductlab.teaching.text import lines
from reductlab.terminal.status import while_printing

_BATCH = 1_000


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


@while_printing()
def print_pieces(pieces: Iterable[Piece]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines(pieces))


@while_printing()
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

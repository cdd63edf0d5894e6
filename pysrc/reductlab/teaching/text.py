"""Pieces as plain text for a terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import east_asian_width

from reductlab.teaching.pieces import Facts, Formula, Grid, Paragraph, Piece, Title, on_paper
from reductlab.wording.rich import Rich, to_plain

# A name from a file must not be able to move the cursor or break a line.
_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")
_PERHAPS_WIDE = re.compile("[^\0-\u10ff]")


def lines(pieces: Iterable[Piece]) -> Iterator[str]:
    for index, piece in enumerate(on_paper(pieces)):
        match piece:
            case Title():
                if index:
                    yield ""
                yield _text(piece.text)
            case Paragraph():
                yield "  " + _text(piece.text)
            case Formula():
                yield from ("    " + _text(line) for line in piece.lines)
            case Facts():
                yield from _aligned(piece.rows)
            case Grid():
                if piece.caption:
                    yield "  " + _text(piece.caption)
                yield from _aligned([piece.head, *piece.rows])


def printable(text: str) -> str:
    return text if text.isprintable() else text.translate(_CONTROLS)


def _text(parts: Rich) -> str:
    return printable(to_plain(parts))


def text_width(text: str) -> int:
    if text.isascii():
        return len(text)
    return len(text) + sum(east_asian_width(c) in "WF" for c in _PERHAPS_WIDE.findall(text))


def _aligned(rows: Sequence[Sequence[Rich]]) -> Iterator[str]:
    cells = [[_text(cell) for cell in row] for row in rows]
    widths = [max(map(text_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (c + " " * (width - text_width(c)) for c, width in zip(row, widths, strict=True))
        yield ("  " + "  ".join(padded)).rstrip()

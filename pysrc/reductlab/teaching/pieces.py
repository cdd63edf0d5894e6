"""The pieces that reports, steps and figures consist of.

The page draws each kind of piece in its own way. Text, LaTeX and Markdown know only `Title`,
`Paragraph`, `Formula`, `Facts` and `Grid`; any other piece says through `printable` how it reads
on paper.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal, TypeAlias

from reductlab.core.record import Record
from reductlab.wording.rich import Focus, Rich

View: TypeAlias = Mapping[str, Any]
"""What the reader has chosen to look at. Controls change it; it never changes an answer."""


class Piece(Record):
    """A part of a report, a step or a figure.

    `Title`, `Paragraph`, `Formula`, `Facts` and `Grid` work on the page, in the terminal and in
    every export. Another kind is a subclass that lists its fields, as a dataclass does. A component
    in `web/` gets those, and the class's name as `kind`.

    Examples:
        >>> from reductlab.teaching.notation import attribute_set
        >>> from reductlab.teaching.text import lines
        >>> list(lines([Title(["Core"]), Formula([attribute_set(["a", "c"])])]))
        ['Core', '    {a, c}']
    """

    def on_screen(self) -> "Piece":
        """What the page gets in its place, if this piece holds a model or more than is shown."""
        return self

    def printable(self) -> Iterable["Piece"]:
        """How it reads on paper, in the basic kinds. By default it is left out."""
        return ()


class Nothing(Piece):
    """What the screen shows of a piece that is only for paper."""


class Title(Piece):
    text: Rich
    focus: Focus | None = None


class Paragraph(Piece):
    text: Rich
    tone: Literal["plain", "quiet", "good", "warning"] = "plain"


class Formula(Piece):
    """Displayed mathematics, a line each."""

    lines: Sequence[Rich]


class Facts(Piece):
    rows: Sequence[tuple[Rich, Rich]]


class Grid(Piece):
    """A table whose first column heads the rows. A cell that is one span takes its tone."""

    head: Sequence[Rich]
    rows: Sequence[Sequence[Rich]]
    caption: Rich = field(default_factory=list)


class Group(Piece):
    """Pieces set one under another, side by side, or on the screen only."""

    pieces: Sequence[Piece]
    layout: Literal["column", "row", "screen-only"] = "column"

    def printable(self) -> Iterable[Piece]:
        return () if self.layout == "screen-only" else self.pieces


class Details(Piece):
    """Folded until the reader asks."""

    summary: Rich
    pieces: Sequence[Piece]

    def printable(self) -> Iterable[Piece]:
        return [Title(self.summary), *self.pieces]


BasicPiece: TypeAlias = Title | Paragraph | Formula | Facts | Grid


def on_paper(pieces: Iterable[Piece]) -> Iterator[BasicPiece]:
    for piece in pieces:
        if isinstance(piece, BasicPiece):
            yield piece
        else:
            yield from on_paper(piece.printable())

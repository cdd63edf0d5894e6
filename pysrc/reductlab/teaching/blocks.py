"""The blocks that reports, steps and figures consist of.

The page draws each kind of block in its own way. Text, LaTeX and Markdown know only `Title`,
`Paragraph`, `Formula`, `Facts` and `Grid`; any other block says through `printable` how it reads
on paper.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from reductlab.wording.rich import Focus, Rich

View: TypeAlias = Mapping[str, Any]
"""What the reader has chosen to look at. Controls change it; it never changes an answer."""


class Block:
    def to_json(self) -> dict[str, Any]:
        """The fields, and the class's name as `kind`. Blocks inside are converted in turn."""
        return {"kind": type(self).__name__, **vars(self)}

    def printable(self) -> Iterable["Block"]:
        return ()


@dataclass
class Title(Block):
    text: Rich
    focus: Focus | None = None


@dataclass
class Paragraph(Block):
    text: Rich
    tone: Literal["plain", "quiet", "good", "warning"] = "plain"


@dataclass
class Formula(Block):
    """Displayed mathematics, a line each."""

    lines: Sequence[Rich]


@dataclass
class Facts(Block):
    rows: Sequence[tuple[Rich, Rich]]


@dataclass
class Grid(Block):
    """A table whose first column heads the rows. A cell that is one span takes its tone."""

    head: Sequence[Rich]
    rows: Sequence[Sequence[Rich]]
    caption: Rich = field(default_factory=list)


@dataclass
class Group(Block):
    """Blocks set one under another, side by side, or on the screen only."""

    blocks: Sequence[Block]
    layout: Literal["column", "row", "screen-only"] = "column"

    def printable(self) -> Iterable[Block]:
        return () if self.layout == "screen-only" else self.blocks


@dataclass
class Details(Block):
    """Folded until the reader asks."""

    summary: Rich
    blocks: Sequence[Block]

    def printable(self) -> Iterable[Block]:
        return [Title(self.summary), *self.blocks]


BasicBlock: TypeAlias = Title | Paragraph | Formula | Facts | Grid


def on_paper(blocks: Iterable[Block]) -> Iterator[BasicBlock]:
    for block in blocks:
        if isinstance(block, BasicBlock):
            yield block
        else:
            yield from on_paper(block.printable())

"""A handout as Markdown. Mathematics stays Unicode, so it needs no extension to be read."""

import re
from collections.abc import Iterable, Sequence

from reductlab.tables.escape import markdown_escape
from reductlab.teaching.handout import Section
from reductlab.teaching.pieces import BasicPiece, Facts, Formula, Grid, Paragraph, Title
from reductlab.wording import plain
from reductlab.wording.rich import Node, Rich

_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])")


def to_markdown(sections: Iterable[Section]) -> str:
    chunks = []
    for section in sections:
        heading = ["#" * min(section.depth + 1, 6), section.number, _inline(section.title)]
        chunks += [" ".join(filter(None, heading)), *map(_piece, section.pieces)]
    return "\n\n".join(filter(None, chunks)) + "\n"


def _piece(piece: BasicPiece) -> str:
    match piece:
        case Title():
            return f"<b>{_inline(piece.text)}</b>"
        case Paragraph():
            return _line(piece.text)
        case Formula():
            return "  \n".join(f"> {_line(line)}" for line in piece.lines)
        case Facts():
            colon = plain("common.colon")
            return "\n".join(f"- {_line(key)}{colon}{_inline(value)}" for key, value in piece.rows)
        case Grid():
            rows = [_row(piece.head), "|" + " --- |" * len(piece.head), *map(_row, piece.rows)]
            return "\n".join([_line(piece.caption), "", *rows] if piece.caption else rows)


def _row(cells: Sequence[Rich]) -> str:
    return "| " + " | ".join(map(_inline, cells)) + " |"


def _line(parts: Rich) -> str:
    """A name at the start of a line must not open a list or a piece of code."""
    return _LIST_MARKER.sub(r"\1\\\2", _inline(parts).lstrip())


def _inline(parts: Rich) -> str:
    return "".join(markdown_escape(p) if isinstance(p, str) else _node(p) for p in parts)


def _node(node: Node) -> str:
    tag = "del" if node.get("tone") == "struck" else node["tag"]
    inner = _inline(node["parts"])
    return f"<{tag}>{inner}</{tag}>" if tag in ("sub", "sup", "del") else inner

"""Pieces and rich text as HTML that needs no style sheet."""

from collections.abc import Iterable, Sequence
from html import escape

from reductlab.teaching.pieces import (
    BasicPiece,
    Facts,
    Formula,
    Grid,
    Paragraph,
    Piece,
    Title,
    on_paper,
)
from reductlab.wording.rich import Node, Rich

_ELEMENTS = {"math": "span", "name": "bdi"}


def to_html(pieces: Iterable[Piece]) -> str:
    return "".join(map(_piece, on_paper(pieces)))


def inline_html(parts: Rich) -> str:
    return "".join(escape(part) if isinstance(part, str) else _node(part) for part in parts)


def _piece(piece: BasicPiece) -> str:
    match piece:
        case Title():
            return f"<p><b>{inline_html(piece.text)}</b></p>"
        case Paragraph():
            return f"<p>{inline_html(piece.text)}</p>"
        case Formula():
            return f'<p style="margin-left:2em">{"<br>".join(map(inline_html, piece.lines))}</p>'
        case Facts():
            return f"<table>{''.join(map(_row, piece.rows))}</table>"
        case Grid():
            caption = f"<caption>{inline_html(piece.caption)}</caption>" if piece.caption else ""
            rows = "".join(map(_row, piece.rows))
            return f"<table>{caption}<thead>{_row(piece.head, 'th')}</thead>{rows}</table>"


def _row(cells: Sequence[Rich], tag: str = "td") -> str:
    first, *rest = map(inline_html, cells)
    return f"<tr><th>{first}</th>{''.join(f'<{tag}>{cell}</{tag}>' for cell in rest)}</tr>"


def _node(node: Node) -> str:
    element = "del" if node.get("tone") == "struck" else _ELEMENTS.get(node["tag"], node["tag"])
    return f"<{element}>{inline_html(node['parts'])}</{element}>"

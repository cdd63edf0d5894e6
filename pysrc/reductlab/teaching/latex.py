"""A handout as a LaTeX document."""

import re
from collections.abc import Sequence

from reductlab.core.search import Progress, Search, with_progress
from reductlab.tables.typesetting import latex_opening
from reductlab.teaching.handout import Section
from reductlab.teaching.latex_tables import latex_tables
from reductlab.teaching.latex_text import text
from reductlab.teaching.pieces import BasicPiece, Facts, Formula, Grid, Paragraph, Title

_PREAMBLE = r"""\usepackage[a4paper,margin=25mm]{geometry}
\usepackage{amsmath,array,booktabs,cancel,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.5em}
\setlength{\LTleft}{1.5em}
\raggedright
\newcommand{\formula}[1]{{\leftskip=1.5em\hangindent=1.5em #1\par}}"""
_HEADINGS = ("section", "subsection", "subsubsection")
_SOURCE_LINE = re.compile(r"(.{1,10000}+\S*+) *+")


def to_latex(sections: Sequence[Section]) -> Search[str]:
    chunks = []
    for done, section in enumerate(sections):
        yield (progress := Progress("results.sections", done, len(sections)))
        title = text(section.title)
        if section.depth:
            heading = _HEADINGS[min(section.depth, len(_HEADINGS)) - 1]
            numbered = rf"{section.number}\quad " if section.number else ""
            chunks.append(rf"\{heading}*{{{numbered}{title}}}")
        else:
            chunks.append(rf"{{\LARGE\bfseries {title}\par}}")
        for piece in section.pieces:
            chunks.append((yield from with_progress(progress, _piece(piece))))
    body = "\n".join(map(_folded, "\n\n".join(filter(None, chunks)).split("\n")))
    opening = latex_opening(r"\documentclass[11pt]{article}", body)
    return "\n".join([opening, _PREAMBLE, r"\begin{document}", body, "\\end{document}\n"])


def _folded(line: str) -> str:
    """TeX reads no line past 200,000 characters, and takes the end of one for a space."""
    return "\n".join(_SOURCE_LINE.findall(line))


def _piece(piece: BasicPiece) -> Search[str]:
    match piece:
        case Title():
            return rf"\textbf{{{text(piece.text)}}}"
        case Paragraph():
            return text(piece.text)
        case Formula():
            return "\n".join(rf"\formula{{{text(line)}}}" for line in piece.lines)
        case Facts():
            tables = (yield from latex_tables(piece.rows, headed=False)) if piece.rows else []
            return "\n".join(tables)
        case Grid():
            tables = yield from latex_tables([piece.head, *piece.rows], headed=True)
            return "\n".join([text(piece.caption), *tables])

"""A handout as a LaTeX document."""

import textwrap
from collections.abc import Iterable

from reductlab.tables.typesetting import latex_opening
from reductlab.teaching.blocks import BasicBlock, Facts, Formula, Grid, Paragraph, Title
from reductlab.teaching.handout import Section
from reductlab.teaching.latex_tables import latex_tables
from reductlab.teaching.latex_text import text

_PREAMBLE = r"""\usepackage[a4paper,margin=25mm]{geometry}
\usepackage{amsmath,array,booktabs,cancel,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.5em}
\setlength{\LTleft}{1.5em}
\raggedright
\newcommand{\formula}[1]{{\leftskip=1.5em\hangindent=1.5em #1\par}}"""
_HEADINGS = ("section", "subsection", "subsubsection")
_SOURCE_LINE = 10_000


def to_latex(sections: Iterable[Section]) -> str:
    pieces = []
    for depth, number, title, blocks in sections:
        if depth:
            heading = _HEADINGS[min(depth, len(_HEADINGS)) - 1]
            numbered = rf"{number}\quad " if number else ""
            pieces.append(rf"\{heading}*{{{numbered}{text(title)}}}")
        else:
            pieces.append(rf"{{\LARGE\bfseries {text(title)}\par}}")
        pieces.extend(map(_block, blocks))
    body = "\n".join(map(_folded, "\n\n".join(filter(None, pieces)).split("\n")))
    opening = latex_opening(r"\documentclass[11pt]{article}", body)
    return "\n".join([opening, _PREAMBLE, r"\begin{document}", body, "\\end{document}\n"])


def _folded(line: str) -> str:
    """TeX reads no line past 200,000 characters, and takes the end of one for a space."""
    if len(line) <= _SOURCE_LINE:
        return line
    return textwrap.fill(line, _SOURCE_LINE, break_long_words=False, break_on_hyphens=False)


def _block(block: BasicBlock) -> str:
    match block:
        case Title():
            return rf"\textbf{{{text(block.text)}}}"
        case Paragraph():
            return text(block.text)
        case Formula():
            return "\n".join(rf"\formula{{{text(line)}}}" for line in block.lines)
        case Facts():
            return "\n".join(latex_tables(block.rows, headed=False)) if block.rows else ""
        case Grid():
            tables = latex_tables([block.head, *block.rows], headed=True)
            return "\n".join([text(block.caption), *tables])

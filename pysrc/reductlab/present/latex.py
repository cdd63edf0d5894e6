"""A handout as a LaTeX document."""

import re
from collections.abc import Iterable, Iterator, Sequence

from reductlab.present.blocks import BasicBlock, Facts, Formula, Grid, Paragraph, Title
from reductlab.present.handout import Section
from reductlab.present.latex_text import text
from reductlab.present.text import text_width
from reductlab.wording.rich import Rich, to_plain

_CHINESE = re.compile("[\u3000-\u9fff\uf900-\ufaff\uff00-\uffef]")
_BEYOND_LATIN = re.compile("[^\x00-\xff–—‘’“”‹›]")
_PDF_FONTS = "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}"
# Latin Modern has no Greek or Cyrillic. A letter that the font lacks must not vanish unnoticed.
_UNICODE_FONTS = r"""\usepackage{fontspec}
\IfFontExistsTF{cmunrm.otf}{\setmainfont{cmunrm.otf}[BoldFont=cmunbx.otf]}{%
\IfFontExistsTF{Times New Roman}{\setmainfont{Times New Roman}}{%
\IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}}{}}}
\tracinglostchars=3"""
_PREAMBLE = r"""\usepackage[a4paper,margin=25mm]{geometry}
\usepackage{amsmath,amssymb,array,booktabs,cancel,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.5em}
\setlength{\LTleft}{1.5em}
\raggedright
\newcommand{\formula}[1]{{\leftskip=1.5em\hangindent=1.5em #1\par}}"""
_HEADINGS = ("section", "subsection", "subsubsection")

# In characters.
_LINE = 84
_COLUMN = 36

_ROWS_ON_A_PAGE = 45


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
    body = "\n\n".join(filter(None, pieces))
    return "\n".join([_opening(body), _PREAMBLE, r"\begin{document}", body, "\\end{document}\n"])


def _opening(body: str) -> str:
    if _CHINESE.search(body):
        engine, fonts = "xelatex", "\\usepackage[scheme=plain]{ctex}\n" + _UNICODE_FONTS
    elif _BEYOND_LATIN.search(body):
        engine, fonts = "xelatex", _UNICODE_FONTS
    else:
        engine, fonts = "pdflatex", _PDF_FONTS
    return f"% !TeX program = {engine}\n\\documentclass[11pt]{{article}}\n{fonts}"


def _block(block: BasicBlock) -> str:
    match block:
        case Title():
            return rf"\textbf{{{text(block.text)}}}"
        case Paragraph():
            return text(block.text)
        case Formula():
            return "\n".join(rf"\formula{{{text(line)}}}" for line in block.lines)
        case Facts():
            return "\n".join(_tables(block.rows, headed=False)) if block.rows else ""
        case Grid():
            tables = _tables([block.head, *block.rows], headed=True)
            return "\n".join([text(block.caption), *tables])


def _tables(rows: Sequence[Sequence[Rich]], headed: bool) -> Iterator[str]:
    widths = [
        max(text_width(to_plain(cell)) for cell in column) for column in zip(*rows, strict=True)
    ]
    wrapped = rf">{{\raggedright\arraybackslash}}p{{{_COLUMN / _LINE:.2f}\linewidth}}"
    for columns in _across_the_page([min(width, _COLUMN) + 3 for width in widths]):
        lines = [" & ".join(text(row[column]) for column in columns) + r" \\" for row in rows]
        if headed:
            # A head that repeats on each page lines up with its columns only on a second run.
            rule = r"\midrule\endhead" if len(lines) > _ROWS_ON_A_PAGE else r"\midrule"
            lines = [r"\toprule", lines[0], rule, *lines[1:], r"\bottomrule"]
        layout = "".join(wrapped if widths[column] > _COLUMN else "l" for column in columns)
        yield "\n".join([rf"\begin{{longtable}}{{{layout}}}", *lines, r"\end{longtable}"])


def _across_the_page(widths: Sequence[int]) -> Iterator[list[int]]:
    """The columns in groups that fit a line, each led by the first."""
    group = [0]
    for column in range(1, len(widths)):
        if sum(widths[each] for each in [*group, column]) > _LINE:
            yield group
            group = [0]
        group.append(column)
    yield group

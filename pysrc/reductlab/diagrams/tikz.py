"""A LaTeX document with one TikZ picture, which can be pasted into another."""

from collections.abc import Iterator

from reductlab.diagrams.layout.geometry import RADIUS
from reductlab.diagrams.picture import RING, Picture
from reductlab.diagrams.text import FONT_SIZE, Line
from reductlab.tables.typesetting import latex_opening, latex_words

_ANCHORS = {-1: "base east", 0: "base", 1: "base west"}
_WIDEST = 12_000
"""In pixels. TeX cannot measure much more than twice this, at ten points to the em."""


def tikz(picture: Picture) -> Iterator[str]:
    body = list(_picture(picture))
    yield latex_opening(r"\documentclass[tikz,border=4pt]{standalone}", "".join(body))
    yield r"\begin{document}"
    yield from body
    yield r"\end{document}"


def _picture(picture: Picture) -> Iterator[str]:
    left, top, right, bottom = picture.frame
    shrink = min(1, _WIDEST / max(right - left, bottom - top))
    em = shrink / FONT_SIZE
    yield rf"\begin{{tikzpicture}}[x={em:.5f}em, y=-{em:.5f}em, line width=0.5pt,"
    yield "  round/.style={circle, draw, fill=white, inner sep=0},"
    yield f"  concept/.style={{round, minimum size={2 * RADIUS * em:.2f}em}},"
    yield f"  ring/.style={{round, minimum size={2 * RING * em:.2f}em}},"
    yield "  faded/.style={draw=black!35, densely dashed},"
    yield f"  name tag/.style={{fill=white, inner sep=0.3pt, scale={shrink:.3g}}}]"
    for node, (x, y) in enumerate(picture.points):
        yield rf"\coordinate (c{node}) at ({x},{y});"
    for lower, upper in picture.covers:
        yield rf"\draw{'[faded]' * picture.is_faded(lower, upper)} (c{lower}) -- (c{upper});"
    for start, end in picture.leaders():
        yield rf"\draw[densely dotted] {start} -- {end};"
    for label in picture.labels:
        look = f"name tag, anchor={_ANCHORS[label.align]}"
        look += ", text=black!35" * picture.is_faded(label.node)
        for index, line in enumerate(label.lines):
            yield rf"\node[{look}] at {picture.baseline(label, index)} {{{_runs(line)}}};"
    for node in range(len(picture.points)):
        yield from _node(f"(c{node})", node in picture.marked, picture.is_faded(node))
    for note in picture.notes:
        if kind := note.sample:
            yield from _node(str(note.sample_at), kind == "marked", kind == "faded")
        text = _runs(note.runs, "textsubscript")
        yield rf"\node[name tag, anchor=base west] at {note.start} {{{text}}};"
    yield r"\end{tikzpicture}"


def _node(at: str, marked: bool, faded: bool) -> Iterator[str]:
    look = ", faded" * faded
    if marked:
        yield rf"\node[ring{look}] at {at} {{}};"
    fill = f", fill=black{'!35' * faded}" * marked
    yield rf"\node[concept{look}{fill}] at {at} {{}};"


def _runs(line: Line, style: str = "textit") -> str:
    """Every second run is in the style."""
    runs = enumerate(map(latex_words, line))
    return "".join(rf"\{style}{{{run}}}" if turn % 2 else run for turn, run in runs)

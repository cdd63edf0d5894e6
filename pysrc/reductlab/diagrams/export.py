"""Diagrams as files."""

from typing import Literal, Protocol, TypeAlias

from reductlab.diagrams.dot import dot
from reductlab.diagrams.picture import arranged
from reductlab.diagrams.piece import Diagram
from reductlab.diagrams.svg import svg
from reductlab.diagrams.tikz import tikz
from reductlab.teaching.pieces import View
from reductlab.teaching.task import File

Labels: TypeAlias = Literal["full", "reduced"] | None

FORMATS = {
    "svg": (svg, "svg", "image/svg+xml"),
    "tikz": (tikz, "tex", "application/x-tex"),
    "dot": (dot, "dot", "text/vnd.graphviz"),
}


class Drawable(Protocol):
    """What can be drawn as a Hasse diagram, such as a concept lattice."""

    def diagram(self, view: View, key: str) -> Diagram: ...


def diagram_file(diagram: Diagram, view: View, format_: str) -> File:
    write, suffix, media_type = FORMATS[format_]
    text = "".join(f"{line}\n" for line in write(arranged(diagram, view)))
    return File(f"{diagram.setting}.{suffix}", media_type, text.encode())


def to_svg(lattice: Drawable, labels: Labels = None) -> str:
    """The Hasse diagram as a stand-alone SVG file."""
    return _written(lattice, labels, "svg")


def to_tikz(lattice: Drawable, labels: Labels = None) -> str:
    """The Hasse diagram as a LaTeX document."""
    return _written(lattice, labels, "tikz")


def to_dot(lattice: Drawable, labels: Labels = None) -> str:
    """The Hasse diagram for Graphviz."""
    return _written(lattice, labels, "dot")


def _written(lattice: Drawable, labels: Labels, format_: str) -> str:
    view = {"diagram.lattice": {"labels": labels}}
    diagram = lattice.diagram(view, key="lattice")
    return diagram_file(diagram, view, format_).data.decode()

"""Hasse diagrams: as pieces for the page, and as SVG, TikZ and DOT."""

from reductlab.diagrams.export import to_dot, to_svg, to_tikz
from reductlab.diagrams.orders import order_diagram
from reductlab.diagrams.piece import Diagram, linked

__all__ = ["Diagram", "linked", "order_diagram", "to_dot", "to_svg", "to_tikz"]

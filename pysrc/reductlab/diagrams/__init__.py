"""Hasse diagrams: as blocks for the page, and as SVG, TikZ and DOT."""

from reductlab.diagrams.block import Diagram, linked
from reductlab.diagrams.export import to_dot, to_svg, to_tikz
from reductlab.diagrams.orders import order_diagram

__all__ = ["Diagram", "linked", "order_diagram", "to_dot", "to_svg", "to_tikz"]

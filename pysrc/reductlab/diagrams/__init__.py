"""Hasse diagrams: as pieces for the page, and as SVG, TikZ and DOT."""

from reductlab.diagrams.export import to_dot, to_svg, to_tikz

__all__ = ["to_dot", "to_svg", "to_tikz"]

"""A drawing in the making: every node in a cell of a grid."""

from dataclasses import dataclass

from reductlab.diagrams.layout.geometry import Point
from reductlab.diagrams.layout.order import Poset

COLUMN = 24
LEAST_RISE = 30
APART = 2
"""Columns between neighbours in a row, and rows between layers."""


@dataclass
class Sketch:
    order: Poset
    columns: list[int]
    """Column 0 is the axis of symmetry."""
    rows: list[int]
    rise: int = LEAST_RISE
    """The height of a row."""
    pitch: int = COLUMN
    """The width of a column."""

    def points(self) -> list[Point]:
        return [
            (x * self.pitch, y * self.rise) for x, y in zip(self.columns, self.rows, strict=True)
        ]

    def from_origin(self) -> tuple[Point, ...]:
        left, bottom = min(self.columns) * self.pitch, min(self.rows) * self.rise
        return tuple((x - left, y - bottom) for x, y in self.points())

    def halve_columns(self) -> None:
        self.columns = [2 * x for x in self.columns]
        self.pitch = (self.pitch + 1) // 2

    def broaden(self) -> None:
        """Make a slender drawing wider."""
        width = max(self.columns) - min(self.columns)
        height = (max(self.rows) - min(self.rows)) * self.rise
        self.pitch = max(self.pitch, min(2 * self.pitch, height // (2 * width or 1)))

    def fit_rise(self) -> None:
        """Make a wide drawing taller, so that its edges do not lie flat."""
        width = (max(self.columns) - min(self.columns)) * self.pitch
        height = max(self.rows) - min(self.rows)
        self.rise = max(LEAST_RISE, width * 3 // (4 * max(height, 4 * APART)))

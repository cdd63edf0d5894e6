"""A drawing in the making: every node in a cell of a grid."""

from dataclasses import dataclass

from reductlab.layout.geometry import Point
from reductlab.layout.order import Order

COLUMN = 24
LEAST_RISE = 30
APART = 2
"""Columns between neighbours in a row, and rows between layers."""


@dataclass
class Sketch:
    order: Order
    columns: list[int]
    """Column 0 is the axis of symmetry."""
    rows: list[int]
    rise: int = LEAST_RISE
    """The height of a row."""

    def points(self) -> list[Point]:
        return [(x * COLUMN, y * self.rise) for x, y in zip(self.columns, self.rows, strict=True)]

    def from_origin(self) -> tuple[Point, ...]:
        left, bottom = min(self.columns) * COLUMN, min(self.rows) * self.rise
        return tuple((x - left, y - bottom) for x, y in self.points())

    def fit_rise(self) -> None:
        """Make a wide drawing taller, so that its edges do not lie flat."""
        width = (max(self.columns) - min(self.columns)) * COLUMN
        height = max(self.rows) - min(self.rows)
        self.rise = max(LEAST_RISE, width * 2 // (3 * max(height, 2 * APART)))

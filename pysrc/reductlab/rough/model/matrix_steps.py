"""Filling a discernibility matrix, cell by cell."""

from collections.abc import Sequence

from reductlab.core.derivation import CELL_BY_CELL as CELL_BY_CELL
from reductlab.core.steps import Step
from reductlab.rough.model.matrix import Cell, Matrix, Position


class FillMatrix(Step):
    """`name` is a method, `reduced`, `labels`, or `class` for the graded matrix of `decision`."""

    matrix: Matrix
    name: str
    decision: int = 0

    @property
    def in_detail(self) -> bool:
        return max(len(self.matrix.rows), len(self.matrix.columns)) <= CELL_BY_CELL

    def expand(self) -> Sequence[Step]:
        if not self.in_detail:
            return ()
        return [FillCell(self.matrix, position) for position in self.matrix.positions()]


class FillCell(Step):
    matrix: Matrix
    position: Position

    @property
    def cell(self) -> Cell:
        return self.matrix.cell(self.position)

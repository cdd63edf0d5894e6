"""Each method's way to its core, as steps."""

from collections.abc import Sequence

from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.core.steps import LazySteps, Step
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.matrix import graded_matrix, method_matrix, reduced_matrix
from reductlab.rough.model.matrix_steps import CELL_BY_CELL, FillMatrix
from reductlab.rough.model.methods import Core, Cores
from reductlab.rough.model.regions import losses


class FindCore(Step):
    cores: Cores
    result: Core

    def expand(self) -> Sequence[Step]:
        data, method = self.cores.data, self.result.method
        regions = [ConditionBlocks(data), DecisionClasses(data), PositiveRegion(data)]
        end = ReadCore(self.result, finish(self.cores.proofs(method)))
        if method == "positive-region":
            lost = finish(losses(data))
            attributes = range(len(data.attributes))
            drops = [DropAttribute(data, a, data.names(lost.get(a, ()))) for a in attributes]
            return [*regions, *drops, end]
        if method == "graded":
            lone = tuple(finish(self.cores.proofs("zhang")))
            stops = finish(self.cores.graded_stops_early())
            third = AcrossRegions(data, lone, stops)
            return [CodeValues(), Branch(data, regions), third, Grade(data, stops), end]
        if method in ("skowron", "hu"):
            return [DecisionClasses(data), FillMatrix(method_matrix(data, method), method), end]
        if not self.result.applicable:
            return [*regions, end]
        return [*regions, FillMatrix(method_matrix(data, method), method), end]


class ConditionBlocks(Step):
    """U/C."""

    data: CodedTable


class DecisionClasses(Step):
    """U/D."""

    data: CodedTable


class PositiveRegion(Step):
    """POS_C(D), which is U₁, and the rest, which is U₂."""

    data: CodedTable


class DropAttribute(Step):
    """Without this attribute the objects in `lost` leave the positive region."""

    data: CodedTable
    attribute: int
    lost: Names


class ReadCore(Step):
    """`proofs` has two objects for each attribute found, which differ on it alone."""

    result: Core
    proofs: dict[str, Names]


class CodeValues(Step):
    """Step 1 of the graded method."""


class Branch(Step):
    """Step 2 of the graded method: a consistent table goes straight to step 4."""

    data: CodedTable
    parts: Sequence[Step]

    def expand(self) -> Sequence[Step]:
        return self.parts


class AcrossRegions(Step):
    """Step 3 of the graded method. `lone` are the attributes that stand alone in a cell."""

    data: CodedTable
    lone: Names
    stops: bool

    @property
    def filling(self) -> FillMatrix:
        return FillMatrix(reduced_matrix(self.data), "reduced")

    def expand(self) -> Sequence[Step]:
        return self.filling.children


class Grade(Step):
    """Step 4 of the graded method: a matrix for each decision class but the last."""

    data: CodedTable
    skipped: bool

    @property
    def count(self) -> int:
        return 0 if self.skipped else len(self.data.classes) - 1

    def filling(self, decision: int) -> FillMatrix:
        return FillMatrix(graded_matrix(self.data, decision), "class", decision)

    def expand(self) -> Sequence[Step]:
        return LazySteps(min(self.count, CELL_BY_CELL), self.filling)

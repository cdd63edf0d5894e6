"""From the labels of the blocks to all reducts, a shortest one or a greedy one, as steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from reductlab.core.derivation import FindReducts, from_cells
from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.core.steps import Step
from reductlab.rough.model.matrix import label_matrix
from reductlab.rough.model.matrix_steps import FillMatrix
from reductlab.rough.model.reduction import Reduction


@dataclass
class FindFromMatrix(FindReducts):
    criterion: Reduction


def steps_to_clauses(reduction: Reduction) -> list[Step]:
    filling = FillMatrix(label_matrix(reduction), "labels")
    cells = filling.matrix.cells() if filling.in_detail else None
    return [LabelBlocks(reduction), filling, *from_cells(reduction, cells)]


@dataclass
class LabelBlocks(Step):
    reduction: Reduction


@dataclass
class FindShortest(Step):
    """The clauses, and a smallest set that meets them all."""

    reduction: Reduction
    reduct: Names

    def expand(self) -> Sequence[Step]:
        return [*steps_to_clauses(self.reduction), Pick(self.reduct)]


@dataclass
class Pick(Step):
    reduct: Names


@dataclass
class FindGreedy(Step):
    reduction: Reduction

    def expand(self) -> Sequence[Step]:
        separation, attributes = self.reduction.separation, self.reduction.data.attributes
        chosen = finish(separation.core())
        left = separation.pairs_left(separation.mixed(chosen))
        steps = [LabelBlocks(self.reduction), StartFromCore(attributes.decode(chosen), left)]
        additions, reduct = finish(separation.greedy())
        for attribute, left in additions:
            chosen |= 1 << attribute
            steps.append(AddAttribute(attributes.names[attribute], attributes.decode(chosen), left))
        return [*steps, Prune(attributes.decode(chosen ^ reduct), attributes.decode(reduct))]


@dataclass
class StartFromCore(Step):
    core: Names
    pairs_left: int


@dataclass
class AddAttribute(Step):
    attribute: str
    chosen: Names
    pairs_left: int


@dataclass
class Prune(Step):
    dropped: Names
    reduct: Names

"""From the matrix to the reducts, as steps: function, absorption, normal form."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reductlab.core.bits import Bits, is_subset, members
from reductlab.core.boolean import Expansion, NormalForm
from reductlab.core.names import Names, Universe
from reductlab.core.reducts import Reducts
from reductlab.core.search import finish
from reductlab.core.steps import Step
from reductlab.rough.model.matrix import label_matrix
from reductlab.rough.model.matrix_steps import FillMatrix
from reductlab.rough.model.reduction import Reduction


@dataclass
class FindReducts(Step):
    reduction: Reduction
    reducts: Reducts

    def expand(self) -> Sequence[Step]:
        attributes, clauses = self.reduction.data.attributes, finish(self.reduction.clauses())
        expansion = Expansion(
            attributes, len(clauses), lambda index: [1 << a for a in members(clauses[index])]
        )
        return [
            *_to_clauses(self.reduction),
            NormalForm(expansion, self.reducts.reducts, self.reducts.complete),
            ReadReducts(self.reducts),
        ]


def _to_clauses(reduction: Reduction) -> list[Step]:
    filling = FillMatrix(label_matrix(reduction), "labels")
    function, minimal = WriteFunction(filling), finish(reduction.clauses())
    absorption = AbsorbClauses(reduction.data.attributes, function.clauses, minimal)
    return [LabelBlocks(reduction), filling, function, absorption]


@dataclass
class LabelBlocks(Step):
    reduction: Reduction


@dataclass
class WriteFunction(Step):
    filling: FillMatrix

    @cached_property
    def clauses(self) -> list[Bits] | None:
        """Each different cell once, or None when the matrix is too large to go through."""
        if not self.filling.in_detail:
            return None
        matrix = self.filling.matrix
        cells = dict.fromkeys(matrix.cell(position).attributes for position in matrix.positions())
        return [matrix.data.attributes.encode(cell) for cell in cells if cell]


@dataclass
class AbsorbClauses(Step):
    """Of the `written` clauses only the `minimal` ones stay."""

    attributes: Universe
    written: Sequence[Bits] | None
    minimal: Sequence[Bits]

    @cached_property
    def absorbed(self) -> list[Bits]:
        return [clause for clause in self.written or () if clause not in self.minimal]

    def expand(self) -> Sequence[Step]:
        return [AbsorbClause(self, earlier) for earlier in range(len(self.absorbed))]


@dataclass
class AbsorbClause(Step):
    """One more clause is struck out, after `earlier` others."""

    within: AbsorbClauses
    earlier: int

    @property
    def clause(self) -> Bits:
        return self.within.absorbed[self.earlier]

    @property
    def absorber(self) -> Bits:
        return next(kept for kept in self.within.minimal if is_subset(kept, self.clause))


@dataclass
class ReadReducts(Step):
    reducts: Reducts


@dataclass
class FindShortest(Step):
    """The clauses, and a smallest set that meets them all."""

    reduction: Reduction
    reduct: Names

    def expand(self) -> Sequence[Step]:
        return [*_to_clauses(self.reduction), Pick(self.reduct)]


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

"""Fuzzy sets that the reader makes, and their approximations, with numbers that open."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

import numpy as np

from reductlab.core.bits import Bits
from reductlab.fuzzy.model.arrays import Indices
from reductlab.fuzzy.model.calculations import LOWER, Membership
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.fuzzy.model.targets import Targets
from reductlab.fuzzy.views.sheets import Line, shade
from reductlab.wording import formula


class Degree(NamedTuple):
    value: float
    source: Membership | None = None


class Term(NamedTuple):
    """A fuzzy set and how it is written, with a cell for each object."""

    label: str
    cells: Sequence[Degree]

    @staticmethod
    def given(label: str, values: Iterable[float]) -> "Term":
        return Term(label, [Degree(value) for value in values])

    def combined(self, sign: str, other: "Term") -> "Term":
        """Each cell keeps the source of the membership that decides it."""
        pick = min if sign == "∩" else max
        pairs = zip(self.cells, other.cells, strict=True)
        cells = [pick(pair, key=lambda cell: cell.value) for pair in pairs]
        return Term(f"{self.label} {sign} {other.label}", cells)

    def line(self) -> Line:
        return formula(self.label), lambda row: shade(*self.cells[row])


class WithTargets(FuzzyTable):
    """The same model with `sets` as its targets, in place of the decision's granules."""

    def __init__(self, model: FuzzyTable, sets: Sequence[Term]) -> None:
        self.sets = sets
        super().__init__(model.table, **asdict(model.settings))

    def approximated(self, subset: Bits, side: int) -> list[Term]:
        letter, terms = "L" if side == LOWER else "H", []
        for target, each in enumerate(self.sets):
            first = Membership(self, subset, 0, target, side)
            sources = (replace(first, row=row) for row in range(len(self.objects)))
            terms.append(Term(f"{letter}({each.label})", [Degree(s.value, s) for s in sources]))
        return terms

    def _find_targets(self) -> tuple[tuple[str, ...], Targets, Indices]:
        _, own, outcomes = super()._find_targets()
        members = np.array([[cell.value for cell in each.cells] for each in self.sets]).T
        labels = tuple(each.label for each in self.sets)
        return labels, Targets(members, own.implication, own.beta), outcomes

"""A fuzzy decision system (Definition 5): a table, scaled and ready for the model."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any, Self, TypeAlias

import numpy as np

from reductlab.core import limits
from reductlab.core.bits import Bits, full
from reductlab.core.errors import InputError
from reductlab.core.model import Attributes
from reductlab.core.names import Universe
from reductlab.fuzzy.model.arrays import Indices
from reductlab.fuzzy.model.columns import target_names
from reductlab.fuzzy.model.decision import check_decision
from reductlab.fuzzy.model.evaluator import Evaluator
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.implications import BY_NAME
from reductlab.fuzzy.model.scales import nominal_scale, numeric_scale
from reductlab.fuzzy.model.settings import IMPLICATION, RADIUS, Settings
from reductlab.fuzzy.model.targets import Classes, Targets
from reductlab.tables import Column, TableSource
from reductlab.tables.model import TableModel

Using: TypeAlias = Attributes | None
"""Attributes by name, in a list or separated by commas. None is all of them."""


class DecisionSystem(TableModel):
    """Speaks bit sets and positions. `FuzzyTable` adds the questions, which speak names."""

    def __init__(
        self,
        source: TableSource,
        decision: Using = None,
        *,
        beta: float | None = None,
        radius: float = RADIUS,
        implication: str = IMPLICATION,
        scale: bool = True,
        **reading: Any,
    ) -> None:
        self.settings = Settings(beta, radius, implication, scale)
        super().__init__(source, decision, **reading)
        if len(self.objects) > limits.FUZZY_OBJECTS:
            raise self._too_large("objects", limits.FUZZY_OBJECTS)
        self.columns, self.decisions = self.table.split(guess=True)
        for column in self.decisions:
            check_decision(column, self.settings)
        self.fuzzy_decision = any(each.is_graded for each in self.decisions)
        if self.fuzzy_decision and len(self.objects) > limits.FUZZY_OBJECTS_NUMERIC_DECISION:
            raise self._too_large("numeric_decision", limits.FUZZY_OBJECTS_NUMERIC_DECISION)
        self.universe = Universe(self.conditions)
        self.targets, self.target_sets, self.outcomes = self._find_targets()

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each object's position, which is its row and its column in `similarity`.

        Examples:
            >>> from reductlab import FuzzyTable, example
            >>> table = FuzzyTable(example("fuzzy-worked"))
            >>> table.rows["5"]
            4
        """
        return {name: row for row, name in enumerate(self.objects)}

    @cached_property
    def granulation(self) -> Granulation:
        """Computes the similarity relation of any `subset`, from each condition's scale.

        Examples:
            >>> from reductlab import FuzzyTable, example
            >>> table = FuzzyTable(example("fuzzy-worked"))
            >>> float(table.granulation.scales[0].width)  # radius times range
            0.25
        """
        return self._granulate(self.columns, [each.is_numeric for each in self.columns])

    @cached_property
    def evaluator(self) -> Evaluator:
        """Computes the distributions of any `subset`, and remembers how far each is from C's.

        Examples:
            >>> from reductlab import FuzzyTable, example
            >>> table = FuzzyTable(example("fuzzy-worked"))
            >>> table.evaluator.separation(table.subset("c1,c2,c3"), table.subset(None))
            0.25
        """
        return Evaluator(self.granulation, self.target_sets)

    def with_beta(self, beta: float | None) -> Self:
        """The same table under another threshold, without reading and scaling it again.

        Args:
            beta: From ½ to 1 for VPFRS, or None for IDB-BRS.

        Examples:
            >>> from reductlab import FuzzyTable, example
            >>> table = FuzzyTable(example("fuzzy-worked"))
            >>> table.with_beta(0.9).thresholds
            {'yes': 0.9, 'no': 0.9}
        """
        other = copy(self)
        other.settings = replace(self.settings, beta=beta)
        other.target_sets = replace(self.target_sets, beta=other.settings.beta)
        other.evaluator = Evaluator(self.granulation, other.target_sets)
        other.granulation = self.granulation
        return other

    def subset(self, using: Using) -> Bits:
        """The attributes as a bit set, in which bit i stands for condition i.

        Examples:
            >>> from reductlab import FuzzyTable, example
            >>> bin(FuzzyTable(example("fuzzy-worked")).subset("c1,c3"))
            '0b101'
        """
        return self._choose(using, self.universe)

    def _granulate(self, columns: Sequence[Column], numeric: Sequence[bool]) -> Granulation:
        scales = [
            numeric_scale(column, self.settings) if is_numeric else nominal_scale(column)
            for column, is_numeric in zip(columns, numeric, strict=True)
        ]
        return Granulation(scales, len(self.objects))

    def _find_targets(self) -> tuple[tuple[str, ...], Targets, Indices]:
        """The distinct granules of R_D, in the order of their first objects; and a number for
        each object's decision, which ascends with a numeric one."""
        relation = self._granulate(self.decisions, [each.is_graded for each in self.decisions])
        everything = full(len(self.decisions))
        first, blocks = relation.partition(everything)
        examples = np.sort(first)
        if len(examples) * len(self.objects) > limits.FUZZY_MEMBERSHIPS:
            raise self._too_large("classes", limits.FUZZY_MEMBERSHIPS // len(self.objects))
        members = relation.matrix(everything, np.arange(len(self.objects)), examples)
        implication, beta = BY_NAME[self.settings.implication], self.settings.beta
        names = target_names(self.decisions, examples.tolist())
        if relation.graded:
            return names, Targets(members, implication, beta), blocks
        labels = np.searchsorted(examples, first[blocks])
        return names, Classes(members, implication, beta, labels), labels

    def _too_large(self, what: str, limit: int) -> InputError:
        return InputError(f"fuzzy.error.too_many_{what}", count=len(self.objects), limit=limit)

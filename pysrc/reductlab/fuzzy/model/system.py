"""A fuzzy decision system (Definition 5): a table, scaled and ready for the model."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any, Self, TypeAlias

import numpy as np

from reductlab.core import limits
from reductlab.core.bits import Bits, full
from reductlab.core.errors import InputError
from reductlab.core.names import Universe
from reductlab.core.search import Search, finish
from reductlab.fuzzy.model.approximation import Approximations, approximate
from reductlab.fuzzy.model.arrays import Floats, Indices
from reductlab.fuzzy.model.columns import target_names
from reductlab.fuzzy.model.decision import check_decision
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.implications import BY_NAME
from reductlab.fuzzy.model.model import Model
from reductlab.fuzzy.model.scales import nominal_scale, numeric_scale
from reductlab.fuzzy.model.settings import IMPLICATION, RADIUS, Settings
from reductlab.fuzzy.model.targets import Classes, Targets
from reductlab.tables import Column, TableSource, as_table

Using: TypeAlias = str | Iterable[str] | None
"""Attributes by name, in a list or separated by commas. None is all of them."""

_REMEMBERED_MEMBERSHIPS = 2 * limits.FUZZY_MEMBERSHIPS


class DecisionSystem:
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
        self.table = as_table(source, decision=decision, **reading)
        self.objects = tuple(self.table.objects)
        if len(self.objects) > limits.FUZZY_OBJECTS:
            raise self._too_large("objects", limits.FUZZY_OBJECTS)
        self.columns, self.decisions = self.table.split(guess=True)
        for column in self.decisions:
            check_decision(column, self.settings)
        self.fuzzy_decision = any(each.is_graded for each in self.decisions)
        if self.fuzzy_decision and len(self.objects) > limits.FUZZY_OBJECTS_NUMERIC_DECISION:
            raise self._too_large("numeric_decision", limits.FUZZY_OBJECTS_NUMERIC_DECISION)
        self.attributes = tuple(column.name for column in self.columns)
        self.universe = Universe(self.attributes)
        self.targets, self.target_sets, self.outcomes = self._find_targets()
        self._recent: dict[Bits, Approximations] = {}

    @cached_property
    def rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.objects)}

    @cached_property
    def granulation(self) -> Granulation:
        return self._granulate(self.columns, [each.is_numeric for each in self.columns])

    @cached_property
    def model(self) -> Model:
        return Model(self.granulation, self.target_sets)

    def with_beta(self, beta: float | None) -> Self:
        """The same table under VPFRS at another β, or under IDB-BRS. Nothing is evaluated yet."""
        other = copy(self)
        other.settings = replace(self.settings, beta=beta)
        other.target_sets = replace(self.target_sets, beta=beta)
        other.model = Model(self.granulation, other.target_sets)
        other.granulation, other._recent = self.granulation, {}
        return other

    def subset(self, using: Using) -> Bits:
        if using is None:
            return self.universe.all
        return self.universe.encode(self.table.resolve(using))

    def granule_of(self, subset: Bits, row: int) -> Floats:
        everyone = np.arange(len(self.objects))
        return self.granulation.matrix(subset, everyone[[row]], everyone).ravel()

    def approximations(self, subset: Bits) -> Approximations:
        return finish(self.search_approximations(subset))

    def search_approximations(self, subset: Bits) -> Search[Approximations]:
        """The last few are remembered, since a page asks about the same ones again and again."""
        found = self._recent.pop(subset, None)
        found = found or (yield from approximate(self.granulation, self.target_sets, subset))
        room = min(_REMEMBERED_MEMBERSHIPS // found.lower.size, 8)
        self._recent = dict([*self._recent.items(), (subset, found)][-room:])
        return found

    def search_beside_full_set(self, subset: Bits) -> Search[None]:
        """Do now, with progress, what a page that compares the subset with C will ask for."""
        yield from self.model.measures([subset])
        for each in (self.universe.all, subset):
            yield from self.search_approximations(each)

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

"""What the fuzzy models share: a table whose columns are scaled into similarities."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeAlias

from reductlab.core import limits
from reductlab.core.bits import Bits
from reductlab.core.errors import InputError
from reductlab.core.model import Attributes
from reductlab.core.names import Universe
from reductlab.core.search import Progress, Search, finish
from reductlab.fuzzy.model.decision import check_decision
from reductlab.fuzzy.model.granules import Granulation
from reductlab.fuzzy.model.scales import Scale, nominal_scale, numeric_scale
from reductlab.fuzzy.model.settings import Settings
from reductlab.tables import Column, TableSource
from reductlab.tables.model import TableModel

Using: TypeAlias = Attributes | None
"""Attributes by name, in a list or separated by commas. None is all of them."""


class ScaledTable(TableModel):
    """Knows how similar any two objects are, on the conditions and on the decision."""

    def __init__(
        self, source: TableSource, decision: Using, settings: Settings, reading: Mapping[str, Any]
    ) -> None:
        self.settings = settings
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
        return finish(_granulate(self, self.columns, attrgetter("is_numeric")))

    def subset(self, using: Using) -> Bits:
        """The attributes as a bit set, in which bit i stands for condition i.

        Examples:
            >>> from reductlab import FuzzyTable, example
            >>> bin(FuzzyTable(example("fuzzy-worked")).subset("c1,c3"))
            '0b101'
        """
        return self._choose(using, self.universe)

    def _row(self, name: str) -> int:
        if str(name) not in self.rows:
            raise InputError("common.unknown_object", name=str(name))
        return self.rows[str(name)]

    @cached_property
    def _decision_relation(self) -> Granulation:
        return finish(_granulate(self, self.decisions, attrgetter("is_graded")))

    def _too_large(self, what: str, limit: int) -> InputError:
        return InputError(f"fuzzy.error.too_many_{what}", count=len(self.objects), limit=limit)


def scale_columns(table: ScaledTable) -> Search[None]:
    """Do now, with progress, what the table's first question would wait for."""
    if "granulation" not in vars(table):
        table.granulation = yield from _granulate(table, table.columns, attrgetter("is_numeric"))


def _granulate(
    table: ScaledTable, columns: Sequence[Column], numeric: Callable[[Column], bool]
) -> Search[Granulation]:
    scales: list[Scale] = []
    for each in columns:
        yield Progress("fuzzy.progress.scaling", len(scales), len(columns))
        scales.append(numeric_scale(each, table.settings) if numeric(each) else nominal_scale(each))
    return Granulation(scales, len(table.objects))

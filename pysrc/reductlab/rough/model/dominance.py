"""Dominance (Greco, Matarazzo and Słowiński): y is in the granule of x if it is at least as good.

Two objects clash when the one with the worse decision is at least as good as the other. The
positive region holds the objects that are in no clash. A missing value could be any grade.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property, partial, reduce
from operator import and_, getitem

from reductlab.core.bits import Bits, lowest, pick
from reductlab.core.errors import InputError
from reductlab.rough.model.coded import CodedTable, has_gaps
from reductlab.rough.model.index import RankIndex
from reductlab.rough.model.intervals import Compared
from reductlab.rough.model.named_relation import NamedRelation
from reductlab.rough.model.relations import Target
from reductlab.tables import Column
from reductlab.tables.cells import brief, is_number
from reductlab.tables.order import natural_order
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, name

_VALUES_IN_AN_EXAMPLE = 8


class Grades:
    """A column's values by rank, from the worst up. A missing value has rank 0, like the worst."""

    def __init__(self, column: Column, order: Sequence[str] | None, is_cost: bool) -> None:
        """Without an `order`, the column's natural one is taken."""
        self._column, self._order, self.is_cost = column, order, is_cost

    @cached_property
    def ascending(self) -> list[str]:
        blank = ["?"] if self._column.missing_count and not has_gaps(self._column) else []
        return [*blank, *(self._order or natural_order(self._column) or ())]

    @cached_property
    def rank(self) -> list[int]:
        return [self._rank_of.get(label, 0) for label in self._column.coding[1]]

    @cached_property
    def _by_size(self) -> bool:
        return self._column.is_numeric and tuple(self.ascending) == natural_order(self._column)

    @cached_property
    def _rank_of(self) -> dict[str, int]:
        return {v: rank for rank, v in enumerate(self.ascending[:: -1 if self.is_cost else 1])}

    @cached_property
    def _index(self) -> RankIndex:
        return RankIndex(list(map(self.rank.__getitem__, self._column.coding[0])))

    def no_worse(self, value: int) -> Bits:
        return self._index.at_least(self.rank[value])

    def no_better(self, value: int) -> Bits:
        return self._index.between(0, self.rank[value] + 1)

    def sign(self, better: bool) -> str:
        return "≥" if better != self.is_cost else "≤"

    def compared(self, label: str, better: bool) -> Compared:
        """To be at least, or else at most, as good as this value."""
        holds = partial(self._reaches, label, better)
        return Compared.to(self.sign(better), "" if label == "?" else label, holds)

    def _reaches(self, bound: str, better: bool, label: str) -> bool:
        if (rank := self._rank_of.get(label)) is not None:
            return rank >= self._rank_of[bound] if better else rank <= self._rank_of[bound]
        if not (self._by_size and is_number(label)):  # Only a new number has a place in the order.
            return False
        number, least = Decimal(label), self.sign(better) == "≥"
        return number >= Decimal(bound) if least else number <= Decimal(bound)


class Dominance(NamedRelation):
    """`granule` is the cone of the objects that dominate x, and `dominated` the opposite cone."""

    name = "dominance"
    keeps = ("positive-region", "discernibility", "partition")
    family = "ordered"
    mutual = True

    def __init__(
        self, data: CodedTable, orders: Mapping[str, Sequence[str]], costs: Collection[str]
    ) -> None:
        super().__init__(data)
        decisions = list(map(data.table.column, data.decision_names))
        if len(decisions) > 1:
            raise InputError("granules.errors.one_decision", option="relation")
        columns = [*data.columns, *decisions]
        words = [c for c in columns if not (orders.get(c.name) or c.is_numeric)]
        if unordered := [c for c in words if natural_order(c) is None]:
            raise _needs_order(unordered)
        self.grades = [Grades(c, orders.get(c.name), c.name in costs) for c in columns]
        """Of each condition, and then of the decision if there is one."""
        self._costs = tuple(costs)
        self._below = self._for_each_attribute(self._no_better)

    def alike(self, attribute: int, value: int) -> Bits:
        if value == self.data.gaps[attribute]:
            return self.everyone
        return self.grades[attribute].no_worse(value) | self.unknown(attribute)

    def cones_below(self, x: int) -> list[Bits]:
        """For each attribute, the objects that are at most as good as x."""
        return list(map(getitem, self._below, self.rows[x]))

    def dominated(self, x: int, using: Bits) -> Bits:
        return reduce(and_, pick(self.cones_below(x), using), self.everyone)

    def strangers(self, x: int) -> Bits:
        """The objects with a worse decision."""
        if not self.data.decision_names:
            return 0
        return self.everyone ^ self.grades[-1].no_worse(self.data.decisions[x])

    def rivals(self, x: int, keep: str) -> Bits:
        if keep == "positive-region" and not self.positive >> x & 1:
            return self.strangers(x) & self.positive
        return super().rivals(x, keep)

    def targets(self) -> Iterator[Target]:
        """The unions "at least this class" from the best down, and "at most" from the worst up."""
        grades = self.grades[-1]
        rising = sorted(range(len(self.data.classes)), key=grades.rank.__getitem__)
        yield from (Target(grades.sign(True), d, grades.no_worse(d)) for d in rising[:0:-1])
        yield from (Target(grades.sign(False), d, grades.no_better(d)) for d in rising[:-1])

    def is_downward(self, target: Bits) -> bool:
        """Whether the set is a union "at most this class", which the cones below approximate."""
        if not self.data.decision_names or target in (0, self.everyone):
            return False
        grades = self.grades[-1]
        best = max(set(pick(self.data.decisions, target)), key=grades.rank.__getitem__)
        return target == grades.no_better(best)

    def granule_for(self, target: Bits) -> Callable[[int, Bits], Bits]:
        return self.dominated if self.is_downward(target) else self.granule

    def granules_for(self, target: Bits) -> Callable[[int], list[Bits]]:
        return self.cones_below if self.is_downward(target) else self.granules

    def conflict(self, x: int, using: Bits) -> tuple[int, int]:
        if self.granule(x, using, self.strangers(x)):
            return super().conflict(x, using)
        better = self.everyone ^ self.grades[-1].no_better(self.data.decisions[x])
        return lowest(self.dominated(x, using) & better), x

    def condition(self, x: int, attribute: int, target: Target) -> str:
        better = target.sign == self.grades[-1].sign(True)
        return self.grades[attribute].compared(self.data.value(x, attribute), better)

    def conclusion(self, target: Target) -> dict[str, str]:
        grades, (column,) = self.grades[-1], self.data.decision_names
        label = self.data.decision_text(target.decision)
        return {column: grades.compared(label, target.sign == grades.sign(True))}

    def _worded(self, table: str) -> Rich:
        if not self._costs:
            return super()._worded(table)
        return say(f"granules.{table}.costs", columns=joined(comma(), map(name, self._costs)))

    def _no_better(self, attribute: int, value: int) -> Bits:
        if value == self.data.gaps[attribute]:
            return self.everyone
        return self.grades[attribute].no_better(value)


def _needs_order(columns: Sequence[Column]) -> InputError:
    def chain(column: Column) -> str:
        values = [brief(label) for label in column.coding[1] if label != "?"]
        rest = ["…"] * (len(values) > _VALUES_IN_AN_EXAMPLE)
        return f"{column.name}=" + "<".join([*values[:_VALUES_IN_AN_EXAMPLE], *rest])

    example = "; ".join(map(chain, columns[:_VALUES_IN_AN_EXAMPLE]))
    details = {"column": columns[0].name, "example": example}
    return InputError("granules.errors.needs_order", option="order", **details)

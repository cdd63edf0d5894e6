"""What the generator needs to know about a model's tables."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from reductlab.core.bits import Bits
from reductlab.core.search import Search
from reductlab.exercises.generator.dice import Dice
from reductlab.exercises.generator.order import Order

Rows: TypeAlias = list[tuple[int, ...]]
"""The conditions of each object, and then its decisions."""


class Assessment(NamedTuple):
    clauses: list[Bits]
    unmet: int
    """How many of the order's demands are not met, apart from the number of reducts."""
    blemishes: int
    """What makes a poorer exercise, such as a constant column."""


class Drafts:
    values: int
    decisions: int

    def __init__(self, order: Order, dice: Dice) -> None:
        self.order = order
        self.width = order.attributes
        self.dice = dice

    def random_values(self, count: int) -> tuple[int, ...]:
        return tuple(self.dice.below(self.values) for _ in range(count))

    def with_cell_changed(self, rows: Rows, columns: range) -> Rows:
        index, column = self.dice.below(len(rows)), self.dice.pick(columns)
        row = list(rows[index])
        row[column] = (row[column] + 1 + self.dice.below(self.values - 1)) % self.values
        return [*rows[:index], tuple(row), *rows[index + 1 :]]

    def spelt(self, column: Sequence[int]) -> list[str]:
        return list(map(str, column))

    def realised(self, clauses: list[Bits]) -> Rows | None:
        """A table that meets the order and has just these minimal clauses, if they fit."""
        raise NotImplementedError

    def changed(self, rows: Rows) -> Rows:
        """A table that is a little different."""
        raise NotImplementedError

    def assess(self, rows: Rows) -> Search[Assessment]:
        raise NotImplementedError

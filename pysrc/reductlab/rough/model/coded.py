"""A decision table with its values coded as numbers, and the names to translate back with."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, product

from reductlab.core.bits import Bits
from reductlab.core.names import Names, Universe
from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import Blocks, Group, Row, difference, grouped, projection
from reductlab.tables import Column, Table
from reductlab.tables.cuts import Points, find_intervals

Pair = tuple[int, int]


def has_gaps(column: Column) -> bool:
    """Whether some value is unknown. In a column of crosses, an empty cell says no."""
    if not column.missing_count:
        return False
    marks = set((column.marks or {}).values())
    return "no" in marks or marks.isdisjoint(("yes", "cross"))


def find_coded(table: Table, cuts: Points, guess: bool = True) -> "Search[CodedTable]":
    """The table with intervals for the numbers that are cut."""
    table = yield from find_intervals(table, cuts)
    for done, column in enumerate(table.columns):
        yield Progress("criterion.progress.preparing", done, len(table.columns))
        _ = column.coding
    coded = CodedTable(table, guess)
    yield Progress("criterion.progress.grouping", 0, len(table.objects))
    return coded


class CodedTable:
    """Without `guess`, a table with no marked decision has none: every column is a condition."""

    def __init__(self, table: Table, guess: bool = True) -> None:
        self.table = table
        self.columns, decisions = (
            table.split(guess=True) if guess or table.decision else (table.columns, ())
        )
        self.universe = Universe(table.objects, "common.unknown_object")
        self.attributes = Universe([column.name for column in self.columns])
        self.decision_names = tuple(column.name for column in decisions)
        self.rows: list[Row] = list(zip(*(c.coding[0] for c in self.columns), strict=True))
        tuples = list(zip(*(c.coding[0] for c in decisions), strict=True)) or [()] * len(self.rows)
        numbers = {each: number for number, each in enumerate(dict.fromkeys(tuples))}
        self.decisions = list(map(numbers.__getitem__, tuples))
        self.decision_values: list[Names] = [
            tuple([column.coding[1][code] for column, code in zip(decisions, each, strict=True)])
            for each in numbers
        ]

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.rows, self.decisions)

    @cached_property
    def block_of(self) -> dict[int, int]:
        return {x: block for block, objects in enumerate(self.blocks.objects) for x in objects}

    @cached_property
    def classes(self) -> list[Group]:
        """U/D, indexed by decision."""
        return list(grouped(range(len(self.rows)), self.decisions).values())

    @cached_property
    def positive(self) -> list[int]:
        """U₁ = POS_C(D)."""
        inside = compress(self.blocks.objects, self.blocks.positive)
        return sorted([x for block in inside for x in block])

    @cached_property
    def boundary(self) -> list[int]:
        """U₂ = U ∖ U₁."""
        outside = compress(self.blocks.objects, [not flag for flag in self.blocks.positive])
        return sorted([x for block in outside for x in block])

    @property
    def consistent(self) -> bool:
        return all(self.blocks.positive)

    @cached_property
    def gaps(self) -> list[int | None]:
        """For each condition, the code of its missing value if it has any."""
        return [c.coding[1].index("?") if has_gaps(c) else None for c in self.columns]

    @property
    def missing(self) -> int:
        return sum(column.missing_count for column in self.columns if has_gaps(column))

    def choose(self, names: str | Iterable[str] | None) -> Bits:
        """The conditions that a list or comma-separated text names; by default all."""
        if names is None:
            return self.attributes.all
        return self.attributes.encode(self.table.resolve(names))

    def names(self, objects: Iterable[int]) -> Names:
        return tuple(map(self.table.objects.__getitem__, objects))

    def value(self, x: int, attribute: int) -> str:
        return self.columns[attribute].coding[1][self.rows[x][attribute]]

    def decision_text(self, decision: int) -> str:
        return ", ".join(self.decision_values[decision])

    def differences(self, x: int, y: int) -> Names:
        return self.attributes.decode(difference(self.rows[x], self.rows[y]))

    def partition(self, using: Bits) -> list[Group]:
        """U/B, in the order of the blocks' first objects."""
        if using == self.attributes.all:
            return self.blocks.objects
        return list(grouped(range(len(self.rows)), map(projection(using), self.rows)).values())

    def is_pure(self, group: Sequence[int]) -> bool:
        return len(set(map(self.decisions.__getitem__, group))) == 1

    def witnesses(self, blocks: Pair) -> Pair:
        """An object of each of two blocks of U/C, with different decisions if they have any."""
        first, second = (self._one_for_each_decision(block)[:2] for block in blocks)
        pairs = list(product(first, second))
        x, y = next(((x, y) for x, y in pairs if not self.is_pure((x, y))), pairs[0])
        return min(x, y), max(x, y)

    def _one_for_each_decision(self, block: int) -> list[int]:
        objects = self.blocks.objects[block]
        groups = grouped(objects, map(self.decisions.__getitem__, objects))
        return [group[0] for group in groups.values()]

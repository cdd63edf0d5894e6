"""The decision classes of a table, and the folds of a cross-validation that keep their mix."""

from collections.abc import Iterable, Sequence
from random import Random

from reductlab.tables.column import Column
from reductlab.tables.table import Table


def class_numbers(decisions: Iterable[Column]) -> list[int]:
    """A number for each object's decision, in the order in which they first appear."""
    numbers: dict[tuple[int, ...], int] = {}
    rows = zip(*(column.coding[0] for column in decisions), strict=True)
    return [numbers.setdefault(row, len(numbers)) for row in rows]


def classes_of(table: Table) -> list[int]:
    """The same, for a table whose decision is marked."""
    return class_numbers(map(table.column, table.decision))


def deal_folds(classes: Sequence[int], count: int, seed: int = 0) -> list[int]:
    """For each object, its fold. Each class is shuffled and dealt round like cards."""
    random = Random(seed).random  # Unlike shuffle, it is promised to be the same in every Python.
    draws = [random() for _ in classes]
    shuffled = sorted(range(len(classes)), key=draws.__getitem__)
    folds = [0] * len(classes)
    for position, x in enumerate(sorted(shuffled, key=classes.__getitem__)):
        folds[x] = position % count
    return folds

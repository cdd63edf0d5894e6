"""Discernibility matrices, for display. A cell is computed when it is looked at."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Literal, TypeAlias

from reductlab.core.names import Names
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.model.separation import equal_pairs

Fate: TypeAlias = Literal["filled", "conflict", "same-decision", "same-label", "both-boundary"]
Position: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Cell:
    """The entry for two objects. Only a `filled` one has attributes."""

    objects: Names
    fate: Fate
    attributes: Names


@dataclass(frozen=True)
class Matrix:
    """`rows` and `columns` are objects. A `triangle` holds only the part below the diagonal."""

    data: CodedTable
    rows: Sequence[int]
    columns: Sequence[int]
    fate: Callable[[int, int], Fate]
    triangle: bool = False

    def width_of(self, row: int) -> int:
        return row + 1 if self.triangle else len(self.columns)

    @property
    def size(self) -> int:
        height = len(self.rows)
        return height * (height + 1) // 2 if self.triangle else height * len(self.columns)

    def positions(self) -> Iterator[Position]:
        return ((r, c) for r in range(len(self.rows)) for c in range(self.width_of(r)))

    def cells(self) -> Iterator[tuple[Names, Names]]:
        """Each pair of objects, with the attributes in its cell."""
        return ((cell.objects, cell.attributes) for cell in map(self.cell, self.positions()))

    def locate(self, pair: Names) -> Position:
        """The cell of two objects, which are named in table order."""
        earlier, later = map(self.data.table.objects.index, pair)
        x, y = (later, earlier) if later in self.rows else (earlier, later)
        return self.rows.index(x), self.columns.index(y)

    def cell(self, position: Position) -> Cell:
        x, y = self.rows[position[0]], self.columns[position[1]]
        fate = self.fate(x, y)
        attributes = self.data.differences(x, y) if fate == "filled" else ()
        if fate == "filled" and not attributes:
            fate = "conflict"
        return Cell(self.data.names((x, y)), fate, attributes)


def _triangle(data: CodedTable, objects: Sequence[int], fate: Callable[[int, int], Fate]) -> Matrix:
    return Matrix(data, objects[1:], objects[:-1], fate, triangle=True)


def method_matrix(data: CodedTable, method: str) -> Matrix:
    """The one matrix of `skowron`, `hu`, `ye-chen`, `yang` or `zhang`."""
    everyone, decisions, boundary = range(len(data.rows)), data.decisions, set(data.boundary)

    def by_decision(x: int, y: int) -> Fate:
        return "same-decision" if decisions[x] == decisions[y] else "filled"

    def ye_chen(x: int, y: int) -> Fate:
        return "both-boundary" if x in boundary and y in boundary else by_decision(x, y)

    def yang(x: int, y: int) -> Fate:
        return "filled" if (x in boundary) != (y in boundary) else ye_chen(x, y)

    if method == "skowron":
        return Matrix(data, everyone, everyone, by_decision)
    if method == "zhang":
        return Matrix(data, data.positive, data.boundary, _always)
    return _triangle(data, everyone, {"hu": by_decision, "ye-chen": ye_chen, "yang": yang}[method])


def reduced_matrix(data: CodedTable) -> Matrix:
    """Step 3 of the graded method: U₁ × U₂, with one object for each block of U/C."""
    firsts = {block[0] for block in data.blocks.objects}
    sides = ([x for x in side if x in firsts] for side in (data.positive, data.boundary))
    return Matrix(data, next(sides), next(sides), _always)


def graded_matrix(data: CodedTable, decision: int) -> Matrix:
    """Step 4 of the graded method: one decision class against all later ones."""
    later = list(chain.from_iterable(data.classes[decision + 1 :]))
    return Matrix(data, data.classes[decision], later, _always)


def label_matrix(criterion: LabelCriterion) -> Matrix:
    """The matrix whose cells are the clauses for reducts, with one object for each block."""
    firsts = [block[0] for block in criterion.data.blocks.objects]
    return _triangle(criterion.data, firsts, partial(_by_label, criterion))


def _by_label(criterion: LabelCriterion, x: int, y: int) -> Fate:
    return "same-label" if criterion.label(x) == criterion.label(y) else "filled"


def _always(x: int, y: int) -> Fate:
    return "filled"


def stored_cells(data: CodedTable, method: str, graded_stops_early: bool) -> int:
    """How many cells the method keeps, when it is carried out as written."""

    def unequal(objects: Sequence[int]) -> int:
        sizes = Counter(map(data.decisions.__getitem__, objects)).values()
        return equal_pairs([len(objects)]) - equal_pairs(sizes)

    everyone, across = range(len(data.rows)), len(data.positive) * len(data.boundary)
    match method:
        case "skowron":
            return len(everyone) ** 2
        case "hu":
            conflicts = sum(unequal(block) for block in data.blocks.objects if len(block) > 1)
            return unequal(everyone) - conflicts
        case "ye-chen":
            return unequal(everyone) - unequal(data.boundary)
        case "yang":
            return unequal(data.positive) + across
        case "zhang":
            return across
        case "graded":
            return reduced_matrix(data).size + (0 if graded_stops_early else unequal(everyone))
    return 0

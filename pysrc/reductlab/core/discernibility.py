"""The discernibility matrix and the discernibility function, in names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import TypeAlias

from reductlab.core.bits import Bits
from reductlab.core.display import ShownAsHtml, ShownAsText
from reductlab.core.names import Names, Universe

Row: TypeAlias = str | Names

_WRITTEN = 24


class DiscernibilityMatrix(ShownAsText, Mapping[tuple[Row, str], Names]):
    """For two objects that must be told apart, the attributes that do so.

    It maps each ordered pair of objects to its cell, which is empty if the pair need not or cannot
    be told apart. A cell is computed when it is looked at.

    Attributes:
        objects: The names of the columns.
        rows: The objects again; or, in a context, the extents that must be kept.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> matrix = DecisionTable(example("flu").table).discernibility_matrix()
        >>> matrix["p4", "p6"], matrix["p3", "p6"]
        (('fever',), ())

    References:
        The idea is Skowron and Rauszer’s.
    """

    def __init__(
        self,
        attributes: Universe,
        objects: Sequence[str],
        cell: Callable[[int, int], Bits],
        rows: Sequence[Row] | None = None,
    ) -> None:
        self.attributes = attributes
        self.objects = tuple(objects)
        self.rows = self.objects if rows is None else tuple(rows)
        self.cell = cell

    def __getitem__(self, pair: tuple[Row, str]) -> Names:
        x, y = (places[str(name)] for places, name in zip(self._places, pair, strict=True))
        return self.attributes.decode(self.cell(x, y))

    def __iter__(self) -> Iterator[tuple[Row, str]]:
        return product(self.rows, self.objects)

    def __len__(self) -> int:
        return len(self.rows) * len(self.objects)

    @cached_property
    def _places(self) -> list[dict[str, int]]:
        sides = self.rows, self.objects
        return [{str(name): place for place, name in enumerate(side)} for side in sides]


class DiscernibilityFunction(ShownAsHtml):
    """The conjunction of the clauses, after absorption. Its prime implicants are the reducts.

    Called with a set of attributes, it says whether that set is enough. Two are equal when they
    are true for the same sets.

    Attributes:
        clauses: Each is a disjunction of attributes.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> f = DecisionTable(example("flu").table).discernibility_function()
        >>> f
        fever ∧ (headache ∨ aches)
        >>> f(["fever"]), f(["aches", "fever"])
        (False, True)

    References:
        The idea is Skowron and Rauszer’s.
    """

    def __init__(self, attributes: Universe, clauses: Iterable[Bits]) -> None:
        self.attributes = attributes
        self.clauses = list(map(attributes.decode, clauses))

    def __call__(self, attributes: Iterable[str]) -> bool:
        chosen = set(self.attributes.decode(self.attributes.encode(attributes)))
        return not any(map(chosen.isdisjoint, self.clauses))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DiscernibilityFunction):
            return NotImplemented
        return set(map(frozenset, self.clauses)) == set(map(frozenset, other.clauses))

    def __repr__(self) -> str:
        def written(clause: Names) -> str:
            text = " ∨ ".join(map(str, clause)) or "0"
            return f"({text})" if len(clause) > 1 else text

        rest = " ∧ …" * (len(self.clauses) > _WRITTEN)
        return " ∧ ".join(map(written, self.clauses[:_WRITTEN])) + rest or "1"

"""The discernibility matrix and the discernibility function, in names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product

from reductlab.core.bits import Bits
from reductlab.core.names import Names, Universe


class DiscernibilityMatrix(Mapping[tuple[str, str], Names]):
    """For two objects that must be told apart, the attributes that do so.

    It maps each ordered pair of objects to its cell, which is empty if the pair need not or cannot
    be told apart. A cell is computed when it is looked at.

    Attributes:
        objects: The names of the rows, and of the columns.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> matrix = DecisionTable(example("flu").table).discernibility_matrix()
        >>> matrix["p4", "p6"], matrix["p3", "p6"]
        (('fever',), ())

    References:
        Skowron and Rauszer (1992).
    """

    def __init__(
        self, attributes: Universe, objects: Sequence[str], cell: Callable[[int, int], Bits]
    ) -> None:
        self.attributes = attributes
        self.objects = tuple(objects)
        self.cell = cell

    def __getitem__(self, pair: tuple[str, str]) -> Names:
        x, y = (self._positions[str(name)] for name in pair)
        return self.attributes.decode(self.cell(x, y))

    def __iter__(self) -> Iterator[tuple[str, str]]:
        return product(self.objects, self.objects)

    def __len__(self) -> int:
        return len(self.objects) ** 2

    def __repr__(self) -> str:
        return f"<DiscernibilityMatrix: {len(self.objects)} × {len(self.objects)}>"

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {str(name): position for position, name in enumerate(self.objects)}


class DiscernibilityFunction:
    """The conjunction of the clauses, after absorption. Its prime implicants are the reducts.

    Called with a set of attributes, it says whether that set is enough.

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
        Skowron and Rauszer (1992).
    """

    def __init__(self, attributes: Universe, clauses: Iterable[Bits]) -> None:
        self.attributes = attributes
        self.clauses = list(map(attributes.decode, clauses))

    def __call__(self, attributes: Iterable[str]) -> bool:
        chosen = set(self.attributes.decode(self.attributes.encode(attributes)))
        return not any(map(chosen.isdisjoint, self.clauses))

    def __repr__(self) -> str:
        def written(clause: Names) -> str:
            text = " ∨ ".join(map(str, clause)) or "0"
            return f"({text})" if len(clause) > 1 else text

        return " ∧ ".join(map(written, self.clauses)) or "1"

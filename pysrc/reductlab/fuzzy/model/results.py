"""What the fuzzy model answers, in names and numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reductlab.core.check import Check
from reductlab.core.names import Names
from reductlab.fuzzy.model.algorithms import Move
from reductlab.fuzzy.model.settings import tidy

_SHOWN = 24


class FuzzySet(dict[str, float]):
    """A `dict` with a membership from 0 to 1 for each object.

    It is written as Zadeh did, as membership/object, without the objects of membership 0.

    Args:
        objects: The names.
        memberships: A number for each name.

    Examples:
        >>> warm = FuzzySet(["x1", "x2", "x3"], [0, 0.2, 1])
        >>> warm, warm["x1"]
        ({0.2/x2, 1/x3}, 0.0)
    """

    def __init__(self, objects: Iterable[str], memberships: Iterable[float]) -> None:
        super().__init__(zip(objects, map(tidy, memberships), strict=True))

    def __reduce__(self) -> tuple[type["FuzzySet"], tuple[list[str], list[float]]]:
        return FuzzySet, (list(self), list(self.values()))

    def __repr__(self) -> str:
        terms = [f"{membership:.4g}/{name}" for name, membership in self.items() if membership]
        return "{" + ", ".join(terms[:_SHOWN] + ["…"] * (len(terms) > _SHOWN)) + "}"


@dataclass(frozen=True)
class FoundReduct:
    """What `FuzzyTable.reduct` found. Only the published algorithm can miss an ε-reduct.

    Attributes:
        attributes: The set B.
        distance: ρ(L_B, L_C).
        is_reduct: Whether B is an ε-reduct.
        core: The table's ε-core, which need not lie in B.
        quality: γ_B / γ_C, or None when γ_C = 0.
        check: The verdict on B, with its witness.

    Examples:
        >>> from reductlab import FuzzyTable, example
        >>> table = FuzzyTable(example("fuzzy-worked"))
        >>> found = table.reduct()
        >>> found.attributes, found.distance, found.is_reduct
        (('c1', 'c2', 'c4'), 0.0, True)
    """

    attributes: Names
    distance: float
    is_reduct: bool
    core: Names
    quality: float | None
    check: Check = field(repr=False)
    epsilon: float = field(repr=False)
    algorithm: str = field(repr=False)
    seed: int = field(repr=False)
    moves: Sequence[Move] = field(repr=False, compare=False)


class Ending(NamedTuple):
    """A set on which some runs of the published algorithm end.

    Attributes:
        attributes: The set B.
        runs: How many end on it.
        distance: ρ(L_B, L_C).
        is_reduct: Whether B is an ε-reduct.

    Examples:
        >>> from reductlab import FuzzyTable, example
        >>> table = FuzzyTable(example("fuzzy-worked"))
        >>> table.runs(count=1).endings
        [Ending(attributes=('c1', 'c2', 'c4'), runs=1, distance=0.0, is_reduct=True)]
    """

    attributes: Names
    runs: int
    distance: float
    is_reduct: bool


@dataclass(frozen=True, repr=False)
class Runs:
    """The tally of many runs of the published algorithm, as `FuzzyTable.runs` gives it.

    Attributes:
        endings: The sets on which they end, the smallest first.

    Examples:
        >>> from reductlab import FuzzyTable, example
        >>> table = FuzzyTable(example("fuzzy-worked"))
        >>> runs = table.with_beta(0.9).runs(count=20)
        >>> runs.count, runs.mean_size, runs.smallest_size, runs.reduct_share
        (20, 3.0, 3, 1.0)
    """

    endings: Sequence[Ending]

    @property
    def count(self) -> int:
        """The number of runs."""
        return sum(ending.runs for ending in self.endings)

    @property
    def mean_size(self) -> float:
        """The mean number of attributes that a run ends with."""
        return sum(len(ending.attributes) * ending.runs for ending in self.endings) / self.count

    @property
    def smallest_size(self) -> int:
        """The fewest attributes that a run ends with."""
        return min(len(ending.attributes) for ending in self.endings)

    @property
    def reduct_share(self) -> float:
        """The share of the runs that end on a true ε-reduct."""
        return sum(ending.runs for ending in self.endings if ending.is_reduct) / self.count

    def __repr__(self) -> str:
        sizes = f"mean size {self.mean_size:.2f}, smallest {self.smallest_size}"
        return f"<{self.count} runs: {sizes}, {self.reduct_share:.0%} end on an ε-reduct>"

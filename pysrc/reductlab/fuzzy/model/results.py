"""What the fuzzy model answers, in names and numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reductlab.core.names import Names
from reductlab.core.reducts import Verdict
from reductlab.fuzzy.model.algorithms import Move
from reductlab.fuzzy.model.settings import tidy

_SHOWN = 24


class FuzzySet(dict[str, float]):
    """A membership for each object. Written as Zadeh did, with the objects of membership 0 left
    out: `{0.2/x2, 1/x5}`."""

    def __init__(self, objects: Iterable[str], memberships: Iterable[float]) -> None:
        super().__init__(zip(objects, map(tidy, memberships), strict=True))

    def __reduce__(self) -> tuple[type["FuzzySet"], tuple[list[str], list[float]]]:
        return FuzzySet, (list(self), list(self.values()))

    def __repr__(self) -> str:
        terms = [f"{membership:.4g}/{name}" for name, membership in self.items() if membership]
        return "{" + ", ".join(terms[:_SHOWN] + ["…"] * (len(terms) > _SHOWN)) + "}"


class Gap(NamedTuple):
    """The lower membership that differs most between a set of attributes and the full set."""

    object: str
    target: str
    membership: float
    full_membership: float


@dataclass(frozen=True)
class Check:
    """A verdict with its witness: a `spare` attribute, or the widest `gap`."""

    verdict: Verdict
    distance: float
    spare: str | None = None
    gap: Gap | None = None


@dataclass(frozen=True)
class Reduct:
    """What an algorithm found. Only the published one can miss Definition 9."""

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
    """A set on which some runs of the published algorithm end."""

    attributes: Names
    runs: int
    distance: float
    is_reduct: bool


@dataclass(frozen=True, repr=False)
class Runs:
    endings: Sequence[Ending]

    @property
    def count(self) -> int:
        return sum(ending.runs for ending in self.endings)

    @property
    def mean_size(self) -> float:
        return sum(len(ending.attributes) * ending.runs for ending in self.endings) / self.count

    @property
    def smallest_size(self) -> int:
        return min(len(ending.attributes) for ending in self.endings)

    @property
    def reduct_share(self) -> float:
        """The share of the runs that end on a true ε-reduct."""
        return sum(ending.runs for ending in self.endings if ending.is_reduct) / self.count

    def __repr__(self) -> str:
        sizes = f"mean size {self.mean_size:.2f}, smallest {self.smallest_size}"
        return f"<{self.count} runs: {sizes}, {self.reduct_share:.0%} end on an ε-reduct>"

"""Approximate reducts (Ślęzak): the minimal sets B with γ_B ≥ (1 − ε) γ_C."""

from reductlab.core.arguments import check_epsilon
from reductlab.core.bits import Bits
from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.greedy import TOLERANCE, Measure
from reductlab.core.long_test import LongTest
from reductlab.core.search import Search


class Approximate(LongTest):
    """A set is enough when it loses at most the share ε of the exact criterion's γ."""

    def __init__(self, exact: Criterion, epsilon: float) -> None:
        super().__init__(exact.attributes)
        self.exact, self.epsilon = exact, epsilon
        self._whole: float | None = None

    def find_dependency(self, chosen: Bits) -> Search[float]:
        return self.exact.find_dependency(chosen)

    def find_needed(self) -> Search[float]:
        """(1 − ε) γ_C"""
        if self._whole is None:
            self._whole = yield from self.find_dependency(self.attributes.all)
        return (1 - self.epsilon) * self._whole

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        return None if (yield from self.find_enough(chosen)) else Check("not-sufficient")

    def find_measure(self, method: str) -> Search[Measure]:
        return self.exact.find_measure(method)

    def _find_passed(self, chosen: Bits) -> Search[bool]:
        needed = yield from self.find_needed()
        return (yield from self.find_dependency(chosen)) >= needed - TOLERANCE

    def _find_candidates(self) -> Search[Bits]:
        """Without an attribute outside the exact core, γ does not fall at all."""
        return self.attributes.encode((yield from self.exact.find_core()))


def within(epsilon: object, exact: Criterion) -> Criterion:
    """The exact criterion itself, if ε is 0."""
    return Approximate(exact, share) if (share := check_epsilon(epsilon)) else exact


def epsilon_of(criterion: Criterion) -> float:
    return criterion.epsilon if isinstance(criterion, Approximate) else 0.0

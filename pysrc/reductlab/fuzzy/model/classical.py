"""Dubois and Prade's fuzzy rough sets: what their reducts keep, and the library's entry."""

from functools import cached_property
from typing import Any

import numpy as np

from reductlab.core.approximate import within
from reductlab.core.bits import Bits
from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.greedy import TOLERANCE, Measure
from reductlab.core.heuristics import GreedyReduct
from reductlab.core.relation import PairCriterion
from reductlab.core.search import Search, finish
from reductlab.fuzzy.model.arrays import Flags, Floats
from reductlab.fuzzy.model.positive import PositiveRegion
from reductlab.fuzzy.model.results import FuzzySet
from reductlab.fuzzy.model.scaled import ScaledTable, Using
from reductlab.fuzzy.model.settings import RADIUS, Settings, tidy
from reductlab.tables import TableSource


class DuboisPradeTable(ScaledTable):
    """A decision table whose objects are similar by degrees, in the classical fuzzy rough model.

    An object belongs to the positive region as far as it is unlike every object of another class:
    POS_B(x) is the least 1 − R_B(x, y) over those y. Under a numeric decision it is the least
    max(1 − R_B(x, y), R_D(x, y)) over all y. The similarity R is that of `FuzzyTable`, and values
    within 10⁻⁹ count as equal.

    Args:
        source: A table, a file's path, rows, columns or a data frame.
        decision: The decision columns. By default one named class or decision, else the last.
        radius: The share of a column's range at which similarity falls to 0.
        scale: False takes every numeric range as 1, for values that are already memberships.
        **reading: The options of `read_table`.

    Examples:
        >>> from reductlab import example
        >>> table = DuboisPradeTable(example("fuzzy-worked"))
        >>> table.reducts().reducts, table.dependency()
        ([('c1', 'c2', 'c4'), ('c1', 'c3', 'c4'), ('c2', 'c3', 'c4')], 1.0)

    References:
        Dubois and Prade (1990), Rough fuzzy sets and fuzzy rough sets.
    """

    def __init__(
        self,
        source: TableSource,
        decision: Using = None,
        *,
        radius: float = RADIUS,
        scale: bool = True,
        **reading: Any,
    ) -> None:
        super().__init__(source, decision, Settings(radius=radius, scale=scale), reading)

    @cached_property
    def positive(self) -> PositiveRegion:
        """Computes the positive region of any `subset`.

        Examples:
            >>> from reductlab import example
            >>> table = DuboisPradeTable(example("fuzzy-worked"))
            >>> table.positive.all == table.subset(None)
            True
        """
        return PositiveRegion(self.granulation, self._decision_relation)

    def criterion(self, epsilon: float = 0) -> Criterion:
        """What `reducts`, `core` and `check` keep: every membership in the positive region.

        Args:
            epsilon: Above 0, a set B need only have γ_B ≥ (1 − ε) γ_C.

        Examples:
            >>> from reductlab import example
            >>> table = DuboisPradeTable(example("fuzzy-worked"))
            >>> table.check("c1,c4").verdict, table.check("c1,c4", epsilon=0.2).verdict
            ('not-sufficient', 'reduct')

        References:
            The clauses are those of Tsang, Chen, Yeung, Wang and Lee (2008).
        """
        return within(epsilon, MembershipsKept(self))

    def reduct(self, epsilon: float = 0) -> GreedyReduct:
        """One reduct by QuickReduct, which adds the attribute that raises γ most.

        A last pass drops what can go, so that the result is always a reduct.

        Args:
            epsilon: See `criterion`.

        Examples:
            >>> from reductlab import example
            >>> DuboisPradeTable(example("fuzzy-worked")).reduct().attributes
            ('c1', 'c2', 'c4')

        References:
            Jensen and Shen (2009), New approaches to fuzzy-rough feature selection.
        """
        return self.reduct_by("quickreduct", epsilon)

    def positive_region(self, using: Using = None) -> FuzzySet:
        """POS_B: how far each object is from the nearest of another class, up to 1.

        Args:
            using: The attributes B. By default all the conditions.

        Examples:
            >>> from reductlab import example
            >>> DuboisPradeTable(example("fuzzy-worked")).positive_region("c1")
            {1/1, 0.4/4, 0.4/5, 0.4/6}
        """
        return FuzzySet(self.objects, finish(self.positive.find_memberships(self.subset(using))))

    def dependency(self, using: Using = None) -> float:
        """γ_B: the mean membership in the positive region. It never falls as B grows.

        Args:
            using: The attributes B. By default all the conditions.

        Examples:
            >>> from reductlab import example
            >>> DuboisPradeTable(example("fuzzy-worked")).dependency("c1")
            0.275
        """
        return tidy(finish(self.positive.find_memberships(self.subset(using))).mean())


class MembershipsKept(PairCriterion):
    """An attribute tells y from x when it alone puts y as far away as POS_C(x)."""

    def __init__(self, table: DuboisPradeTable) -> None:
        super().__init__(table.universe, table.objects)
        self._positive = table.positive

    def granules(self, x: int) -> list[Bits]:
        positions = self._positive.conditions.positions
        return _bit_sets(self._too_near(x, np.abs(positions - positions[:, [x]])))

    def rivals(self, x: int) -> Bits:
        everyone = np.arange(len(self.objects))
        alike = self._positive.same_decision(everyone[[x]], everyone)
        return _bit_sets(self._too_near(x, alike))[0]

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        if (pair := (yield from self._positive.find_pair(chosen))) is None:
            return None
        return Check("not-sufficient", pair=tuple(self.objects[each] for each in pair))

    def find_measure(self, method: str) -> Search[Measure]:
        if method == "quickreduct":
            return self._positive
        return (yield from super().find_measure(method))

    def _too_near(self, x: int, distances: Floats) -> Flags:
        return np.asarray(distances < finish(self._positive.find_whole())[x] - TOLERANCE)


def _bit_sets(flags: Flags) -> list[Bits]:
    packed = np.packbits(flags, axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in packed]

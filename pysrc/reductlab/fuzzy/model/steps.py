"""Either reduction algorithm as a tree of steps."""

from collections.abc import Sequence

from reductlab.core.names import Names
from reductlab.core.steps import Step
from reductlab.fuzzy.model.algorithms import Move, leaders
from reductlab.fuzzy.model.calculations import Separation
from reductlab.fuzzy.model.results import FoundReduct
from reductlab.fuzzy.model.space import ApproximationSpace

SMALL = 12
"""Up to this many objects, a round goes on into the sums behind each candidate's bar."""


class FindReduct(Step):
    table: ApproximationSpace
    result: FoundReduct

    def expand(self) -> Sequence[Step]:
        rounds = [
            Round(self.table, number, move, self.result)
            for number, move in enumerate(self.result.moves, 1)
        ]
        return [Goal(self.table), *rounds, Conclusion(self.table, self.result)]


class Goal(Step):
    """The thresholds, and the lower distribution L_C that is to be kept."""

    table: ApproximationSpace


class Round(Step):
    """Which attribute is added or dropped next? `move.kind` says which rule applies."""

    table: ApproximationSpace
    number: int
    move: Move
    result: FoundReduct

    @property
    def before(self) -> Names:
        return self.table.universe.decode(self.move.before)

    @property
    def after(self) -> Names:
        changed = 0 if self.move.chosen is None else 1 << self.move.chosen
        return self.table.universe.decode(self.move.before ^ changed)

    @property
    def scores(self) -> dict[str, float]:
        return {self.table.conditions[a]: self.move.scores[a] for a in sorted(self.move.scores)}

    @property
    def chosen(self) -> str | None:
        """None when the algorithm stops here."""
        return None if self.move.chosen is None else self.table.conditions[self.move.chosen]

    @property
    def allowed(self) -> Names:
        """Every right answer. The published algorithm draws lots among them."""
        if self.move.kind == "start":
            return self.table.conditions
        if self.move.kind == "grow":
            tied = leaders(self.move.scores, self.result.epsilon)
            return tuple(self.table.conditions[attribute] for attribute in tied)
        return () if self.chosen is None else (self.chosen,)

    def calculation(self, attribute: str) -> Separation:
        """The one behind the attribute's score."""
        tried = self.move.before ^ self.table.universe.encode(attribute)
        if self.move.kind == "grow":
            return Separation(self.table, self.move.before, tried)
        return Separation(self.table, tried, self.table.universe.all)

    def expand(self) -> Sequence[Step]:
        small = len(self.table.objects) <= SMALL
        return list(map(self.calculation, self.scores)) if small else ()


class Conclusion(Step):
    table: ApproximationSpace
    result: FoundReduct

"""Neighbourhoods that are balls: the scaled differences over B have a length of at most δ.

That is no intersection of one relation for each attribute, so there is no matrix. But a further
attribute never brings two objects nearer, so the search by a monotone test finds the reducts.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import dist, hypot, isnan, nan
from operator import sub

from reductlab.core import limits
from reductlab.core.bits import Bits, common, from_members, members
from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.errors import InputError
from reductlab.core.greedy import Measure
from reductlab.core.long_test import LongTest
from reductlab.core.search import Progress, Search, with_progress
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.neighbourhood import DELTA, Neighbourhood, Scale
from reductlab.wording import Value

_ROUNDING = 1e-9


class Euclidean(Neighbourhood):
    """A ball lies inside its box, so only the objects in that are measured."""

    shape = "ball"

    def __init__(self, data: CodedTable, delta: str | float | Fraction = DELTA) -> None:
        if len(data.rows) > (most := limits.EUCLIDEAN_OBJECTS):
            raise InputError("granules.errors.too_many_for_balls", limit=most, option="metric")
        super().__init__(data, delta)
        self._measured = from_members(a for a, scale in self.scales.items() if scale.span)
        self._axes = {a: _axis(self.scales[a], data, a) for a in members(self._measured)}
        self._projected: tuple[Bits, Sequence[Sequence[float]]] = 0, []

    def granule(self, x: int, using: Bits, among: Bits | None = None) -> Bits:
        if (using & self._measured).bit_count() < 2:
            return super().granule(x, using, among)
        return from_members(self.near(x, using, among))

    def near(self, x: int, using: Bits, among: Bits | None) -> Iterator[int]:
        """The granule's objects one by one, for whoever needs only the first."""
        boxed, measured = members(super().granule(x, using, among)), using & self._measured
        if not boxed or not measured:
            yield from boxed
            return
        if self._projected[0] != measured:
            axes = map(self._axes.__getitem__, members(measured))
            self._projected = measured, list(zip(*axes, strict=True))
        points, delta = self._projected[1], float(self.delta)
        for y in boxed:
            if isnan(distance := dist(points[x], points[y])):
                distance = hypot(*[d for d in map(sub, points[x], points[y]) if not isnan(d)])
            close_call = abs(distance - delta) < _ROUNDING
            if self._exactly_near(x, y, measured) if close_call else distance < delta:
                yield y

    def find_losses(self) -> Search[dict[int, Bits]]:
        """An object that stays without half of the attributes stays without any one of them."""
        everything = self.data.attributes.all
        lost, stack = {}, [(members(everything), (yield from self.find_positive(everything)))]
        while stack:
            dropped, leaving = stack.pop()
            progress = Progress("rough.progress.attributes", dropped[0], len(self.data.attributes))
            finding = self._find_outside(everything ^ from_members(dropped), leaving)
            leaving &= yield from with_progress(progress, finding)
            if leaving and (middle := len(dropped) // 2):
                stack += [(dropped[middle:], leaving), (dropped[:middle], leaving)]
            elif leaving:
                lost[dropped[0]] = leaving
        return lost

    def _criterion(self, keep: str) -> Criterion:
        return BallCriterion(self, keep)

    def _near_strangers(self, x: int, using: Bits) -> Bits:
        return next((1 << y for y in self.near(x, using, self.strangers(x))), 0)

    def _exactly_near(self, x: int, y: int, measured: Bits) -> bool:
        square = Fraction(0)
        for a in members(measured):
            scale = self.scales[a]
            u, v = scale.values[self.rows[x][a]], scale.values[self.rows[y][a]]
            if u is not None and v is not None:
                square += Fraction(u - v, scale.span) ** 2
        return square <= self.delta**2


def _axis(scale: Scale, data: CodedTable, attribute: int) -> list[float]:
    """Each object's place from 0 to 1."""
    places = [nan if v is None else (v - scale.ascending[0]) / scale.span for v in scale.values]
    return list(map(places.__getitem__, data.columns[attribute].coding[0]))


class BallCriterion(LongTest):
    """A set is enough when no rival lies in an object's ball."""

    wording = "questions_granules"

    def __init__(self, relation: Euclidean, keep: str) -> None:
        super().__init__(relation.data.attributes)
        self.relation, self.keep, self.data = relation, keep, relation.data
        self._suspects = list(range(len(relation.rows)))

    def _find_passed(self, chosen: Bits) -> Search[bool]:
        # The list is replaced and never changed, since a shortest search runs two tests in turns.
        suspects = self._suspects
        for place, x in enumerate(suspects):
            yield Progress("criterion.progress.objects", place, len(suspects))
            if self._intruder(x, chosen) is not None:
                if place:  # it may fail the next set too
                    self._suspects = [x, *suspects[:place], *suspects[place + 1 :]]
                return False
        return True

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        for x in range(len(self._suspects)):
            yield Progress("criterion.progress.objects", x, len(self._suspects))
            if (y := self._intruder(x, chosen)) is not None:
                return Check("not-sufficient", pair=self.data.names((x, y)))
        return None

    def find_spare(self, chosen: Bits) -> Search[Check | None]:
        return Criterion.find_spare(self, chosen)

    def find_measure(self, method: str) -> Search[Measure]:
        """With no cells to count, a set is grown by γ, as in Hu's forward search."""
        if method not in ("greedy", "quickreduct"):
            raise InputError("greedy.error.no_measure", method=method)
        yield from ()
        return _Dependency(self.relation)

    def find_dependency(self, chosen: Bits) -> Search[float]:
        return self.relation.find_dependency(chosen)

    def facts(self) -> dict[str, Value]:
        return self.relation.facts(self.keep)

    def _intruder(self, x: int, chosen: Bits) -> int | None:
        relation, rivals = self.relation, self.relation.own_rivals(x, self.keep)
        if self.keep in ("discernibility", "partition"):  # under the others, none is in the ball
            rivals ^= relation.granule(x, self.attributes.all, rivals)
        return next(relation.near(x, chosen, rivals), None) if rivals else None


class _Dependency(Measure):
    wording = "greedy.measure.dependency"
    higher_is_better = True

    def __init__(self, relation: Euclidean) -> None:
        self._relation = relation

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        yield from self._relation.find_positive(common(sets))  # so that each starts from there
        scores: list[float] = []
        for each in sets:
            progress = Progress("criterion.progress.subsets", len(scores), len(sets))
            scoring = self._relation.find_dependency(each)
            scores.append((yield from with_progress(progress, scoring)))
        return scores

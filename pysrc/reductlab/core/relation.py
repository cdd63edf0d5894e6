"""What must be kept, as a relation between two objects. It need not be symmetric or transitive.

The cell of (x, y) holds the attributes that tell y from x, and the cells of the pairs that must
stay apart are the clauses. Only one row of that matrix is held at a time, as a set for each
attribute.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import and_
from typing import Any, SupportsIndex

from reductlab.core.absorption import absorption_effort, find_minimal_sets
from reductlab.core.arguments import check_function
from reductlab.core.bits import (
    Bits,
    from_flags,
    from_members,
    full,
    lowest,
    members,
    pick,
    transpose,
    union,
)
from reductlab.core.check import Check
from reductlab.core.costly import MISSED_AT_ONCE, CostlyCriterion
from reductlab.core.discernibility import DiscernibilityMatrix
from reductlab.core.greedy import Measure
from reductlab.core.names import Names, Universe
from reductlab.core.reducts import Reducts
from reductlab.core.search import Progress, Search, finish
from reductlab.core.steps import Step

_CELLS_PER_STRIKE = 2
_CLAUSES_PER_WAITING_CELL = 2
_OBJECTS_PER_SINGLE_CELL = 50
_STRIKES = 2_000


class PairCriterion(CostlyCriterion):
    """A set is enough when it tells each object from its rivals, as far as all attributes do.

    A subclass writes `granules` and `rivals`. Objects are numbered, and sets are bit sets.

    Examples:
        >>> words = Relation(["0", "1"], ["at", "an"], lambda a, x, y: x[int(a)] == y[int(a)])
        >>> words.granules(0), words.rivals(0), words.cell(0, 1)
        ([3, 1], 2, 2)
        >>> words.positive()
        3
    """

    mutual = False
    """Whether γ also loses the rivals that an object has in its granule."""

    def __init__(self, attributes: Universe | Iterable[str], objects: Iterable[str]) -> None:
        super().__init__(attributes)
        self.objects = tuple(objects)
        self.object_count = len(self.objects)
        self._absorbed = 0
        self._core: Bits | None = None

    def _effort(self) -> int:
        return self._absorbed

    def granules(self, x: int) -> Sequence[Bits]:
        """For each attribute, the objects that it cannot tell from x."""
        raise NotImplementedError

    def rivals(self, x: int) -> Bits:
        """The objects that must be told from x."""
        raise NotImplementedError

    def cell(self, x: int, y: int) -> Bits:
        """The attributes that tell y from x, if it must be told from it."""
        return _cell(self.granules(x), y) if self.rivals(x) >> y & 1 else 0

    def positive(self) -> Bits:
        """The objects that γ counts, unless they have a rival in their granule."""
        return full(len(self.objects))

    def find_measure(self, method: str) -> Search[Measure]:
        from reductlab.core import measures

        yield from ()
        kinds = {"quickreduct": measures.Dependency, "entropy": measures.Entropy}
        return kinds.get(method, measures.CellsLeft)(self)

    def matrix(self) -> DiscernibilityMatrix:
        return DiscernibilityMatrix(self.attributes, self.objects, self.cell)

    def _find_clauses(self) -> Search[list[Bits]]:
        return self._find_clauses_among(self.attributes.all)

    def _find_clauses_among(self, enough: Bits) -> Search[list[Bits]]:
        ignored, everyone = members(self.attributes.all ^ enough), full(len(self.objects))
        clauses: list[Bits] = []
        strikes: list[list[int]] = []
        waiting: list[Bits] = []
        for x in range(len(self.objects)):
            yield self._comparing(x)
            if not (left := self._own_rivals(x)):
                continue
            granules = list(self.granules(x))
            for attribute in ignored:
                granules[attribute] = everyone
            # A rival that differs from x on a whole clause has a cell that the clause absorbs.
            for rank, clause in enumerate(strikes[: left.bit_count() // _CELLS_PER_STRIKE]):
                escaping = 0
                for attribute in clause:
                    escaping |= granules[attribute]
                if not (left := left & escaping):
                    strikes.insert(0, strikes.pop(rank))  # the next object is likely to be similar
                    break
            else:
                waiting += self._cells(granules, left ^ reduce(and_, granules, left))
            if len(waiting) * _CLAUSES_PER_WAITING_CELL > len(clauses):
                self._absorbed += absorption_effort(len(clauses) + len(waiting), len(granules))
                clauses, waiting = (yield from find_minimal_sets([*clauses, *waiting])), []
                strikes = list(map(members, clauses[:_STRIKES]))
        return [*clauses, *waiting]

    def _cells(self, granules: Sequence[Bits], rivals: Bits) -> list[Bits]:
        """Cells that absorb those of all these rivals: one at a time, while that is quicker."""
        cells: list[Bits] = []
        while rivals and len(cells) * _OBJECTS_PER_SINGLE_CELL < len(self.objects):
            cells.append(_cell(granules, lowest(rivals)))
            rivals &= union(pick(granules, cells[-1]))
        agreeing = pick(transpose(granules, len(self.objects)), rivals) if rivals else ()
        return [*cells, *map(self.attributes.all.__xor__, agreeing)]

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        for x, y in (yield from self._find_confused(chosen, 1)):
            return Check("not-sufficient", pair=(self.objects[x], self.objects[y]))
        return None

    def _find_missed(self, chosen: Bits) -> Search[list[Bits]]:
        pairs = yield from self._find_confused(chosen, MISSED_AT_ONCE)
        return [_cell(self.granules(x), y) for x, y in pairs]

    def _find_confused(self, chosen: Bits, most: int) -> Search[list[tuple[int, int]]]:
        """The first objects that the set does not tell from a rival, each with one such."""
        pairs: list[tuple[int, int]] = []
        for x in range(len(self.objects)):
            yield self._comparing(x)
            if not (rivals := self._own_rivals(x)):
                continue
            granules = self.granules(x)
            confused = reduce(and_, pick(granules, chosen), rivals)
            if confused and (confused := confused ^ reduce(and_, granules, confused)):
                pairs.append((x, lowest(confused)))
                if len(pairs) == most:
                    break
        return pairs

    def find_spare(self, chosen: Bits) -> Search[Check | None]:
        spare = chosen ^ (yield from self._find_needed(chosen))
        return Check("not-minimal", spare=self.attributes.names[lowest(spare)]) if spare else None

    def find_core(self) -> Search[Names]:
        if self._core is None:
            self._core = yield from self._find_needed(self.attributes.all)
        return self.attributes.decode(self._core)

    def derivation(self, reducts: Reducts) -> Step:
        from reductlab.core.derivation import FindReducts, from_pairs

        return FindReducts(self, *from_pairs(self.matrix(), finish(self.find_clauses())), reducts)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """A function that does not pickle, such as a lambda, travels as the table of its values."""
        import pickle

        try:
            pickle.dumps(vars(self))
        except (pickle.PicklingError, AttributeError, TypeError):
            rows = [(self.granules(x), self.rivals(x)) for x in range(len(self.objects))]
            return _Tabulated, (self.attributes, self.objects, rows)
        return super().__reduce_ex__(protocol)

    def _comparing(self, x: int) -> Progress:
        return Progress("criterion.progress.objects", x, len(self.objects))

    def _own_rivals(self, x: int) -> Bits:
        """The rivals of x. Of two that have the same cell for each other, one may leave it out."""
        return self.rivals(x)

    def _told_by_one(self, x: int, chosen: Bits) -> dict[int, Bits]:
        """The members that alone in the set tell some rivals from x, with those rivals."""
        if not (rivals := self._own_rivals(x)):
            return {}
        granules = pick(self.granules(x), chosen)
        untold = at_most_once = rivals
        for granule in granules:
            untold, at_most_once = untold & granule, untold | at_most_once & granule
            if not at_most_once:
                return {}
        once = at_most_once ^ untold
        told = (once ^ once & granule for granule in granules)
        return {a: objects for a, objects in zip(members(chosen), told, strict=True) if objects}

    def _find_needed(self, chosen: Bits) -> Search[Bits]:
        needed: set[int] = set()
        for x in range(len(self.objects)):
            yield self._comparing(x)
            needed.update(self._told_by_one(x, chosen))
        return from_members(needed)


class Relation(PairCriterion):
    """What must be kept, as a relation: pairs that the attributes tell apart must stay apart.

    Args:
        attributes: The names of all attributes, in the order that results follow.
        objects: The names of the objects.
        alike: `alike(attribute, x, y)` is true if the attribute cannot tell object y from x.
        apart: `apart(x, y)` is true if y must be told from x. By default every pair must.

    Examples:
        >>> from reductlab import Model
        >>> class Words(Model):
        ...     conditions = ("first", "last")
        ...     def criterion(self):
        ...         place = {"first": 0, "last": -1}
        ...         def alike(attribute, x, y):
        ...             return x[place[attribute]] == y[place[attribute]]
        ...         return Relation(self.conditions, ["cat", "car", "cab"], alike)
        >>> Words().reducts().reducts, Words().check(["first"]).pair
        ([('last',)], ('cat', 'car'))
    """

    def __init__(
        self,
        attributes: Iterable[str],
        objects: Iterable[str],
        alike: Callable[[str, str, str], object],
        apart: Callable[[str, str], object] | None = None,
    ) -> None:
        super().__init__(attributes, objects)
        check_function("alike", alike)
        if apart is not None:
            check_function("apart", apart)
        self._alike, self._apart = alike, apart

    def granules(self, x: int) -> list[Bits]:
        own = self.objects[x]
        return [
            from_flags([bool(self._alike(attribute, own, y)) for y in self.objects])
            for attribute in self.attributes
        ]

    def rivals(self, x: int) -> Bits:
        own, apart = self.objects[x], self._apart
        return from_flags([y != own and (not apart or bool(apart(own, y))) for y in self.objects])


class _Tabulated(PairCriterion):
    def __init__(
        self, attributes: Universe, objects: Names, rows: list[tuple[Sequence[Bits], Bits]]
    ) -> None:
        super().__init__(attributes, objects)
        self._rows = rows

    def granules(self, x: int) -> Sequence[Bits]:
        return self._rows[x][0]

    def rivals(self, x: int) -> Bits:
        return self._rows[x][1]


def _cell(granules: Sequence[Bits], y: int) -> Bits:
    return from_flags([not granule >> y & 1 for granule in granules])

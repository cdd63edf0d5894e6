"""A monotone test that goes through a table's objects."""

from collections.abc import Iterable, Iterator

from reductlab.core import limits
from reductlab.core.bits import Bits, in_table_order
from reductlab.core.costly import CostlyCriterion
from reductlab.core.hitting import Listing
from reductlab.core.names import Names
from reductlab.core.search import Search, finish, with_progress
from reductlab.core.set_test import SetTest

_EFFORT_PER_TEST = 1_000


class LongTest(CostlyCriterion, SetTest):
    """A subclass writes `_find_passed`, which all attributes together must pass."""

    object_count = 0  # the effort is counted in tests alone
    _clauses_cost_all_reducts = True

    def __init__(self, attributes: Iterable[str]) -> None:
        super().__init__(attributes, self._test_names, monotone=True)
        self._core: Names | None = None

    def find_enough(self, chosen: Bits) -> Search[bool]:
        return with_progress(self._asking(), self._find_passed(chosen))

    def find_core(self) -> Search[Names]:
        if self._core is None:
            candidates = yield from self._find_candidates()
            self._core = self.attributes.decode((yield from self._find_needed(candidates)))
        return self._core

    def _find_passed(self, chosen: Bits) -> Search[bool]:
        raise NotImplementedError

    def _find_candidates(self) -> Search[Bits]:
        """The attributes that may be in the core."""
        yield from ()
        return self.attributes.all

    def _test_names(self, names: frozenset[str]) -> bool:
        return finish(self.find_enough(self.attributes.encode(names)))

    def _effort(self) -> int:
        return self._asked * _EFFORT_PER_TEST

    def _ends_soon(self, clauses: Search[list[Bits]], effort: int) -> Search[bool]:
        """The search for clauses refuses past its own limits, so it is left well short of them."""
        tests = min(limits.CLAUSES_OF_A_TEST, limits.REDUCTS // 2)
        return super()._ends_soon(clauses, min(effort, tests * _EFFORT_PER_TEST))

    def _parts(self, reduct: Bits) -> Iterator[Bits]:
        """The whole is one more, so that the limits cut it short as they do the others."""
        yield from super()._parts(reduct)
        yield self.attributes.all

    def _list_among(self, enough: Bits, limit: int) -> Search[Listing | None]:
        starts: dict[Bits, Bits] = {}
        found = yield from self._dualise_and_advance(enough, starts, limit)
        if found and found.complete and enough == self.attributes.all:
            self._starts, self._clauses = starts, in_table_order(starts)
        return found

    def _find_missed(self, chosen: Bits) -> Search[list[Bits]]:
        if (yield from self.find_enough(chosen)):
            return []
        return [(yield from self._clause_outside(chosen, self.attributes.all))]

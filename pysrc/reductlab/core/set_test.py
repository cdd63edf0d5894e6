"""What must be kept, as a test of a set of attributes."""

from collections import deque
from collections.abc import Callable, Iterable
from operator import or_

from reductlab.core import limits
from reductlab.core.arguments import check_function
from reductlab.core.bits import Bits, in_table_order, is_subset, members, pick, union
from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.errors import InputError
from reductlab.core.greedy import Measure
from reductlab.core.hitting import Listing, check_limit, minimal_hitting_sets
from reductlab.core.measures import Computed
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts, attribute_kinds, listed_reducts
from reductlab.core.search import Progress, Search, finish, with_progress
from reductlab.core.steps import Step
from reductlab.wording import comma

_FIRST_CANDIDATES = 16
_SUBSETS_PER_TICK = 64
_REMEMBERED_PASSES = 64


class SetTest(Criterion):
    """What must be kept, as a test: a reduct passes it, and no proper subset of a reduct does.

    Args:
        attributes: The names of all attributes, in the order that results follow.
        enough: Gets a frozenset of names, and says whether that set is enough.
        monotone: A promise that every superset of a set that is enough is enough too. Without it
            every subset is tried, and more than 20 attributes are refused.

    Examples:
        >>> from reductlab import Model
        >>> class Coins(Model):
        ...     conditions = ("1", "2", "5")
        ...     def criterion(self):
        ...         return SetTest(self.conditions, lambda B: sum(map(int, B)) >= 3, monotone=True)
        >>> Coins().reducts().reducts, Coins().check(["1", "5"]).spare
        ([('5',), ('1', '2')], '1')
    """

    def __init__(
        self,
        attributes: Iterable[str],
        enough: Callable[[frozenset[str]], object],
        monotone: bool = False,
    ) -> None:
        super().__init__(attributes)
        check_function("enough", enough)
        self._enough = enough
        self.monotone = monotone
        self._starts: dict[Bits, Bits] = {}
        """Each clause of the last search, with the set whose failing gave it."""
        self._passed: deque[Bits] = deque(maxlen=_REMEMBERED_PASSES)
        self._asked = 0

    def passes(self, chosen: Bits) -> bool:
        """The test, for a bit set.

        Examples:
            >>> SetTest(["a", "b"], lambda B: "a" in B).passes(0b01)
            True
        """
        if passed := bool(self._enough(frozenset(self.attributes.decode(chosen)))):
            self._passed.append(chosen)
        return passed

    def find_reducts(self, limit: int | None) -> Search[Reducts]:
        limit, attributes = check_limit(limit), self.attributes
        if not self.monotone:
            every = yield from self._try_subsets(attributes.all)
            return listed_reducts(attributes, every, limit)
        if self.has_clauses:
            return (yield from super().find_reducts(limit))
        found = yield from self._learn(limit)
        if found.complete:
            return listed_reducts(attributes, found.sets, limit)
        core = attributes.encode((yield from self.find_core()))
        kinds = attribute_kinds(attributes, core, union(self._starts), others="undecided")
        return Reducts(list(map(attributes.decode, found.sets)), kinds, complete=False)

    def find_core(self) -> Search[Names]:
        if not self.monotone:
            return (yield from self.find_reducts(1)).core
        needed = yield from self._find_needed(self.attributes.all)
        return self.attributes.decode(needed) if self._all_pass() else ()

    def find_enough(self, chosen: Bits) -> Search[bool]:
        yield self._asking()
        return self.passes(chosen)

    def find_measure(self, method: str) -> Search[Measure]:
        """Its clauses cost as much as all reducts, so `greedy` goes by the test alone.

        Examples:
            >>> test = SetTest("a,b", lambda B: "b" in B, monotone=True)
            >>> finish(finish(test.find_measure("greedy")).find_scores([0b01, 0b10]))
            [0.0, 1.0]
        """
        if method != "greedy":
            return (yield from super().find_measure(method))
        return Computed("test", self.passes)

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        if (yield from self.find_enough(chosen)):
            return None
        if not self.monotone:
            return Check("not-sufficient")
        clause = yield from self._clause_outside(chosen, self.attributes.all)
        return Check("not-sufficient", clause=self.attributes.decode(clause))

    def find_spare(self, chosen: Bits) -> Search[Check | None]:
        for index in members(chosen):
            if (yield from self.find_enough(chosen ^ 1 << index)):
                return Check("not-minimal", spare=self.attributes.names[index])
        if self.monotone or (least := (yield from self._try_subsets(chosen))) == [chosen]:
            return None
        return Check("not-minimal", smaller=self.attributes.decode(least[0]))

    def derivation(self, reducts: Reducts) -> Step:
        """The steps hold only what the search found, so they pickle whatever the test is."""
        from reductlab.core.derivation import LearnClauses, TrySubsets

        if self.monotone:
            return LearnClauses(self.attributes, self._starts, reducts)
        return TrySubsets(self.attributes, reducts)

    def _find_clauses(self) -> Search[list[Bits]]:
        if not self.monotone:
            raise InputError("criterion.error.no_clauses")
        found = yield from self._learn(limits.REDUCTS)
        if not found.complete:
            raise InputError("criterion.error.too_many_reducts", limit=limits.REDUCTS)
        return list(self._starts)

    def _asking(self) -> Progress:
        self._asked += 1
        return Progress("criterion.progress.subsets", self._asked)

    def _find_needed(self, candidates: Bits) -> Search[Bits]:
        """Those of them without which all the other attributes are not enough."""
        needed = 0
        for index in members(candidates):
            if not (yield from self.find_enough(self.attributes.all ^ 1 << index)):
                needed |= 1 << index
        return needed

    def _learn(self, limit: int) -> Search[Listing]:
        starts: dict[Bits, Bits] = {}
        found = yield from self._dualise_and_advance(self.attributes.all, starts, limit)
        if found is None:
            raise InputError("criterion.error.too_many_clauses", limit=limits.CLAUSES_OF_A_TEST)
        self._starts = starts
        self._all_pass()  # the likeliest place for a broken promise to show
        return found

    def _dualise_and_advance(
        self, among: Bits, clauses: dict[Bits, Bits], limit: int
    ) -> Search[Listing | None]:
        """Each minimal set that meets the clauses so far is a reduct, or gives a new clause.

        It fills `clauses`, and gives None if they become too many.
        """
        reducts: set[Bits] = set()
        while len(reducts) <= limit:
            # Early lists are soon out of date, so each is only as long as the work done so far.
            room = 2 * (len(reducts) + len(clauses)) + _FIRST_CANDIDATES
            candidates = yield from minimal_hitting_sets(clauses, min(room, limit + 1))
            # The clauses of this round, and those of them that each attribute is in, as bit sets.
            fresh, holding = 0, [0] * len(self.attributes)
            for candidate in candidates.sets:
                if candidate in reducts or union(pick(holding, candidate)) != fresh:
                    continue
                progress = Progress("common.progress.sets", len(reducts))
                if (yield from with_progress(progress, self.find_enough(candidate))):
                    reducts.add(candidate)
                    continue
                clause = yield from with_progress(progress, self._clause_outside(candidate, among))
                clauses[clause], newest = candidate, fresh + 1
                fresh |= newest
                for index in members(clause):
                    holding[index] |= newest
                if len(clauses) > limits.CLAUSES_OF_A_TEST:
                    return None
            if candidates.complete and not fresh:
                break
        return Listing(in_table_order(reducts)[:limit], len(reducts) <= limit)

    def _clause_outside(self, failing: Bits, among: Bits) -> Search[Bits]:
        """Grow the set for as long as it fails. Whatever is enough has one of the rest."""
        for index in members(among ^ failing):
            if not (yield from self.find_enough(failing | 1 << index)):
                failing |= 1 << index
        self._check_promise(failing)
        return among ^ failing

    def _all_pass(self) -> bool:
        if not (passed := self.passes(self.attributes.all)):
            self._check_promise(self.attributes.all)
        return passed

    def _check_promise(self, failing: Bits) -> None:
        """No subset of a failing set may have passed. That costs no further test."""
        for passing in self._passed:
            if is_subset(passing, failing):
                small, large = (
                    comma().join(map(str, self.attributes.decode(each)))
                    for each in (passing, failing)
                )
                raise InputError("criterion.error.not_monotone", passing=small, failing=large)

    def _try_subsets(self, within: Bits) -> Search[list[Bits]]:
        """The minimal subsets that pass. Supersets of those are not tested."""
        count, most = within.bit_count(), limits.ATTRIBUTES_FOR_EVERY_SUBSET
        if count > most:
            raise InputError("criterion.error.too_many_attributes", count=count, limit=most)
        found, subset = [], 0
        covered = bytearray(2**count)  # whether the subset of that rank holds one that passed
        for rank in range(len(covered)):
            if not rank % _SUBSETS_PER_TICK:
                yield Progress("criterion.progress.subsets", rank, len(covered))
            # The next `run` subsets are the last `run` with one more attribute.
            run = rank & -rank
            covered[rank : rank + run] = map(
                or_, covered[rank : rank + run], covered[rank - run : rank]
            )
            if not covered[rank] and self.passes(subset):
                covered[rank] = True
                found.append(subset)
            subset = (subset - within) & within  # the next subset in ascending order
        return in_table_order(found)


def reducts_where(
    attributes: Iterable[str],
    enough: Callable[[frozenset[str]], object],
    monotone: bool = False,
    *,
    limit: int | None = limits.REDUCTS,
) -> Reducts:
    """The sets of attributes that are enough, and of which no proper subset is.

    A monotone test is asked once for each reduct, and at most once for each attribute and each
    maximal set that fails. The method is known as dualise and advance.

    Args:
        attributes: The names of all attributes, in the order that results follow.
        enough: Gets a frozenset of names, and says whether that set is enough.
        monotone: A promise that every superset of a set that is enough is enough too. Without it
            every subset is tried.
        limit: The most reducts to list, or None for all.

    Raises:
        InputError: For more than 20 attributes, unless the test is monotone; or for a monotone
            test with more than 10,000 maximal sets that fail, or that is seen to fail a superset of
            a set that it passed.

    Examples:
        >>> reducts_where(["a", "b", "c"], lambda B: len(B) >= 2, monotone=True)
        Reducts([('a', 'b'), ('a', 'c'), ('b', 'c')], core=(), complete=True)
        >>> reducts_where(["a", "b", "c"], lambda B: B in ({"a"}, {"b", "c"})).reducts
        [('a',), ('b', 'c')]
    """
    return finish(SetTest(attributes, enough, monotone).find_reducts(limit))

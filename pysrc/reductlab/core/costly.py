"""Reducts of a wide table, whose clauses may be too many to find.

Two facts give an answer without them. The reducts among some attributes that are enough are reducts
of the whole table, and those attributes have few clauses. And a search for a shortest reduct needs
only the clauses that its own candidates miss, as in HPIValid (Birnick and others, 2020).
"""

from collections.abc import Iterator
from math import ceil

from reductlab.core.bits import Bits, from_members, members
from reductlab.core.criterion import Criterion
from reductlab.core.hitting import Listing, check_limit, minimal_hitting_sets
from reductlab.core.reducts import Reducts, Shortest, attribute_kinds
from reductlab.core.search import Progress, Search, SoFar, unless, with_progress, with_progress_of

MISSED_AT_ONCE = 30
_NARROW = 24
_FIRST_EFFORT = 600_000  # about a quarter of a second
_EFFORT_PER_OBJECT = 25
_EFFORT_PER_REDUCT = 60
_FIRST_REDUCTS = 100
_GROWTH = 0.1
_WIDEST_SHARE = 0.7


class CostlyCriterion(Criterion):
    """One whose clauses come from comparing objects. A subclass writes the next three."""

    object_count: int
    _clauses_cost_all_reducts = False
    """Whether the clauses come only with the whole list, which a shortest reduct can do without."""

    def _effort(self) -> int:
        """Work done on the clauses so far. Unlike a time, it is the same on every machine."""
        raise NotImplementedError

    def _find_clauses_among(self, enough: Bits) -> Search[list[Bits]]:
        """The clauses of a table that has only these attributes, which are enough."""
        raise NotImplementedError

    def _find_missed(self, chosen: Bits) -> Search[list[Bits]]:
        """A few clauses that the set does not meet: none, if it is enough."""
        raise NotImplementedError

    def find_reducts(self, limit: int | None) -> Search[Reducts]:
        """With a limit, it gives up on the clauses if enough reducts can be had without them."""
        most, clauses = check_limit(limit), self.find_clauses()
        is_narrow = len(self.attributes) <= _NARROW
        if limit is None or is_narrow or (yield from self._ends_soon(clauses, _FIRST_EFFORT)):
            return (yield from super().find_reducts(limit))
        core = self.attributes.encode((yield from self.find_core()))
        first = yield from self.find_greedy()
        so_far = SoFar([first])
        parts = self._widen(self.attributes.encode(first), most, clauses, so_far)
        if (yield from with_progress_of(so_far, parts)):
            return (yield from super().find_reducts(limit))
        used = self.attributes.encode(set().union(*so_far.reducts))
        kinds = attribute_kinds(self.attributes, core, used, others="undecided")
        return Reducts(so_far.reducts, kinds, False, self.attributes.decode(used), so_far.stopped)

    def find_shortest_or_stop(self) -> Search[Shortest]:
        from reductlab.core.shortest import ShortestSearch

        is_cheap = len(self.attributes) <= _NARROW and not self._clauses_cost_all_reducts
        if is_cheap or (yield from self._ends_soon(self.find_clauses(), _FIRST_EFFORT)):
            return (yield from super().find_shortest_or_stop())
        core = self.attributes.encode((yield from self.find_core()))
        so_far = SoFar([(yield from self.find_greedy())])
        known = [1 << attribute for attribute in members(core)]
        search = ShortestSearch(known, len(self.attributes), find_missed=self._find_missed)
        return (yield from search.shown(self.attributes, so_far))

    def _ends_soon(self, clauses: Search[list[Bits]], effort: int) -> Search[bool]:
        """Go on with the search for the clauses. It can be taken up again where it is left."""
        most = self._effort() + effort + _EFFORT_PER_OBJECT * self.object_count
        return (yield from unless(lambda: self._effort() > most, clauses)) is not None

    def _widen(
        self, reduct: Bits, limit: int, clauses: Search[list[Bits]], so_far: SoFar
    ) -> Search[bool]:
        """List the reducts among ever more attributes. True if it ends with all the clauses."""
        for among in self._parts(reduct):
            stage = Progress("criterion.progress.among", among.bit_count(), len(self.attributes))
            if not (listing := (yield from with_progress(stage, self._list_among(among, limit)))):
                return False
            had_few = len(so_far.reducts) < _FIRST_REDUCTS
            so_far.reducts = self.attributes.decode_all(listing.sets)
            if not listing.complete:
                return False
            if self.has_clauses:
                return True
            # There is something to look at. The clauses are worth what the rest would cost.
            once = had_few and len(so_far.reducts) >= _FIRST_REDUCTS
            if once and (yield from self._ends_soon(clauses, _EFFORT_PER_REDUCT * limit)):
                return True
        yield from clauses
        return True

    def _list_among(self, enough: Bits, limit: int) -> Search[Listing | None]:
        """The reducts that have only these attributes. None if that is past another limit."""
        return (
            yield from minimal_hitting_sets((yield from self._find_clauses_among(enough)), limit)
        )

    def _parts(self, reduct: Bits) -> Iterator[Bits]:
        """Supersets of the reduct. Close to the whole table, a part would cost as much as it."""
        others = members(self.attributes.all ^ reduct)
        size = reduct.bit_count()
        while (size := size + 1 + ceil(_GROWTH * size)) <= _WIDEST_SHARE * len(self.attributes):
            yield reduct | from_members(others[: size - reduct.bit_count()])

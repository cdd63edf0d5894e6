"""One small hitting set, for when there are too many minimal ones to list."""

from collections.abc import Callable, Iterable, Sequence
from math import inf

from reductlab.core.absorption import minimal_sets
from reductlab.core.bits import Bits, full, lowest, members, transpose, union
from reductlab.core.greedy import add_then_drop
from reductlab.core.hitting import forced
from reductlab.core.measures import ClausesLeft
from reductlab.core.names import Universe
from reductlab.core.reducts import Shortest
from reductlab.core.search import Progress, Search, SoFar, unless, with_progress_of

_NODES_PER_TICK = 64
_CLAUSES_PER_EFFORT = 4_000


def shortest_hitting_set(clauses: Iterable[Bits], effort: float = inf) -> Search[tuple[Bits, bool]]:
    """The first in table order of the hitting sets with the fewest elements, and True.

    If the `effort` runs out, the best minimal one so far, and whether none can be shorter.
    """
    minimal = minimal_sets(clauses)
    search = ShortestSearch(minimal, union(minimal).bit_length(), effort)
    yield from search.start_greedily()
    yield from search.run()
    return search.smallest, search.at_least == search.smallest.bit_count()


class ShortestSearch(ClausesLeft):
    """Closes in from both sides: `smallest` is a minimal hitting set, and none is under `at_least`.

    The clauses are not empty, and the shortest come first. With `find_missed` they are only those
    known so far, and it is asked for more whenever a set meets them all.
    """

    def __init__(
        self,
        clauses: Sequence[Bits],
        width: int,
        effort: float = inf,
        find_missed: Callable[[Bits], Search[list[Bits]]] | None = None,
    ) -> None:
        super().__init__(clauses, width)
        self._effort_left = effort
        self._tried = 0
        self._find_missed = find_missed
        self._elements = full(width) if find_missed else union(clauses)
        self.smallest = self._elements
        self.at_least = forced(clauses).bit_count()

    def shown(self, attributes: Universe, so_far: SoFar) -> Search[Shortest]:
        """Run, from the reduct in `so_far` if it has one, and keep the best there until stopped."""
        if so_far.reducts:
            self.smallest = attributes.encode(so_far.reducts[0])
        else:
            yield from self.start_greedily()

        def with_bounds() -> Search[None]:
            for part in self.run():
                so_far.reducts = [attributes.decode(self.smallest)]
                bounds = self.at_least, self.smallest.bit_count()
                yield Progress("common.progress.shortest", *bounds, part=part)

        yield from with_progress_of(so_far, with_bounds())
        return Shortest(attributes.decode(self.smallest), self.at_least, so_far.stopped)

    def start_greedily(self) -> Search[None]:
        self.smallest = (yield from add_then_drop(self._elements, self, self.find_enough)).reduct

    def run(self) -> Search[None]:
        # A limited effort is better spent on a shorter set than on a bound.
        rising = self._raise_bound() if self._effort_left == inf else iter(())
        for progress in self._shorten():
            yield progress
            next(rising, None)
        if self._effort_left >= 0:
            self.at_least = self.smallest.bit_count()
            yield from self._move_forward()

    def _shorten(self) -> Search[None]:
        """Until nothing shorter than `smallest` is left, or the effort is spent."""
        while self.at_least < (size := self.smallest.bit_count()):

            def settled(size: int = size) -> bool:
                return not self.at_least < size == self.smallest.bit_count()

            if shorter := (yield from unless(settled, self._within(size - 1))):
                self.smallest = yield from self._pruned(shorter)
            elif not settled():
                return

    def _raise_bound(self) -> Search[None]:
        while self.at_least < self.smallest.bit_count() - 1:
            if (found := (yield from self._within(self.at_least))) is None:
                self.at_least += 1
            else:
                self.smallest = found

    def _move_forward(self) -> Search[None]:
        """To the first set of that size in table order."""
        for index in members(self._elements):
            best = self.smallest
            if not best >> index & 1 and best >> index and self._effort_left >= 0:
                start = best & full(index) | 1 << index
                later = self._elements & ~full(index + 1)
                self.smallest = (yield from self._within(best.bit_count(), start, later)) or best

    def find_enough(self, chosen: Bits) -> Search[bool]:
        if self._find_missed and not self.unmet(chosen):
            missed = minimal_sets((yield from self._find_missed(chosen)))
            holders, known = transpose(missed, len(self.hits)), len(self.clauses)
            self.hits = [old | new << known for old, new in zip(self.hits, holders, strict=True)]
            self.clauses = [*self.clauses, *missed]
        return not self.unmet(chosen)

    def _pruned(self, chosen: Bits) -> Search[Bits]:
        for index in reversed(members(chosen)):
            if (yield from self.find_enough(chosen ^ 1 << index)):
                chosen ^= 1 << index
        return chosen

    def _within(self, size: int, start: Bits = 0, allowed: Bits = -1) -> Search[Bits | None]:
        """A hitting set of at most `size` elements that extends `start`, by branch and bound."""
        stack = [(start, allowed, self.unmet(start), len(self.clauses))]
        visited = 0
        while stack and self._effort_left >= 0:
            if not visited % _NODES_PER_TICK:
                yield Progress("criterion.progress.subsets", self._tried)
            visited += 1
            self._tried += 1
            chosen, allowed, unmet, known = stack.pop()
            if not unmet and (yield from self.find_enough(chosen)):
                return chosen
            if known < len(self.clauses):
                unmet, known = self.unmet(chosen), len(self.clauses)
            room = size - chosen.bit_count()
            if self._needs_more(room, unmet, allowed):
                continue
            branches = []
            for index in self._choices(unmet, allowed):
                still_unmet = unmet & ~self.hits[index]
                if room > 1 or not still_unmet:
                    branches.append((still_unmet.bit_count(), index, still_unmet))
            nodes = []
            for _, index, still_unmet in sorted(branches):
                allowed ^= 1 << index
                nodes.append((chosen | 1 << index, allowed, still_unmet, known))
            stack.extend(reversed(nodes))
        return None

    def _choices(self, unmet: Bits, allowed: Bits) -> list[int]:
        """The ways to meet the first unmet clause. Each costs a pass over a set of clauses."""
        choices = members(self.clauses[lowest(unmet)] & allowed)
        self._effort_left -= (1 + len(choices)) * (1 + len(self.clauses) // _CLAUSES_PER_EFFORT)
        return choices

    def _needs_more(self, room: int, unmet: Bits, allowed: Bits) -> bool:
        """Clauses that share no allowed element need one element each."""
        for _ in range(room):
            unmet &= ~union(self.hits[index] for index in self._choices(unmet, allowed))
            if not unmet:
                return False
        return True

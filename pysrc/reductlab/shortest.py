"""One small hitting set, for when there are too many minimal ones to list."""

from collections.abc import Iterable, Sequence

from reductlab.bits import Bits, full, lowest, members, transpose, union
from reductlab.hitting import minimal_sets
from reductlab.search import Progress, Search

_NODES_PER_TICK = 256


def greedy_hitting_set(clauses: Iterable[Bits]) -> Bits:
    """A minimal hitting set, not always a shortest: Johnson's (1974) choice, then pruning."""
    return _Cover(minimal_sets(clauses)).greedy()


def shortest_hitting_set(clauses: Iterable[Bits]) -> Search[Bits]:
    """The first in table order of the hitting sets with the fewest elements."""
    cover = _Cover(minimal_sets(clauses))
    best = cover.greedy()
    while best and (shorter := (yield from cover.within(best.bit_count() - 1))):
        best = shorter
    for index in members(cover.elements):
        if not best >> index & 1 and best >> index:
            start = best & full(index) | 1 << index
            later = cover.elements & ~full(index + 1)
            best = (yield from cover.within(best.bit_count(), start, later)) or best
    return best


class _Cover:
    """Non-empty clauses, shortest first. A set of clauses is a bit set of their positions."""

    def __init__(self, clauses: Sequence[Bits]) -> None:
        self.clauses = clauses
        self.elements = union(clauses)
        self.hits = transpose(clauses, self.elements.bit_length())

    def unmet(self, chosen: Bits) -> Bits:
        return full(len(self.clauses)) ^ union(self.hits[index] for index in members(chosen))

    def greedy(self) -> Bits:
        chosen = 0
        while unmet := self.unmet(chosen):
            gains = [(hit & unmet).bit_count() for hit in self.hits]
            chosen |= 1 << gains.index(max(gains))
        for index in reversed(members(chosen)):
            if not self.unmet(chosen ^ 1 << index):
                chosen ^= 1 << index
        return chosen

    def within(self, size: int, start: Bits = 0, allowed: Bits = -1) -> Search[Bits | None]:
        """A hitting set of at most `size` elements that extends `start`, by branch and bound."""
        stack = [(start, allowed, self.unmet(start))]
        visited = 0
        while stack:
            if not visited % _NODES_PER_TICK:
                yield Progress("rough.progress.shortest", size)
            visited += 1
            chosen, allowed, unmet = stack.pop()
            if not unmet:
                return chosen
            room = size - chosen.bit_count()
            if self._needs_more(room, unmet, allowed):
                continue
            branches = []
            for index in members(self.clauses[lowest(unmet)] & allowed):
                still_unmet = unmet & ~self.hits[index]
                if room > 1 or not still_unmet:
                    branches.append((still_unmet.bit_count(), index, still_unmet))
            nodes = []
            for _, index, still_unmet in sorted(branches):
                allowed ^= 1 << index
                nodes.append((chosen | 1 << index, allowed, still_unmet))
            stack.extend(reversed(nodes))
        return None

    def _needs_more(self, room: int, unmet: Bits, allowed: Bits) -> bool:
        """Clauses that share no allowed element need one element each."""
        for _ in range(room):
            choices = members(self.clauses[lowest(unmet)] & allowed)
            unmet &= ~union(self.hits[index] for index in choices)
            if not unmet:
                return False
        return True

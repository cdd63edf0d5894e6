"""Minimal hitting sets of long clauses, read off the few sets that miss one.

A set fails if it lies outside some clause. The minimal hitting sets are the negative border of the
failing sets (Mannila and Toivonen, 1997): they do not fail, but do without any one element.

A set is split into a tail, which is its part among a dozen elements, and a head. A head has one
integer with a bit for every tail, so that thousands of sets are decided by one operation.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb

from reductlab.core.bits import Bits, from_flags, full, transpose, union
from reductlab.core.search import Progress, Search

MOST_HEADS = 1_000_000  # each takes up to 700 bytes
_TAIL_ELEMENTS = 12
_HEADS_PER_TICK = 4096
_REMEMBERED = 4096


class Border:
    """Its work and memory grow with `size`, which is small only when the clauses leave little out.

    The integer of a head says with what it still fails. Its lowest bits are the elements of heads,
    each added alone, and the bits above them are the tails.

    Examples:
        >>> from reductlab.core.search import finish
        >>> border = Border([0b011, 0b110])
        >>> border.size, sorted(finish(border.find_sets(0, enough=9)))
        (1, [2, 5])
    """

    def __init__(self, clauses: Sequence[Bits]) -> None:
        elements = union(clauses)
        self._width = elements.bit_length()
        holders = transpose(clauses, self._width)
        # The rarest elements fail together most often, and so would make the most heads.
        rarest = sorted((its.bit_count(), 1 << e) for e, its in enumerate(holders) if its)
        self._in_tails = [element for _, element in rarest[:_TAIL_ELEMENTS]]
        self._in_heads = elements ^ sum(self._in_tails)
        self._outsides = [elements ^ clause for clause in clauses]
        self.size = self._most_heads()

    def _most_heads(self) -> int:
        """A head that fails is a subset of the outside of a clause. Too many are not counted."""
        lengths = Counter([(outside & self._in_heads).bit_count() for outside in self._outsides])
        return sum(
            min(
                comb(self._in_heads.bit_count(), size),
                sum([count * comb(length, size) for length, count in lengths.items()]),
            )
            for size in range(MOST_HEADS.bit_length() + 1)
        )

    def find_sets(self, start: Bits, enough: int) -> Search[list[Bits]]:
        """The minimal hitting sets, each joined to `start`. It may stop once it has `enough`."""
        failing = yield from self._find_failing()
        width, tails = self._width, [0]
        for element in self._in_tails:
            tails += [tail | element for tail in tails]
        added = [1 << element for element in range(width)] + tails
        lacking = [from_flags([not tail & element for tail in tails]) for element in self._in_tails]

        @lru_cache(_REMEMBERED)
        def minimal_tails(fails: Bits) -> Bits:
            minimal = full(len(tails)) ^ fails
            for place, without in enumerate(lacking):
                minimal &= fails << (1 << place) | without
            return minimal << width

        found: list[Bits] = []
        for count, head in enumerate(sorted(failing, key=int.bit_count)):
            if not count % _HEADS_PER_TICK:
                yield Progress("common.progress.sets", len(found))
            # Only later elements are added to a head, so that no set is found twice.
            later = self._in_heads & -(1 << head.bit_length())
            fails = failing[head]
            border, rest = minimal_tails(fails >> width) | later ^ later & fails, head
            while rest and border:
                element = rest & -rest
                rest ^= element
                border &= failing[head ^ element]
            head |= start
            while border:
                place = border.bit_length() - 1
                border ^= 1 << place
                found.append(head | added[place])
            if len(found) >= enough:
                break
        return found

    def _find_failing(self) -> Search[dict[Bits, Bits]]:
        """Each head that fails, with its integer. What fails with a head does with its subsets."""
        subsets = {0: 1 << self._width}
        for place, element in enumerate(self._in_tails):
            subsets |= {tail | element: its | its << (1 << place) for tail, its in subsets.items()}
        failing: dict[Bits, Bits] = {}
        for outside in self._outsides:
            head = outside & self._in_heads
            failing[head] = failing.get(head, 0) | subsets[outside ^ head] | head
        for index in range(self._width):
            if element := self._in_heads & 1 << index:
                yield Progress("common.progress.failing", index, self._width)
                for head in [head for head in failing if head & element]:
                    failing[head ^ element] = failing.get(head ^ element, 0) | failing[head]
        return failing

"""Which attributes keep labelled rows apart, found by splitting groups and with no matrix."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import compress
from operator import itemgetter

from reductlab.bits import Bits, from_members, full, members, to_flags
from reductlab.rough.blocks import Group, Row, grouped, projection
from reductlab.search import Progress, Search


class Separation:
    """Rows, of which every two with different labels differ and must stay apart.

    A group of rows is mixed when it holds two labels. Only mixed groups are ever split further,
    and they shrink so fast that most attributes cost next to nothing.
    """

    def __init__(self, rows: Sequence[Row], labels: Sequence[int]) -> None:
        self.rows = rows
        self.labels = labels
        self.width = len(rows[0])
        self._unsplit = [list(range(len(rows)))] if len(set(labels)) > 1 else []
        self._core: Bits | None = None

    def restricted(self, attributes: Bits) -> "Separation":
        """The same task with only these attributes, which must be sufficient."""
        flags = to_flags(attributes)
        return Separation([tuple(compress(row, flags)) for row in self.rows], self.labels)

    def split(self, groups: list[Group], key: Callable[[Row], Hashable]) -> list[Group]:
        """The mixed parts of the groups."""
        row, label = self.rows.__getitem__, self.labels.__getitem__
        return [
            part
            for group in groups
            for part in grouped(group, map(key, map(row, group))).values()
            if len(part) > 1 and len(set(map(label, part))) > 1
        ]

    def mixed(self, attributes: Bits) -> list[Group]:
        """The groups that the attributes fail to separate: none, if they are sufficient."""
        return self.split(self._unsplit, projection(attributes))

    def pair(self, group: Group) -> tuple[int, int]:
        """Two rows of a mixed group with different labels."""
        return group[0], next(x for x in group if self.labels[x] != self.labels[group[0]])

    def without_each(self) -> Iterator[tuple[int, list[Group]] | Progress]:
        """Each attribute that cannot be dropped from C, with the groups that would be mixed.

        Splitting by one half of the attributes serves every attribute of the other half, so a row
        is looked at log |C| times over at worst, and in most tables only once or twice.
        """
        stack = [(0, self.width, self._unsplit, slice(0))]
        while stack:
            start, stop, groups, other_half = stack.pop()
            yield Progress("rough.progress.attributes", start, self.width)
            if other_half.stop:
                groups = self.split(groups, itemgetter(other_half))
            if groups and stop - start == 1:
                yield start, groups
            elif groups:
                middle = (start + stop) // 2
                stack.append((middle, stop, groups, slice(start, middle)))
                stack.append((start, middle, groups, slice(middle, stop)))

    def lone_pairs(self) -> Search[dict[int, tuple[int, int]]]:
        """For each core attribute, two rows that it alone separates."""
        pairs = {}
        for found in self.without_each():
            if isinstance(found, Progress):
                yield found
            else:
                pairs[found[0]] = self.pair(found[1][0])
        return pairs

    def core(self) -> Search[Bits]:
        if self._core is None:
            self._core = from_members((yield from self.lone_pairs()))
        return self._core

    def pairs_left(self, groups: list[Group]) -> int:
        """How many pairs with different labels share a group."""
        label = self.labels.__getitem__
        return sum(unequal_pairs(Counter(map(label, group))) for group in groups)

    def greedy(self) -> Search[tuple[list[tuple[int, int]], Bits]]:
        """From the core, add the attribute that leaves the fewest pairs together; then prune.

        Returns each addition with the pairs that it left, and the reduct.
        """
        additions: list[tuple[int, int]] = []
        chosen = yield from self.core()
        groups = self.mixed(chosen)
        while groups:
            left = {}
            for attribute in members(full(self.width) ^ chosen):
                yield Progress("rough.progress.greedy", chosen.bit_count())
                left[attribute] = self.pairs_left(self.split(groups, itemgetter(attribute)))
            best = min(left, key=left.__getitem__)
            additions.append((best, left[best]))
            chosen |= 1 << best
            groups = self.split(groups, itemgetter(best))
        for attribute, _ in reversed(additions[:-1]):
            yield Progress("rough.progress.greedy", chosen.bit_count())
            if not self.mixed(chosen ^ 1 << attribute):
                chosen ^= 1 << attribute
        return additions, chosen


def unequal_pairs(counts: Counter[int]) -> int:
    """How many pairs of the counted items are of two different sorts."""
    return (counts.total() ** 2 - sum([count * count for count in counts.values()])) // 2

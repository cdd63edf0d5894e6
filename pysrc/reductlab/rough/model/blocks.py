"""The partition U/C. Objects, attributes and values are numbers here."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import itemgetter, ne
from typing import TypeAlias, TypeVar

from reductlab.core.bits import Bits, from_flags, members

Row: TypeAlias = tuple[int, ...]
Group: TypeAlias = list[int]
Key = TypeVar("Key", bound=Hashable)


def grouped(items: Iterable[int], keys: Iterable[Key]) -> dict[Key, Group]:
    """The items that share each key, in the order in which the keys first appear."""
    groups: dict[Key, Group] = defaultdict(list)
    for item, key in zip(items, keys, strict=True):
        groups[key].append(item)
    return dict(groups)


def projection(attributes: Bits) -> Callable[[Row], Hashable]:
    """A key that two rows share when they agree on the attributes."""
    return itemgetter(*members(attributes)) if attributes else itemgetter(slice(0))


def difference(row: Row, other: Row) -> Bits:
    """A cell of the discernibility matrix: the attributes on which two rows differ."""
    return from_flags(map(ne, row, other))


class Blocks:
    """The distinct rows, each with its objects and their decisions."""

    def __init__(self, rows: Sequence[Row], decisions: Sequence[int]) -> None:
        groups = grouped(range(len(rows)), rows)
        self.rows = list(groups)
        self.objects = list(groups.values())
        alone = [(decision,) for decision in range(max(decisions) + 1)]
        self.decisions = [
            alone[decisions[group[0]]]
            if len(group) == 1
            else tuple(sorted([decisions[x] for x in group]))
            for group in self.objects
        ]
        self.positive = [each[0] == each[-1] for each in self.decisions]

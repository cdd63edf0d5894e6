"""Work on many subsets of the attributes at once, doing what they have in common only once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import TypeVar

import numpy as np

from reductlab.core.bits import Bits, common, members, union
from reductlab.fuzzy.model.arrays import Indices

State = TypeVar("State")


@dataclass(frozen=True, eq=False)
class Variations:
    """The base with each of the attributes added, or with each left out."""

    base: Bits
    varied: Indices
    leaving: bool

    @property
    def subsets(self) -> list[Bits]:
        return [self.base ^ 1 << each for each in self.varied.tolist()]

    @property
    def growing(self) -> bool:
        """Whether several attributes are added to others, as in a round of a greedy search."""
        return not self.leaving and self.base != 0 and len(self.varied) > 1

    @cached_property
    def shared(self) -> Bits:
        return common(self.subsets) if self.leaving else self.base

    @cached_property
    def base_members(self) -> Indices:
        return np.array(members(self.base), np.intp)

    @cached_property
    def members(self) -> Indices:
        """A column for each subset."""
        base = self.base_members[:, None].repeat(len(self.varied), axis=1)
        if self.leaving:
            return np.where(base == self.varied, base[-1], base)[:-1]
        return np.concatenate([base, self.varied[None]])


def variations(subsets: Sequence[Bits]) -> Variations | None:
    """The subsets in that form, if they have it."""
    shared = common(subsets) if len(subsets) > 1 else subsets[0] & subsets[0] - 1
    for base, leaving in ((shared, False), (union(subsets), True)):
        changes = [each ^ base for each in subsets]
        if set(map(int.bit_count, changes)) == {1}:
            return Variations(base, np.array(list(map(int.bit_length, changes))) - 1, leaving)
    return None


def without_each(subset: Bits) -> list[Bits]:
    return [subset ^ 1 << each for each in members(subset)]


def batches(groups: Iterable[Sequence[Bits]], most: int) -> Iterator[list[Sequence[Bits]]]:
    """The groups in order, with at most so many subsets at a time. Only a longer one is cut."""
    batch: list[Sequence[Bits]] = []
    count = 0
    for part in (group[at : at + most] for group in groups for at in range(0, len(group), most)):
        if count + len(part) > most:
            yield batch
            batch, count = [], 0
        batch.append(part)
        count += len(part)
    if batch:
        yield batch


def halves(subsets: Sequence[Bits]) -> list[Sequence[Bits]]:
    """The later half first, ready for a stack."""
    return [subsets[len(subsets) // 2 :], subsets[: len(subsets) // 2]]


def fold_each(
    subsets: Sequence[Bits], add: Callable[[State, int], State], start: State, done: Bits = 0
) -> Iterator[State]:
    """For each subset in turn, `start` with each of its attributes added, except those `done`.

    Halving makes this one addition for each of the sets B ∪ {b}, and log |B| for each B ∖ {b}.
    """
    stack = [(subsets, start, done)]
    while stack:
        family, state, added = stack.pop()
        shared = common(family)
        state = reduce(add, members(shared & ~added), state)
        if len(family) == 1:
            yield state
        else:
            stack += [(half, state, shared | added) for half in halves(family)]

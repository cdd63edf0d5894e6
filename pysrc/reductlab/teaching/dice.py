"""Random choices from `random()` alone: Python promises its sequence, but not that of `choice`."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        # Random ignores the sign of its seed.
        self._random = Random(2 * seed if seed >= 0 else -2 * seed - 1).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

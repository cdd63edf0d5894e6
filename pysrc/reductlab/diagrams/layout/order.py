"""A finite order, given by its covers."""

from graphlib import TopologicalSorter
from typing import TypeAlias

Cover: TypeAlias = tuple[int, int]
"""(lower, upper)"""


class Poset:
    def __init__(self, size: int, covers: tuple[Cover, ...]) -> None:
        self.size = size
        self.covers = covers
        self.above: list[list[int]] = [[] for _ in range(size)]
        self.below: list[list[int]] = [[] for _ in range(size)]
        for lower, upper in covers:
            self.above[lower].append(upper)
            self.below[upper].append(lower)
        self.upward = list(TopologicalSorter(dict(enumerate(self.below))).static_order())
        """Every node, after all that are below it."""

    def dual(self) -> "Poset":
        return Poset(self.size, tuple((upper, lower) for lower, upper in self.covers))

    def heights(self) -> list[int]:
        """The length of the longest chain that leads up to each node."""
        heights = [0] * self.size
        for node in self.upward:
            heights[node] = max([heights[lower] + 1 for lower in self.below[node]], default=0)
        return heights

    def irreducibles_below(self) -> dict[int, int]:
        """For each node, the set of nodes at or below it that have exactly one lower cover."""
        found: dict[int, int] = {}
        for node in self.upward:
            found[node] = (len(self.below[node]) == 1) << node
            for lower in self.below[node]:
                found[node] |= found[lower]
        return found

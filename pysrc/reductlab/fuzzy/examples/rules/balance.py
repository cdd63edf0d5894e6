"""Siegler's balance scale: every pair of weights and distances from 1 to 5."""

from collections.abc import Iterator
from itertools import product


def rows() -> Iterator[tuple[int | str, ...]]:
    for values in product(range(1, 6), repeat=4):
        left, right = values[0] * values[1], values[2] * values[3]
        yield *values, "balanced" if left == right else "left" if left > right else "right"

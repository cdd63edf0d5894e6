"""One triangle of each kind, from the squares of its sides."""

from collections.abc import Iterator
from math import isqrt

_SQUARES = [(1, 1, 1), (4, 9, 9), (1, 1, 2), (4, 4, 9), (16, 25, 36), (9, 16, 25), (4, 9, 16)]


def rows() -> Iterator[list[int | str]]:
    for squares in _SQUARES:
        sides = [str(isqrt(s)) if isqrt(s) ** 2 == s else f"√{s}" for s in squares]
        lengths, excess = len(set(squares)), squares[2] - squares[0] - squares[1]
        marks = [lengths == 1, lengths < 3, lengths == 3, excess < 0, excess == 0, excess > 0]
        yield ["–".join(sides), *map(int, marks)]

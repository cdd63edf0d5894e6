"""Properties of the numbers from 1 to 12."""

from collections.abc import Iterator
from math import isqrt


def rows() -> Iterator[list[int]]:
    for n in range(1, 13):
        divisors = sum(n % d == 0 for d in range(1, n + 1))
        conditions = [n % 2 == 0, n % 2 == 1, divisors == 2, divisors > 2, isqrt(n) ** 2 == n]
        yield [n, *map(int, [*conditions, n % 3 == 0, n > 3, n % 6 == 0, divisors == 3])]

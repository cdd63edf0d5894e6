"""Which divisor of 12 divides which."""

from collections.abc import Iterator


def rows() -> Iterator[list[int]]:
    divisors = [n for n in range(1, 13) if 12 % n == 0]
    for n in divisors:
        yield [n, *(int(multiple % n == 0) for multiple in divisors)]

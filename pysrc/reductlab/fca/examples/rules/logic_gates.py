"""Post's five properties of Boolean functions, for gates with two inputs."""

from collections.abc import Iterator

# The outputs for (p, q) = 00, 01, 10 and 11.
_GATES = {
    "0": (0, 0, 0, 0),
    "1": (1, 1, 1, 1),
    "p": (0, 0, 1, 1),
    "¬p": (1, 1, 0, 0),
    "AND": (0, 0, 0, 1),
    "OR": (0, 1, 1, 1),
    "XOR": (0, 1, 1, 0),
    "XNOR": (1, 0, 0, 1),
    "p → q": (1, 1, 0, 1),
    "NAND": (1, 1, 1, 0),
}


def rows() -> Iterator[list[int | str]]:
    for gate, (neither, only_q, only_p, both) in _GATES.items():
        monotone = neither <= only_q <= both and neither <= only_p <= both
        affine = (neither + only_q + only_p + both) % 2 == 0
        self_dual = neither != both and only_q != only_p
        yield [gate, *map(int, [neither == 0, both == 1, monotone, affine, self_dual])]

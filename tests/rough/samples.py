"""Seeded random tables, as the oracle takes them and as the package does."""

from random import Random

from reductlab.rough import DecisionTable


def random_rows(seed, most_rows=10, most_width=4):
    """Few values and repeated rows, so that about half of the tables are inconsistent."""
    random = Random(seed)
    width, values, decisions = (random.randint(1, most) for most in (most_width, 3, 3))
    rows = [
        tuple(random.randint(0, values) for _ in range(width))
        for _ in range(random.randint(1, most_rows))
    ]
    rows += random.choices(rows, k=random.choice((0, 0, 2, 5)))
    return [(row, random.randint(0, decisions)) for row in rows]


def table_of(rows):
    """Objects and attributes are named by their positions."""
    header = ["U", *map(str, range(len(rows[0][0]))), "d"]
    return DecisionTable([header, *([x, *row, d] for x, (row, d) in enumerate(rows))], "d")


def numbers(names):
    return [int(name) for name in names]

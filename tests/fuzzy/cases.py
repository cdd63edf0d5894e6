"""Seeded random tables, each as a FuzzyTable and as the oracle's exact copy."""

from fractions import Fraction
from random import Random

from reductlab import example
from reductlab.fuzzy.model.settings import IMPLICATIONS
from reductlab.fuzzy.model.table import FuzzyTable
from tests.oracles.fuzzy import Oracle


def worked(**settings):
    return FuzzyTable(example("fuzzy-worked").table, **settings)


def _column(random, kind, size, missing):
    if kind == "nominal":
        values = [random.choice("pqr") for _ in range(size)]
    else:
        # Tenths make exact ties common, and none of them is a binary fraction.
        offset, top = random.choice([0, 0, -3, 10**9]), random.choice([0, 4, 10, 10, 20])
        values = [offset + Fraction(random.randint(0, top), 10) for _ in range(size)]
    return [None if random.random() < missing else value for value in values]


def _text(value):
    return "?" if value is None else value if isinstance(value, str) else f"{float(value):.1f}"


def random_case(seed, size=None, **fixed):
    random = Random(seed)
    size = size or random.randint(1, 8)
    columns = {
        f"a{index}": _column(
            random, random.choice(["nominal", "numeric", "numeric"]), size, random.choice([0, 0.2])
        )
        for index in range(random.randint(1, 4))
    }
    if random.random() < 0.3:
        decision = [Fraction(2 * random.randint(0, 4) + 1, 10) for _ in range(size)]
    else:
        decision = _column(random, "nominal", size, 0)
    settings = {
        "beta": random.choice([None, None, None, 0.5, 0.6, 0.75, 1.0]),
        "radius": random.choice([0.25, 0.25, 0.3, 0.5, 1.0]),
        "implication": random.choice(IMPLICATIONS),
        "scale": random.random() < 0.7,
        **fixed,
    }
    texts = {name: list(map(_text, values)) for name, values in {**columns, "d": decision}.items()}
    table = FuzzyTable({"U": [f"x{row}" for row in range(size)], **texts}, **settings)
    beta = settings["beta"] and Fraction(str(settings["beta"]))
    radius = Fraction(str(settings["radius"]))
    return table, Oracle(
        columns, decision, beta, radius, settings["implication"], settings["scale"]
    )


def close(found, expected):
    found, expected = list(found), list(expected)
    return all(abs(one - other) < 1e-9 for one, other in zip(found, expected, strict=True))

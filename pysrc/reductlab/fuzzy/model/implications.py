"""Fuzzy implications θ(a, x): how true “if a, then x” is. Each has θ(0, x) = θ(a, 1) = 1."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from reductlab.fuzzy.model.arrays import Floats
from reductlab.fuzzy.model.settings import IMPLICATIONS, TOLERANCE

Implication: TypeAlias = Callable[[Floats, Floats], Floats]


def lukasiewicz(a: Floats, x: Floats) -> Floats:
    return np.minimum(1.0, 1.0 - a + x)


def godel(a: Floats, x: Floats) -> Floats:
    return np.where(a - TOLERANCE <= x, 1.0, x)


def goguen(a: Floats, x: Floats) -> Floats:
    return np.where(a - TOLERANCE <= x, 1.0, x / np.maximum(a, TOLERANCE))


def kleene_dienes(a: Floats, x: Floats) -> Floats:
    return np.maximum(1.0 - a, x)


BY_NAME: dict[str, Implication] = dict(
    zip(IMPLICATIONS, (goguen, godel, lukasiewicz, kleene_dienes), strict=True)
)

STRICT = (godel, goguen)
"""These have θ(a, 0) = 0 for a > 0. The others have θ(a, 0) = 1 − a."""

"""Everything that one subset of the attributes says about the targets (Definition 4)."""

from dataclasses import dataclass

import numpy as np

from reductlab.core.bits import Bits
from reductlab.core.search import Search
from reductlab.fuzzy.model.arrays import Distribution, Floats
from reductlab.fuzzy.model.granules import Granulation, Unions
from reductlab.fuzzy.model.targets import Targets


@dataclass(frozen=True, eq=False)
class Approximations:
    degrees: Floats
    """D(R_B(x, ·), X): a row for each object x and a column for each target X."""
    lower: Distribution
    upper: Distribution

    def region(self, name: str) -> Distribution:
        if name == "negative":
            return 1 - self.upper
        if name == "boundary":
            return np.minimum(self.upper, 1 - self.lower)
        return self.upper if name == "upper" else self.lower


def approximate(granulation: Granulation, targets: Targets, subset: Bits) -> Search[Approximations]:
    degrees = np.zeros(targets.members.shape)
    lower, upper = Unions(targets), Unions(targets)
    for tile in granulation.tiles([subset], targets):
        degrees[tile.rows] = found = targets.inclusion(tile.distances, tile.columns)
        lower.join(tile, targets.in_lower(found))
        upper.join(tile, targets.in_upper(found))
        yield tile.progress
    first, blocks = granulation.partition(subset)
    return Approximations(degrees[first[blocks]], lower.result(), upper.result())

"""Additive line diagrams (Ganter and Wille), in which edges come in parallel bundles.

Each irreducible element has a vector, and a node stands at the sum of the vectors at or below it.
"""

from collections.abc import Iterator
from itertools import permutations

from reductlab.core.bits import is_subset, members
from reductlab.diagrams.layout.geometry import grazes
from reductlab.diagrams.layout.order import Poset
from reductlab.diagrams.layout.score import GRAZE, score
from reductlab.diagrams.layout.sketch import Sketch

_FANS = {
    1: [[(0, 2)]],
    2: [[(-2, 2), (2, 2)]],
    3: [
        [(-2, 2), (0, 2), (2, 2)],
        [(-3, 2), (0, 3), (3, 2)],
        [(-3, 2), (1, 2), (4, 2)],
        [(-4, 3), (1, 2), (4, 3)],
        [(-6, 3), (1, 2), (6, 3)],
    ],
    4: [
        [(-3, 2), (-1, 3), (1, 3), (3, 2)],
        [(-4, 2), (-2, 4), (2, 4), (4, 2)],
        [(-5, 2), (-2, 4), (2, 4), (5, 2)],
        [(-5, 3), (-2, 4), (2, 4), (5, 3)],
        [(-7, 3), (-2, 5), (2, 5), (7, 3)],
    ],
}
"""Directions for one to four chains, as (columns, rows), the tidiest first."""
_TRIALS = 3_000
"""Drawings tried, times their edges."""


def product_of_chains(order: Poset) -> Sketch | None:
    """A distributive lattice as part of a grid, cube or hypercube, if that comes out clear."""
    below = order.irreducibles_below()
    if not (_adds_one_at_a_time(order) and _adds_one_at_a_time(order.dual())):
        return None
    chains = _chains(below)
    steps = [[(below[node] & chain).bit_count() for chain in chains] for node in range(order.size)]
    for fan in _FANS.get(len(chains), []):
        clear = []
        for vectors in permutations(fan):
            columns, rows = (
                [sum(n * v[axis] for n, v in zip(counts, vectors, strict=True)) for counts in steps]
                for axis in (0, 1)
            )
            sketch = Sketch(order, columns, rows)
            if vectors[0][0] <= 0 and not any(grazes(sketch.points(), order.covers)):
                clear.append(sketch)
        if clear and score(best := min(clear, key=score)) < GRAZE:
            return best
    return None


def _adds_one_at_a_time(order: Poset) -> bool:
    """Whether each cover adds one irreducible. In both directions, that is distributivity."""
    below = order.irreducibles_below()
    return len(set(below.values())) == order.size and all(
        (below[upper] ^ below[lower]).bit_count() == 1 for lower, upper in order.covers
    )


def _chains(below: dict[int, int]) -> list[int]:
    """The irreducibles, each put on the longest chain that it continues."""
    chains: list[int] = []
    for node, lower in below.items():
        if lower >> node & 1:
            chain = max((c for c in chains if is_subset(c, lower)), key=int.bit_count, default=0)
            chains = [other for other in chains if other != chain] + [chain | 1 << node]
    return chains


def fitted_additive(model: Sketch) -> Iterator[Sketch]:
    """Sketches on the model's rows whose columns add up, from the bottom and from the top."""
    for order in (model.order, model.order.dual()):
        sketch = _climb(model, order)
        if len(set(sketch.points())) == order.size and score(sketch) < 3 * GRAZE:
            yield sketch


def _climb(model: Sketch, order: Poset) -> Sketch:
    """Start from the model's own steps, and change one at a time while that helps."""
    below = order.irreducibles_below()
    summands = [members(below[node]) for node in range(order.size)]
    steps = {
        node: model.columns[node] - model.columns[lower[0]]
        for node, lower in enumerate(order.below)
        if len(lower) == 1
    }
    end = order.upward[-1]

    def drawn(steps: dict[int, int]) -> Sketch:
        columns = [sum([steps[node] for node in nodes]) for nodes in summands]
        if len(order.below[end]) > 1:  # the sum of everything would lie far off to one side
            columns[end] = sum(columns[node] for node in order.below[end]) // len(order.below[end])
        return Sketch(model.order, columns, model.rows[:], model.rise)

    least = score(drawn(steps))
    changes = [(node, change) for change in (1, -1, 2, -2) for node in steps]
    failures = 0
    for trial in range(_TRIALS // (len(order.covers) + 1)):
        if failures == len(changes):
            break
        node, change = changes[trial % len(changes)]
        changed = {**steps, node: steps[node] + change}
        failures += 1
        if (cost := score(drawn(changed))) < least:
            least, steps, failures = cost, changed, 0
    return drawn(steps)

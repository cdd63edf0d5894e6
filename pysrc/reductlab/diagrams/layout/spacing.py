"""From the order within layers to columns: each node as near its neighbours as that order lets."""

from itertools import accumulate, pairwise
from math import floor, fsum

from reductlab.diagrams.layout.layers import LayeredGraph
from reductlab.diagrams.layout.order import Poset
from reductlab.diagrams.layout.sketch import APART, Sketch

_SWEEPS = 6
_ROOM_FOR_EDGES_UP_TO = 100


def space_out(order: Poset, graph: LayeredGraph) -> Sketch:
    offsets = [_least_offsets(layer, order.size) for layer in graph.layers]
    neighbours = [above + below for above, below in zip(graph.above, graph.below, strict=True)]
    xs = [0.0] * len(neighbours)
    rows = [0] * len(neighbours)
    for level, layer in enumerate(graph.layers):
        for node, offset in zip(layer, offsets[level], strict=True):
            xs[node], rows[node] = offset - offsets[level][-1] / 2, level * APART
    for sweep in range(_SWEEPS):
        for layer, least in list(zip(graph.layers, offsets, strict=True))[:: (-1) ** sweep]:
            wishes = [
                fsum([xs[other] for other in neighbours[node]]) / (len(neighbours[node]) or 1)
                - offset
                for node, offset in zip(layer, least, strict=True)
            ]
            weights = [len(neighbours[node]) or 1 for node in layer]
            for node, offset, x in zip(layer, least, _ascending(wishes, weights), strict=True):
                xs[node] = x + offset
    axis = (xs[graph.layers[0][0]] + xs[graph.layers[-1][-1]]) / 2
    columns = [floor(x - axis + 0.5) for x in xs[: order.size]]
    for layer in graph.layers:  # rounding may have brought neighbours too close
        for left, right in pairwise(node for node in layer if node < order.size):
            columns[right] = max(columns[right], columns[left] + APART)
    sketch = Sketch(order, columns, rows[: order.size])
    sketch.fit_rise()
    return sketch


def _least_offsets(layer: list[int], size: int) -> list[float]:
    """Positions when the layer is packed tight. Waypoints need less room than nodes."""
    waypoint = 0.5 if size <= _ROOM_FOR_EDGES_UP_TO else 0.0625
    halves = [APART / 2 if node < size else waypoint for node in layer]
    return list(accumulate((a + b for a, b in pairwise(halves)), initial=0.0))[: len(layer)]


def _ascending(wishes: list[float], weights: list[int]) -> list[float]:
    """The nearest ascending sequence in least squares, by pooling adjacent violators."""
    pools: list[tuple[float, int, int]] = []
    for mean, weight in zip(wishes, weights, strict=True):
        count = 1
        while pools and pools[-1][0] > mean:
            other_mean, other_weight, other_count = pools.pop()
            mean = (mean * weight + other_mean * other_weight) / (weight + other_weight)
            weight, count = weight + other_weight, count + other_count
        pools.append((mean, weight, count))
    return [mean for mean, _, count in pools for _ in range(count)]

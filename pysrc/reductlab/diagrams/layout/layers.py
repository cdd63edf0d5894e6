"""Which layer each node stands on."""

from dataclasses import dataclass
from itertools import pairwise

from reductlab.diagrams.layout.order import Poset


def layerings(order: Poset) -> list[list[int]]:
    """Up to three different ways to keep the edges short, with as few layers as possible."""
    lowest, depths = order.heights(), order.dual().heights()
    top = max(lowest)
    highest = [top - depth for depth in depths]
    middle = [(low + high + 1) // 2 for low, high in zip(lowest, highest, strict=True)]
    found: list[list[int]] = []
    for layers in (middle, highest, lowest):
        _shorten_edges(order, layers)
        if layers not in found:
            found.append(layers)
    return found


def _shorten_edges(order: Poset, layers: list[int]) -> None:
    """Move each node toward the side on which it has more edges, until none can move."""
    moved = True
    while moved:
        before = layers[:]
        for node in order.upward:
            if len(order.below[node]) > len(order.above[node]):
                layers[node] = max(layers[lower] for lower in order.below[node]) + 1
        for node in reversed(order.upward):
            if len(order.above[node]) > len(order.below[node]):
                layers[node] = min(layers[upper] for upper in order.above[node]) - 1
        moved = layers != before


@dataclass
class LayeredGraph:
    """An order whose long edges have a waypoint, numbered after the nodes, on each layer passed."""

    layers: list[list[int]]
    """Each from left to right."""
    above: list[list[int]]
    below: list[list[int]]


def with_waypoints(order: Poset, layer_of: list[int]) -> LayeredGraph:
    layers: list[list[int]] = [[] for _ in range(max(layer_of) + 1)]
    above: list[list[int]] = [[] for _ in layer_of]
    below: list[list[int]] = [[] for _ in layer_of]
    for node, layer in enumerate(layer_of):
        layers[layer].append(node)
    for lower, upper in order.covers:
        path = [lower]
        for layer in range(layer_of[lower] + 1, layer_of[upper]):
            path.append(len(above))
            layers[layer].append(len(above))
            above.append([])
            below.append([])
        for start, end in pairwise([*path, upper]):
            above[start].append(end)
            below[end].append(start)
    return LayeredGraph(layers, above, below)

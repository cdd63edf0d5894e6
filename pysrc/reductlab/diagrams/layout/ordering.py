"""The left-to-right order within layers.

Barycentre sweeps (Sugiyama, Tagawa and Toda) from several starts, then sifting (Matuszewski,
Schönfeld and Molitor): each node in turn goes to the place where it causes the fewest crossings.
"""

from bisect import bisect_right, insort
from dataclasses import replace
from itertools import accumulate
from random import Random
from struct import Struct

from reductlab.core.search import Progress, Search
from reductlab.diagrams.layout.layers import LayeredGraph, layerings, with_waypoints
from reductlab.diagrams.layout.order import Poset

_EFFORT = 3_000
"""Starts times nodes and waypoints."""
_MOST_STARTS = 24
_SWEEPS = 3
_SIFTINGS = 6
_SIFTED_UP_TO = 4_000
_LANE = 32


def good_orderings(order: Poset) -> Search[list[LayeredGraph]]:
    """The few best that were found, the one with the fewest crossings first."""
    graphs = [with_waypoints(order, layer_of) for layer_of in layerings(order)]
    graphs.sort(key=lambda graph: len(graph.above))
    nodes = len(graphs[0].above)
    chance = Random(0)
    found: list[_Arrangement] = []
    for start in range(max(1, min(_MOST_STARTS, order.size, _EFFORT // nodes))):
        graph = graphs[start % len(graphs)]
        shuffled = [sorted(layer, key=lambda _: chance.random()) for layer in graph.layers]
        arrangement = _Arrangement(replace(graph, layers=shuffled))
        for sweep in range(_SWEEPS):
            arrangement.sweep(upward=(start + sweep) % 2 == 0)
        if nodes > _SIFTED_UP_TO:
            return [arrangement.graph]
        yield from arrangement.settle(2)
        layers = arrangement.graph.layers
        mirrored = [layer[::-1] for layer in layers]
        if all(other.graph.layers not in (layers, mirrored) for other in found):
            found.append(arrangement)
    found.sort(key=_Arrangement.crossings)
    del found[4:]
    for arrangement in found:
        yield from arrangement.settle(_SIFTINGS if nodes < _EFFORT // 3 else 1)
    found.sort(key=_Arrangement.crossings)
    return [arrangement.graph for arrangement in found[: max(1, 100 // order.size)]]


class _Arrangement:
    def __init__(self, graph: LayeredGraph) -> None:
        self.graph = graph
        self._place = [0] * len(graph.above)
        for layer in graph.layers:
            self._number(layer)

    def crossings(self) -> int:
        count = 0
        for layer in self.graph.layers:
            ends: list[int] = []
            for node in layer:
                places = [self._place[upper] for upper in self.graph.above[node]]
                for place in places:
                    count += len(ends) - bisect_right(ends, place)
                for place in places:
                    insort(ends, place)
        return count

    def sweep(self, upward: bool) -> None:
        """Sort each layer by the mean place of its nodes' neighbours in the layer before."""
        place = self._place.__getitem__
        before = self.graph.below if upward else self.graph.above
        for layer in self.graph.layers[:: 1 if upward else -1]:
            layer.sort(
                key=lambda n: sum(map(place, before[n])) / len(before[n]) if before[n] else place(n)
            )
            self._number(layer)

    def settle(self, most: int) -> Search[None]:
        """Sift up and down until two passes in a row gain nothing."""
        levels = range(len(self.graph.layers))
        idle = 0
        for turn in range(most):
            gain = 0
            for level in levels[:: (-1) ** turn]:
                yield Progress("diagrams.uncrossing", level + 1, len(levels))
                gain += self._sift(level, turn % 2 == 0)
            idle = 0 if gain else idle + 1
            if idle == 2:
                return

    def _sift(self, level: int, leftward: bool) -> int:
        """Ties go to the far left or right, which gets across plateaus. Returns the gain."""
        layer = self.graph.layers[level]
        if len(layer) < 2:
            return 0
        lanes = list(range(len(layer)))
        gain = 0
        for lane, passing in enumerate(self._passing_costs(level)):
            old = lanes.index(lane)
            del lanes[old]
            costs = list(accumulate(map(passing.__getitem__, lanes), initial=0))
            least = min(costs)
            new = costs.index(least) if leftward else len(lanes) - costs[::-1].index(least)
            lanes.insert(new, lane)
            gain += costs[old] - least
        layer[:] = [layer[lane] for lane in lanes]
        self._number(layer)
        return gain

    def _passing_costs(self, level: int) -> list[tuple[int, ...]]:
        """[u][v] is the change in crossings when the layer's u-th node moves right past its v-th.

        A row is summed as one long integer with a 32-bit lane for each v.
        """
        graph = self.graph
        layer = graph.layers[level]
        signs = int.from_bytes(b"\0\0\0\x80" * len(layer), "little")
        rows = [signs] * len(layer)
        for other, towards in ((level - 1, graph.above), (level + 1, graph.below)):
            if not 0 <= other < len(graph.layers):
                continue
            fans = [[self._place[node] for node in towards[end]] for end in graph.layers[other]]
            packed = [sum([1 << _LANE * lane for lane in fan]) for fan in fans]
            right_less_left = sum(packed)
            for fan, edges in zip(fans, packed, strict=True):
                right_less_left -= edges
                for lane in fan:
                    rows[lane] += right_less_left
                right_less_left -= edges
        format_ = Struct(f"<{len(layer)}i")
        return [format_.unpack((row ^ signs).to_bytes(format_.size, "little")) for row in rows]

    def _number(self, layer: list[int]) -> None:
        for place, node in enumerate(layer):
            self._place[node] = place

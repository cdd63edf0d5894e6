"""Finds the best cell for one node of a sketch, by the penalties in `score`."""

from collections import Counter
from itertools import accumulate
from math import ceil, floor

from reductlab.diagrams.layout import score
from reductlab.diagrams.layout.geometry import grazed
from reductlab.diagrams.layout.sketch import APART, Sketch

_FAR = 1e9
_NEAREST = 36
"""The least distance between the nodes of a row."""


class Move:
    """One node, and the rest of the sketch standing still. `graze` is the price of one."""

    def __init__(self, sketch: Sketch, node: int, graze: int) -> None:
        self._sketch, self._node, self._graze = sketch, node, graze
        order, xs, ys = sketch.order, sketch.columns, sketch.rows
        self._small = order.size <= score.SMALL
        self._neighbours = order.above[node] + order.below[node]
        self._columns = range(min(xs) - APART, max(xs) + APART + 1)
        low = min([ys[other] for other in (node, *self._neighbours)])
        high = max([ys[other] for other in (node, *self._neighbours)])
        self._cells = {
            (xs[other], y) for other, y in enumerate(ys) if low <= y <= high and other != node
        }
        self._points = [(x * sketch.pitch, y * sketch.rise) for x, y in self._cells]
        self._edges = [
            (xs[a], ys[a], xs[b], ys[b])
            for a, b in order.covers
            if ys[a] < high and ys[b] > low and a != node != b
        ]
        self._slopes: Counter[tuple[int, int]] = Counter()
        if self._small:
            own = (score.slope(xs[n] - xs[node], ys[n] - ys[node]) for n in self._neighbours)
            self._slopes = score.slopes(sketch) - Counter(own)

    def make(self) -> bool:
        """Whether a better cell was found. The dear tests are run only on promising cells."""
        sketch, node = self._sketch, self._node
        here = best = sketch.columns[node], sketch.rows[node]
        costs = {row: self._costs(row) for row in self._rows()}
        least = costs[here[1]][here[0] - self._columns.start] + self._looks(*here)
        least += self._faults(*here) - 0.001
        promising = [
            (cost, column, row)
            for row in costs
            for column, cost in zip(self._columns, costs[row], strict=True)
            if cost < least
        ]
        for cost, column, row in sorted(promising):
            if cost >= least:
                break
            if (column, row) == here or self._crowded(column, row):
                continue
            cost += self._looks(column, row)
            if cost < least and (cost := cost + self._faults(column, row)) < least:
                least, best = cost, (column, row)
        sketch.columns[node], sketch.rows[node] = best
        return best != here

    def _rows(self) -> list[int]:
        order, ys, node = self._sketch.order, self._sketch.rows, self._node
        lowest = max([ys[lower] + APART for lower in order.below[node]], default=ys[node])
        highest = min([ys[upper] - APART for upper in order.above[node]], default=ys[node])
        step = 1 if self._small else APART
        near = range(ys[node] - 2 * step, ys[node] + 2 * step + 1, step)
        return [row for row in near if lowest <= row <= highest or row == ys[node]]

    def _costs(self, row: int) -> list[float]:
        """Crossings and edge lengths, for every column of a row at once.

        Seen from a neighbour, each edge casts a shadow on the row: the columns that lie behind it.
        """
        sketch, columns = self._sketch, self._columns
        first, last = columns[0], columns[-1]
        changes = [0] * (len(columns) + 1)
        square = linear = constant = 0.0
        for neighbour in self._neighbours:
            x, y = sketch.columns[neighbour], sketch.rows[neighbour]
            up = row - y
            weight = score.stretch(sketch, up)
            square += weight
            linear -= 2 * weight * x
            constant += weight * x * x + score.unevenness(up)
            low, high = min(y, row), max(y, row)
            for ax, ay, bx, by in self._edges:
                if ay >= high or by <= low:
                    continue
                if up < 0:
                    ax, ay, bx, by = bx, by, ax, ay
                run, climb = bx - ax, by - ay
                if (ay - y) * up > 0:
                    start = x + (ax - x) * up / (ay - y)
                elif side := ((ax - x) * climb + run * (y - ay)) * up:
                    start = _FAR if side > 0 else -_FAR
                else:
                    continue  # the edge ends at the neighbour
                if (row - by) * up > 0:
                    end = x + (bx - x) * up / (by - y)
                else:
                    end = ax + run * (row - ay) / climb
                if start > end:
                    start, end = end, start
                if start < last and end > first and start != end:
                    changes[0 if start < first else floor(start) + 1 - first] += score.CROSSING
                    changes[-1 if end > last else ceil(end) - first] -= score.CROSSING
        return [
            crossed + (square * column + linear) * column + constant
            for column, crossed in zip(columns, accumulate(changes), strict=False)
        ]

    def _crowded(self, column: int, row: int) -> bool:
        reach = (_NEAREST - 1) // self._sketch.pitch
        return any((x, row) in self._cells for x in range(column - reach, column + reach + 1))

    def _looks(self, column: int, row: int) -> int:
        if not self._small:
            return 0
        xs, ys = self._sketch.columns, self._sketch.rows
        own = {score.slope(xs[other] - column, ys[other] - row) for other in self._neighbours}
        # Alone, a node is unmatched; on the axis it is matched; opposite another it matches both.
        unmatched = 1 if column == 0 else 0 if (-column, row) in self._cells else 2
        return score.SLOPE * len(own - self._slopes.keys()) + score.LOPSIDED * unmatched

    def _faults(self, column: int, row: int) -> int:
        sketch, pitch, rise = self._sketch, self._sketch.pitch, self._sketch.rise
        point = column * pitch, row * rise
        count = 0
        for other in self._neighbours:
            end = sketch.columns[other] * pitch, sketch.rows[other] * rise
            count += len(grazed(point, end, self._points))
        for ax, ay, bx, by in self._edges:
            if ay <= row <= by and (ax <= column <= bx or bx <= column <= ax):
                count += len(grazed((ax * pitch, ay * rise), (bx * pitch, by * rise), [point]))
        return self._graze * count + score.GRAZE * self._crowded(column, row)

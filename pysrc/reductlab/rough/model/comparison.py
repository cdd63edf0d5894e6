"""All seven methods on one table, with what each costs when it is carried out as written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from time import perf_counter

from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import difference
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.matrix import (
    Matrix,
    graded_matrix,
    method_matrix,
    reduced_matrix,
    stored_cells,
)
from reductlab.rough.model.methods import METHODS, Core, Cores
from reductlab.rough.model.regions import positive_region

_TIMED_PAIRS = 2_000
_TIMED_VALUES = 200_000
_ROUNDS = 3
_ENOUGH_SECONDS = 0.02
_CLOCK_SECONDS = 0.003  # a browser's clock may tick only once a millisecond


@dataclass(frozen=True)
class Comparison:
    """One method's answer and cost. `seconds` is scaled up from a sample when `estimated`."""

    result: Core
    cells: int
    seconds: float
    estimated: bool


def compare(cores: Cores) -> Search[list[Comparison]]:
    data = cores.data
    stops_early = yield from cores.graded_stops_early()
    rows = []
    for done, method in enumerate(METHODS):
        result = yield from cores.core(method)
        yield Progress("rough.progress.methods", done, len(METHODS))
        cells = stored_cells(data, method, stops_early)
        if method == "positive-region":
            seconds, estimated = _time_definition(data)
        elif method == "graded":
            # Its matrices fill every pair that they hold, so one of them stands for all.
            sample = reduced_matrix(data) if stops_early else graded_matrix(data, 0)
            seconds, estimated = _time_pairs(sample, cells)
        else:
            matrix = method_matrix(data, method)
            seconds, estimated = _time_pairs(matrix, matrix.size)
        rows.append(Comparison(result, cells, seconds, estimated))
    return rows


def _time_definition(data: CodedTable) -> tuple[float, bool]:
    """One positive region for each attribute that is dropped."""
    width = len(data.attributes)
    count = max(1, min(width, _TIMED_VALUES // (len(data.rows) * width)))
    sets = [data.attributes.all ^ 1 << attribute for attribute in range(count)]
    seconds = _clock(lambda: [positive_region(data, using) for using in sets])
    return seconds * width / len(sets), len(sets) < width


def _time_pairs(matrix: Matrix, count: int) -> tuple[float, bool]:
    """Looking at `count` pairs of the matrix, and filling those that the method fills."""
    if not count:
        return 0.0, False
    pairs: Sequence[tuple[int, int]]
    if count == matrix.size <= _TIMED_PAIRS:
        pairs = [(matrix.rows[row], matrix.columns[column]) for row, column in matrix.positions()]
    else:
        pick, size = Random(0).choices, min(count, _TIMED_PAIRS)
        pairs = list(zip(pick(matrix.rows, k=size), pick(matrix.columns, k=size), strict=True))
    rows, fate = matrix.data.rows, matrix.fate
    seconds = _clock(
        lambda: [difference(rows[x], rows[y]) for x, y in pairs if fate(x, y) == "filled"]
    )
    return seconds * count / len(pairs), len(pairs) < count


def _clock(work: Callable[[], object]) -> float:
    """The best of a few rounds, since other programs only ever add time."""
    rounds: list[float] = []
    while len(rounds) < _ROUNDS and sum(rounds) < _ENOUGH_SECONDS:
        start, runs = perf_counter(), 0
        while (elapsed := perf_counter() - start) < _CLOCK_SECONDS or not runs:
            work()
            runs += 1
        rounds.append(elapsed / runs)
    return min(rounds)

"""Clauses for a long table, in time linear in its rows ("dualise and advance").

The known clauses are all there are when each of their minimal hitting sets is sufficient. One that
is not leaves pairs of rows together, and their cells are new clauses.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import count, islice
from operator import and_

from reductlab.core import limits
from reductlab.core.absorption import minimal_sets
from reductlab.core.bits import Bits, full, members, pick, transpose, union
from reductlab.core.hitting import minimal_hitting_sets
from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import difference, projection
from reductlab.rough.model.separation import LabelledRows, Mixed

_ROWS_PER_GUESS = 1_000
_SAMPLED_PAIRS = 5_000
_THINNING = 8


def guess_and_test(problem: LabelledRows, core: Bits) -> Search[tuple[list[Bits], bool]]:
    """Clauses, and whether they are all. It gives up once comparing rows would cost less."""
    clauses = [1 << attribute for attribute in members(core)]
    tester = _Tester(problem, core)
    while True:
        budget = 1 + len(problem.rows) * len(clauses) // _ROWS_PER_GUESS
        guesses = yield from minimal_hitting_sets(clauses, min(budget, limits.REDUCTS))
        problem.effort += len(guesses.sets) * problem.width
        cells = yield from tester.counter_examples(guesses.sets)
        if not cells:
            return clauses, guesses.complete
        clauses = minimal_sets([*clauses, *cells])


class _Tester:
    """Tests many sets at once: those that share attributes share the splitting by them."""

    def __init__(self, problem: LabelledRows, core: Bits) -> None:
        self._problem = problem
        self._start = core, problem.mixed(core)
        self._values = [len(set(column)) for column in zip(*problem.rows, strict=True)]
        self._sufficient: set[Bits] = set()
        self._tests = count()

    def counter_examples(self, guesses: Sequence[Bits]) -> Search[list[Bits]]:
        """Cells that some of the guesses miss: none, if all are sufficient."""
        problem, rows = self._problem, self._problem.rows
        cells: list[Bits] = []
        stack = [([each for each in guesses if each not in self._sufficient], *self._start)]
        while stack and len(cells) < _SAMPLED_PAIRS:
            yield Progress("rough.progress.tested", next(self._tests))
            waiting, used, mixed = stack.pop()
            if not mixed or not waiting:
                self._sufficient.update(waiting)
            elif waiting == [used]:
                pairs = islice(problem.pairs(mixed), _SAMPLED_PAIRS)
                cells += [difference(rows[x], rows[y]) for x, y in pairs]
            else:
                chosen = self._alike(waiting, used, mixed)
                alike = list(pick(waiting, chosen))
                shared = reduce(and_, alike)
                stack.append((list(pick(waiting, full(len(waiting)) ^ chosen)), used, mixed))
                stack.append((alike, shared, problem.split(mixed, projection(shared ^ used))))
        return cells

    def _alike(self, waiting: Sequence[Bits], used: Bits, mixed: Mixed) -> Bits:
        """The positions of many sets that share enough attributes to part most of the rows."""
        holders = transpose(waiting, self._problem.width)
        unused = members(union(waiting) ^ used)
        chosen, parts = full(len(waiting)), 1
        enough = _THINNING * len(mixed) / len(set(mixed.leaders))
        while parts < enough and chosen.bit_count() > 1:
            commonest = max([((holders[a] & chosen).bit_count(), a) for a in unused])[1]
            unused.remove(commonest)
            chosen &= holders[commonest]
            parts *= self._values[commonest]
        return chosen

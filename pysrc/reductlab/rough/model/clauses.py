"""The minimal cells of the discernibility matrix, found without building the matrix."""

from array import array
from collections.abc import Iterable
from operator import getitem

from reductlab.core.absorption import absorption_effort, find_minimal_sets
from reductlab.core.bits import Bits, full, members, pick
from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import Group, Row, grouped
from reductlab.rough.model.guessing import guess_and_test
from reductlab.rough.model.index import ValueIndex
from reductlab.rough.model.separation import LONG_TABLE, LabelledRows
from reductlab.rough.model.sieve import Sieve

_SMALL_GROUP = 12
_WAITING = 50_000
_DIGITS = bytes.maketrans(b"\0\x80", b"01")


def minimal_cells(problem: LabelledRows, core: Bits) -> Search[list[Bits]]:
    """The clauses of the discernibility function after absorption."""
    clauses = [1 << attribute for attribute in members(core)]
    mixed = problem.mixed(core)  # every other pair differs on a core attribute
    if not mixed:
        return clauses
    if len(mixed) > LONG_TABLE:
        clauses, finished = yield from guess_and_test(problem, core)
        if finished:
            return clauses
    known = _Known(clauses, problem, core)
    for group in grouped(mixed.rows, mixed.leaders).values():
        yield Progress("rough.progress.clauses", len(known.clauses))
        if len(group) > _SMALL_GROUP:
            yield from _strike_out(problem, group, known)
        else:
            yield from known.add(
                known.pack(problem.rows[x]) ^ known.pack(problem.rows[y])
                for position, x in enumerate(group)
                for y in group[:position]
                if problem.labels[x] != problem.labels[y]
            )
    yield from known.absorb()
    return known.clauses


def _strike_out(problem: LabelledRows, group: Group, known: "_Known") -> Search[None]:
    """Compare each row with the earlier rows of other labels whose cells may be new."""
    group = sorted(group, key=problem.labels.__getitem__)
    rows = [problem.rows[x] for x in group]
    packed = list(map(known.pack, rows))
    columns = [ValueIndex(column).lookup() for column in zip(*rows, strict=True)]
    earlier = 0
    for position in range(1, len(group)):
        if problem.labels[group[position]] != problem.labels[group[position - 1]]:
            earlier = position
        if not earlier:
            continue
        yield Progress("rough.progress.rows", position, len(group))
        agreeing = list(map(getitem, columns, rows[position]))
        if left := known.sieve.left(earlier, agreeing):
            yield from known.add(map(packed[position].__xor__, pick(packed, left)))


class _Known:
    """The clauses so far, and cells that wait to be absorbed.

    A row is packed into one integer, a field for each attribute. The fields in which two rows
    differ carry into their top bit when `_fill` is added to the rows' exclusive or.
    """

    def __init__(self, clauses: list[Bits], problem: LabelledRows, core: Bits) -> None:
        self._problem = problem
        self._code = "B" if max(map(max, problem.rows)) < 128 else "I"
        self._size = array(self._code).itemsize
        self._length = self._size * problem.width
        self._top = 8 * self._size - 1
        self._fill = self.pack((full(self._top),) * problem.width)
        self._tops = self.pack((1 << self._top,) * problem.width)
        self._waiting: set[int] = set()
        self._waited = 0
        self.clauses = clauses
        self.sieve = Sieve(problem, core)
        self.sieve.learn(clauses)

    def pack(self, row: Row) -> int:
        return int.from_bytes(array(self._code, row), "little")

    def add(self, exclusive_ors: Iterable[int]) -> Search[None]:
        fill, tops = self._fill, self._tops
        cells = [(each + fill) & tops for each in exclusive_ors]
        self._problem.effort += len(cells)
        self._waiting.update(cells)
        self._waited += len(cells)
        # Absorbing often pays only while it brings clauses that are short enough to strike with.
        if self._waited > 4 * len(self.clauses) + (
            0 if self.sieve.strikes else min(_WAITING, 60 * len(self.clauses))
        ):
            yield from self.absorb()

    def absorb(self) -> Search[None]:
        length, size = self._length, self._size
        cells = [int(each.to_bytes(length)[::size].translate(_DIGITS), 2) for each in self._waiting]
        count = len(self.clauses) + len(cells)
        self._problem.effort += absorption_effort(count, self._problem.width)
        self.clauses = yield from find_minimal_sets([*self.clauses, *cells])
        self.sieve.learn(self.clauses)
        self._waiting.clear()
        self._waited = 0

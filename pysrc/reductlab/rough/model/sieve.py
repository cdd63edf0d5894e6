"""Which rows need not be compared with a given one, since a known clause absorbs their cell."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import comb

from reductlab.core.bits import Bits, full, members, pick, transpose
from reductlab.rough.model.separation import LabelledRows

_CELLS_PER_STRIKE = 6
_LONGEST_STRIKE = 24
_COUNTING_STEPS_PER_CELL = 2
_EFFORT_PER_SET_TRIED = 2
_MOST_SETS_TRIED = 400_000
_CLAUSES_PER_STEP = 20_000


class Sieve:
    """For rows that agree on the core. Such a row is left out for either of two reasons.

    It differs from the given row on a whole clause, which strikes it out. Or the two agree on so
    few attributes that every set of that size misses a clause.
    """

    def __init__(self, problem: LabelledRows, core: Bits) -> None:
        self._problem = problem
        self._free = full(problem.width) ^ core
        self._too_few = 0
        """No set of so many attributes beside the core meets the known clauses."""
        self._counts = False
        self.strikes: list[tuple[int, Sequence[int]]] = []

    def learn(self, clauses: Sequence[Bits]) -> None:
        """Take the clauses so far, shortest first."""
        clauses = [clause for clause in clauses if clause & self._free]
        short = (clause for clause in clauses if clause.bit_count() <= _LONGEST_STRIKE)
        most = len(self._problem.rows) // _CELLS_PER_STRIKE
        self.strikes = list(map(_listed, islice(short, most)))
        # Short clauses strike rows out for less than it costs to count agreements.
        usual = clauses[len(clauses) // 2].bit_count() if clauses else 0
        self._counts = 2 * usual > self._free.bit_count()
        if self._counts and self._worth_trying(self._too_few + 1, len(clauses)):
            lackers = transpose([self._free ^ clause for clause in clauses], self._problem.width)
            lackers = list(pick(lackers, self._free))
            while self._worth_trying(size := self._too_few + 1, len(clauses)):
                if not _always_overlap(lackers, size, full(len(clauses))):
                    break
                self._too_few = size

    def _worth_trying(self, size: int, clauses: int) -> bool:
        most = min(self._problem.effort // _EFFORT_PER_SET_TRIED, _MOST_SETS_TRIED)
        sets = comb(self._free.bit_count(), size)
        return 0 < sets * (1 + clauses // _CLAUSES_PER_STEP) <= most

    def left(self, count: int, agreeing: Sequence[Bits]) -> Bits:
        """Those of the first `count` rows whose cell may be new, given each attribute's granule."""
        rows, most = full(count), count // _CELLS_PER_STRIKE
        steps = self._too_few * self._free.bit_count()
        if self._counts and 0 < steps < _COUNTING_STEPS_PER_CELL * count:
            rows &= _in_more_than(self._too_few, pick(agreeing, self._free))
            most = rows.bit_count() // _CELLS_PER_STRIKE
        strikes = self.strikes[:most]
        self._problem.effort += len(strikes)
        for rank, (first, others) in enumerate(strikes):
            escaping = agreeing[first]
            for attribute in others:
                escaping |= agreeing[attribute]
            if not (rows := rows & escaping):
                # Neighbouring rows are alike, so the next one tries this clause first.
                self.strikes.insert(0, self.strikes.pop(rank))
                return 0
        return rows


@lru_cache(maxsize=4_096)  # most clauses outlast many absorptions
def _listed(clause: Bits) -> tuple[int, Sequence[int]]:
    first, *others = members(clause)
    return first, others


def _always_overlap(sets: Sequence[Bits], size: int, within: Bits) -> bool:
    """Whether every choice of so many of the sets has a member in common."""
    if size == 1:
        return all(map(within.__and__, sets))
    firsts = range(len(sets) - size + 1)
    return all(_always_overlap(sets[i + 1 :], size - 1, within & sets[i]) for i in firsts)


def _in_more_than(count: int, sets: Sequence[Bits]) -> Bits:
    """The members of more than `count` of the sets."""
    more_than = [0] * (count + 1)
    for each in sets:
        for times in range(count, 0, -1):
            more_than[times] |= more_than[times - 1] & each
        more_than[0] |= each
    return more_than[count]

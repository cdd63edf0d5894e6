"""Minimal hitting sets: the engine behind every list of reducts.

A clause is a set of attributes of which at least one must be kept. The sets are grown one by one,
unless reading them off the `Border` is less work.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice, product
from typing import NamedTuple

from reductlab.core.absorption import find_minimal_sets
from reductlab.core.arguments import whole_number
from reductlab.core.bits import Bits, in_table_order, members, union
from reductlab.core.border import MOST_HEADS, Border
from reductlab.core.errors import InputError
from reductlab.core.mmcs import NODES_PER_TICK, grow
from reductlab.core.search import Search

_HEADS_PER_NODE = 4
_CLAUSES_PER_HEAD = 1_000
_UNLIMITED = 2**30  # more than memory holds, and still an index in a 32-bit browser


class Listing(NamedTuple):
    sets: list[Bits]
    complete: bool
    """False when the limit stopped the search with more still to find."""


def forced(clauses: Iterable[Bits]) -> Bits:
    """The elements of every hitting set: those that stand alone in a clause."""
    return union([clause for clause in clauses if clause.bit_count() == 1])


def check_limit(limit: int | None) -> int:
    """The limit as a number. None is no limit."""
    if limit is None:
        return _UNLIMITED
    if (limit := whole_number("limit", limit)) < 1:
        raise InputError("common.limit_too_small", limit=limit)
    return min(limit, _UNLIMITED)


def minimal_hitting_sets(
    clauses: Collection[Bits], limit: int | None, absorbed: bool = False
) -> Search[Listing]:
    """At most `limit` minimal sets that meet every clause, in table order.

    `absorbed` promises that the clauses are as `minimal_sets` gives them.
    """
    limit = check_limit(limit)
    core = forced(clauses)
    unmet = [clause for clause in clauses if not clause & core]
    if not unmet:
        return Listing([core], complete=True)
    if sum(unmet) == union(unmet):  # no two clauses overlap, so any one element of each will do
        picks = product(*[[1 << index for index in members(clause)] for clause in unmet])
        found = [sum(pick, core) for pick in islice(picks, limit + 1)]
    else:
        minimal = unmet if absorbed else (yield from find_minimal_sets(unmet))
        found = yield from _search(core, minimal, limit + 1)
    return Listing(in_table_order(found[:limit]), complete=len(found) <= limit)


def _search(start: Bits, clauses: Sequence[Bits], enough: int) -> Search[list[Bits]]:
    """The cost of the border is known, and that of growing is not. So growing gets a trial."""
    found: list[Bits] = []
    border = None
    # With more clauses a node costs more, and there are likely to be more nodes.
    heads_per_tick = NODES_PER_TICK * (_HEADS_PER_NODE + len(clauses) // _CLAUSES_PER_HEAD)
    for tick, progress in enumerate(grow(start, clauses, found)):
        if len(found) >= enough:
            break
        yield progress
        if tick:
            border = border or Border(clauses)
            if border.size <= min(enough, tick * heads_per_tick, MOST_HEADS):
                return (yield from border.find_sets(start, enough))
    return found

"""Minimal hitting sets: the engine behind every list of reducts.

A clause is a set of attributes of which at least one must be kept. The sets are grown one by one,
unless reading them off the `Border` is less work.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby, islice, product
from typing import NamedTuple

from reductlab.core.arguments import whole_number
from reductlab.core.bits import Bits, full, in_each, in_table_order, members, transpose, union
from reductlab.core.border import MOST_HEADS, Border
from reductlab.core.errors import InputError
from reductlab.core.mmcs import NODES_PER_TICK, grow
from reductlab.core.search import Progress, Search, finish

_HEADS_PER_NODE = 4
_CLAUSES_PER_HEAD = 1_000
_SETS_PER_TICK = 256
_FEW_LACKING = 24
_LONG_SETS_PER_TICK = 2_048
_UNLIMITED = 2**30  # more than memory holds, and still an index in a 32-bit browser


class Listing(NamedTuple):
    sets: list[Bits]
    complete: bool
    """False when the limit stopped the search with more still to find."""


def minimal_sets(sets: Iterable[Bits]) -> list[Bits]:
    """Absorption: the sets that contain no other, smallest first."""
    return finish(find_minimal_sets(sets))


def find_minimal_sets(sets: Iterable[Bits]) -> Search[list[Bits]]:
    ordered = sorted(set(sets), key=int.bit_count)
    elements = union(ordered)
    if len(ordered) > _SETS_PER_TICK:
        usual = ordered[len(ordered) // 2].bit_count()
        if elements.bit_count() - usual < min(usual, _FEW_LACKING):
            return _keep_those_without_subsets(ordered, elements)
    return _strike_out_supersets(ordered[::-1], elements)


def _strike_out_supersets(ordered: Sequence[Bits], elements: Bits) -> Search[list[Bits]]:
    """A step for each element of a kept set. The largest sets come first.

    The smallest set is the highest bit, so those left to compare are an ever shorter integer.
    """
    holders = transpose(ordered, elements.bit_length())
    first_of_size = {ordered[index].bit_count(): index for index in reversed(range(len(ordered)))}
    kept = []
    remaining = full(len(ordered))
    while remaining:
        index = remaining.bit_length() - 1
        remaining ^= 1 << index
        kept.append(small := ordered[index])
        larger = remaining & (1 << first_of_size[small.bit_count()]) - 1
        remaining ^= in_each(larger, holders, small)
        if not len(kept) % _SETS_PER_TICK:
            yield Progress("common.progress.absorbing", len(ordered) - index, len(ordered))
    return kept


def _keep_those_without_subsets(ordered: Sequence[Bits], elements: Bits) -> Search[list[Bits]]:
    """A step for each element that a set lacks, which suits long sets. The smallest come first."""
    kept: list[Bits] = []
    lackers = [0] * elements.bit_length()
    done = 0
    for _, same_size in groupby(ordered, int.bit_count):
        smaller, count = full(len(kept)), len(kept)
        while batch := list(islice(same_size, _LONG_SETS_PER_TICK)):
            yield Progress("common.progress.absorbing", done, len(ordered))
            done += len(batch)
            kept += [large for large in batch if not in_each(smaller, lackers, elements ^ large)]
        if done < len(ordered) and len(kept) > count:
            new = transpose([elements ^ each for each in kept[count:]], len(lackers))
            lackers = [old | more << count for old, more in zip(lackers, new, strict=True)]
    return kept


def absorption_effort(count: int, width: int) -> int:
    """What `minimal_sets` costs for so many sets, in units of handling one row of a table."""
    return count * (4 + width // 6 + count // 2_000)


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

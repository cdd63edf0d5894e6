"""Minimal hitting sets, grown one element at a time: MMCS, by Murakami and Uno (2014).

Each chosen element must keep a clause to itself, or the set could do without it.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reductlab.core.bits import Bits, full, pick, transpose, union
from reductlab.core.search import Progress, Search

NODES_PER_TICK = 1024
_CLAUSES_COMPARED = 12
_DEEP = 8
_FAR_FROM_DONE = 64
# Narrowing may handle so many times the clauses at first, and then so many clauses in each tick.
_NARROWED_AT_FIRST = 8
_NARROWED_PER_TICK = 2_000


class _Scope(NamedTuple):
    """The clauses that matter in a part of the search. The smallest open one is the highest bit."""

    clauses: Sequence[Bits]
    misses: list[Bits]
    """For each element, the positions of the clauses that lack it."""
    runs: Sequence[Bits] = ()
    """The own clauses of the elements chosen before: for each, a run of bits under a free one."""
    filled: Bits = 0
    carries: Bits = 0
    """Adding `filled` to some clauses carries into the free bit of each run that has one."""


def grow(start: Bits, clauses: Sequence[Bits], found: list[Bits]) -> Search[None]:
    """Add to `found` each minimal hitting set, joined to `start`. Short clauses come first."""
    clauses, elements = clauses[::-1], union(clauses)
    scope = _Scope(clauses, _misses(clauses, elements))
    stack: list[tuple[Bits, Bits, Bits, list[Bits], Bits, _Scope]]
    stack = [(start, elements, full(len(clauses)), [], 0, scope)]
    allowance = _NARROWED_AT_FIRST * len(clauses)
    while stack:
        yield Progress("common.progress.sets", len(found))
        allowance += _NARROWED_PER_TICK
        for _ in range(NODES_PER_TICK):
            if not stack:
                break
            chosen, allowed, unmet, own_clauses, packed, scope = stack.pop()
            if len(own_clauses) >= _DEEP and allowance > 0 and unmet.bit_count() >= _FAR_FROM_DONE:
                allowance -= len(scope.clauses)
                own_clauses += [run & packed for run in scope.runs]
                scope, unmet = _narrowed(scope.clauses, allowed, unmet, own_clauses)
                own_clauses, packed = [], scope.filled
            clauses, misses, _, filled, carries = scope
            choices, last = _fewest_choices(clauses, unmet, allowed)
            allowed ^= choices
            while choices:
                # Last elements go first: then none of them is allowed beside a sibling.
                index = (choices & last or choices).bit_length() - 1
                element = 1 << index
                choices ^= element
                missed = misses[index]
                if (still_packed := packed & missed) + filled & carries != carries:
                    continue
                still_own = []
                for own in own_clauses:
                    if not (own := own & missed):
                        break
                    still_own.append(own)
                else:
                    grown = chosen | element
                    if element & last or not (still_unmet := unmet & missed):
                        found.append(grown)
                        continue
                    if allowed:
                        still_own.append(unmet ^ still_unmet)
                        stack.append((grown, allowed, still_unmet, still_own, still_packed, scope))
                    allowed |= element


def _misses(clauses: Sequence[Bits], elements: Bits) -> list[Bits]:
    everything = full(len(clauses))
    return [everything ^ hit for hit in transpose(clauses, elements.bit_length())]


def _narrowed(
    clauses: Sequence[Bits], allowed: Bits, unmet: Bits, own_clauses: Iterable[Bits]
) -> tuple[_Scope, Bits]:
    """A scope without the clauses that are met twice, and the unmet ones in it.

    Its integers are short, and one addition tests all the elements that were chosen before.
    """
    kept: list[Bits] = []
    runs = []
    for own in own_clauses:
        cuts = {clause & allowed for clause in pick(clauses, own)}
        if 0 not in cuts:  # or else it keeps that clause whatever is chosen
            runs.append(full(len(cuts)) << len(kept))
            kept += [*cuts, 0]
    packed, filled = len(kept), union(runs)
    kept += sorted({clause & allowed for clause in pick(clauses, unmet)}, key=int.bit_count)[::-1]
    scope = _Scope(kept, _misses(kept, allowed), runs, filled, full(packed) ^ filled)
    return scope, full(len(kept)) ^ full(packed)


def _fewest_choices(clauses: Sequence[Bits], unmet: Bits, allowed: Bits) -> tuple[Bits, Bits]:
    """The allowed part of a short unmet clause, and elements that are seen to meet all of them.

    Looking at every unmet clause costs more than it saves.
    """
    best, fewest, common = allowed, allowed.bit_count(), allowed
    for _ in range(_CLAUSES_COMPARED):
        index = unmet.bit_length() - 1
        choices = clauses[index] & allowed
        common &= choices
        if (count := choices.bit_count()) < fewest:
            best, fewest = choices, count
        unmet ^= 1 << index
        if fewest <= 1 or not unmet:
            break
    return best, 0 if unmet else common

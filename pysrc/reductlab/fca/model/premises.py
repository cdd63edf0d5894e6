"""The shortest reasons for being in a set of objects: minimal generators, and minimal premises."""

from collections.abc import Iterator

from reductlab.core.absorption import find_minimal_sets
from reductlab.core.bits import Bits, full, members, pick, transpose
from reductlab.core.hitting import Listing, minimal_hitting_sets
from reductlab.core.search import Search
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.pacing import searching

_NODES_PER_TICK = 256


def search_generators(incidence: Incidence, extent: Bits, limit: int | None) -> Search[Listing]:
    """min(X): the minimal C with C* = X. There are none unless X is an extent."""
    if not incidence.is_extent(extent):
        return Listing([], complete=True)
    return (yield from minimal_hitting_sets(incidence.clauses(extent), limit))


def frequent_generators(incidence: Incidence, support: int) -> Iterator[tuple[Bits, Bits]]:
    """min(X) for all extents with so many objects: each generator and its X, in lectic order.

    Every subset of such a set is one too, with more objects, and has been met before it.
    """
    sizes = {0: incidence.object_count}
    singles = [(1 << index, column) for index, column in enumerate(incidence.columns)]
    stack: list[tuple[Bits, Bits, tuple[Bits, ...], list[tuple[Bits, Bits]], int]]
    stack = [(0, incidence.all_objects, (), singles, 0)] if support <= sizes[0] else []
    while stack:
        chosen, extent, elements, siblings, start = stack.pop()
        yield chosen, extent
        if not extent:
            continue
        size, children = sizes[chosen], []
        for added, objects in siblings[start:]:
            if support <= (left := (cut := extent & objects).bit_count()) < size:
                grown = chosen | added
                for element in elements:
                    if sizes.get(grown ^ element, 0) <= left:
                        break
                else:
                    if left:  # a set with no object is in no larger generator
                        sizes[grown] = left
                        children.append((added, cut))
                    stack.append((grown, cut, (*elements, added), children, len(children)))


def minimal_premises(incidence: Incidence, target: Bits, limit: int) -> Search[Listing]:
    """The minimal P with ∅ ≠ P* ⊆ Y, where Y is the target.

    P must hold an attribute that each outsider lacks, so it is a minimal hitting set.
    Most such sets describe no object at all. The search is that of `mmcs`, except that it
    offers only attributes that leave an object, which is what keeps it short.
    """
    columns = incidence.columns
    outsiders = pick(incidence.rows, incidence.all_objects & ~target)
    if not target or not outsiders:
        return Listing([0] if target else [], complete=True)
    lacking = (incidence.all_attributes ^ row for row in outsiders)
    clauses = (yield from find_minimal_sets(lacking))[::-1]
    everyone = full(len(clauses))
    misses = [everyone ^ hit for hit in transpose(clauses, len(columns))]
    found: list[Bits] = []
    stack: list[tuple[Bits, Bits, Bits, Bits, list[Bits]]]
    stack = [(0, target, incidence.all_attributes, everyone, [])]
    nodes = 0
    while stack and len(found) <= limit:
        if not nodes % _NODES_PER_TICK:
            yield searching(len(found), nodes)
        nodes += 1
        chosen, extent, allowed, unmet, own_clauses = stack.pop()
        if extent.bit_count() == 1:
            allowed &= incidence.rows[extent.bit_length() - 1]
        choices = clauses[unmet.bit_length() - 1] & allowed
        allowed ^= choices
        for attribute in members(choices):
            if not (narrowed := extent & columns[attribute]):
                continue
            missed, bit = misses[attribute], 1 << attribute
            still_own = [own & missed for own in own_clauses]
            if not all(still_own):
                continue
            if still_unmet := unmet & missed:
                still_own.append(unmet ^ still_unmet)
                stack.append((chosen | bit, narrowed, allowed, still_unmet, still_own))
                allowed |= bit
            else:
                found.append(chosen | bit)
    return Listing(found[:limit], complete=len(found) <= limit)

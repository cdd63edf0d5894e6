"""What each kind of reduct keeps: a family of extents."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import Literal, TypeAlias, get_args

from reductlab.core import limits
from reductlab.core.absorption import find_minimal_sets
from reductlab.core.bits import Bits, common
from reductlab.core.errors import InputError
from reductlab.core.search import Progress, Search, with_progress
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.lattice import search_extents, search_lattice
from reductlab.fca.model.pacing import search_each
from reductlab.fca.model.premises import minimal_premises

Keep: TypeAlias = Literal["decision", "rules", "granules", "lattice"]

KEEPS: tuple[Keep, ...] = get_args(Keep)
WITHOUT_DECISION: tuple[Keep, ...] = ("granules", "lattice")


def decision_extents(decisions: BaseContext) -> Search[list[Bits]]:
    """L_U(U, T, J)"""
    lattice = yield from search_lattice(decisions, limits.CONCEPTS)
    if not lattice.complete:
        raise InputError("fca.error.too_many_decision_concepts", limit=len(lattice))
    return (yield from search_extents(lattice))


def shared_extents(conditions: BaseContext, targets: Sequence[Bits]) -> Search[list[Bits]]:
    """V_A. The condition lattice is never built: each decision extent is tested on its own."""
    shared = []
    for done, extent in enumerate(targets):
        yield Progress("fca.progress.shared", done, len(targets))
        if conditions.incidence.is_extent(extent):
            shared.append(extent)
    return shared


def unexplained(conditions: BaseContext, decisions: BaseContext) -> Bits | None:
    """A decision extent that is no condition extent. If there is one, a column is."""
    return next(filterfalse(conditions.incidence.is_extent, decisions.incidence.columns), None)


def irreducible_columns(incidence: Incidence) -> Search[list[Bits]]:
    """The columns that are not intersections of others, U being the empty one."""
    kept: list[Bits] = []
    for done, column in enumerate(sorted(incidence.columns, key=int.bit_count, reverse=True)):
        yield Progress("fca.progress.irreducible", done, len(incidence.columns))
        around = [larger for larger in kept if column & larger == column]
        if common([incidence.all_objects, *around]) != column:
            kept.append(column)
    return kept


def granules(incidence: Incidence) -> Search[list[Bits]]:
    """The object extents g**, which granular reducts keep."""
    rows = incidence.distinct_rows
    if len(rows) > (most := limits.LATTICE_BYTES // incidence.object_count):
        raise InputError("keep.error.too_many_granules", count=len(rows), limit=most)
    return (yield from search_each("keep.progress.granules", incidence.extent, rows))


def largest_inside(incidence: Incidence, target: Bits) -> Search[list[Bits]]:
    """The maximal non-empty extents inside a set of objects."""
    if target and incidence.is_extent(target):
        return [target]
    # Columns that others can stand in for would multiply the premises and add no extent.
    needed = Incidence((yield from irreducible_columns(incidence)), incidence.object_count)
    premises = yield from minimal_premises(needed, target, limits.CONCEPTS)
    if not premises.complete:
        raise InputError("keep.error.too_many_premises", limit=limits.CONCEPTS)
    intents = yield from search_each("keep.progress.rules", needed.attribute_closure, premises.sets)
    smallest = yield from find_minimal_sets(intents)
    return (yield from search_each("fca.progress.intents", needed.extent, smallest))


def rule_extents(incidence: Incidence, targets: Sequence[Bits]) -> Search[list[Bits]]:
    """For each decision extent, the largest condition extents that imply it."""
    found: set[Bits] = set()
    for done, target in enumerate(targets):
        yield (progress := Progress("fca.progress.shared", done, len(targets)))
        found.update((yield from with_progress(progress, largest_inside(incidence, target))))
    return list(found)

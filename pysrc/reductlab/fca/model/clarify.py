"""Clarifying and reducing a context, by the arrow relations (Ganter and Wille)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Any, Generic, TypeVar

from reductlab.core.bits import Bits, from_flags, from_members, members, pick, transpose
from reductlab.core.names import Names, Universe
from reductlab.core.search import Progress, Search
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.incidence import Incidence

C = TypeVar("C", bound=BaseContext)

_ROWS_PER_TICK = 20_000
_WORTH_NARROWING = 2_000
"""For so many rows, it pays to make a smaller context in which to look them up."""


@dataclass(frozen=True)
class Side:
    """What reducing finds about the objects of a clarified context, or about its attributes.

    It is the `objects` or the `attributes` of `Arrows`.

    Examples:
        >>> from reductlab import Context, example
        >>> animals = Context(example("birds-mammals"))
        >>> attributes = animals.arrows().attributes
        >>> attributes.reducible, attributes.replaced_by(attributes.names.index("feathers"))
        (('feathers',), ('eggs', 'lungs'))
    """

    names: Sequence[str]
    merged: list[Names]
    """Groups that were equal. The first of each stands for the others."""
    incidence: Incidence
    """The members of this side are its rows."""
    arrows: list[Bits]
    """For each member: what it lacks, although all members with strictly more have it."""

    @cached_property
    def irreducible(self) -> Bits:
        """The members that have an arrow, as a bit set."""
        return from_flags(map(bool, self.arrows))

    @cached_property
    def arrows_by_partner(self) -> list[Bits]:
        """For each member of the other side, those of this side that have an arrow to it."""
        return transpose(self.arrows, len(self.incidence.columns))

    @property
    def reducible(self) -> Names:
        """The members that are intersections of others. These are the ones with no arrow."""
        return tuple(name for name, its in zip(self.names, self.arrows, strict=True) if not its)

    def replaced_by(self, index: int) -> Names:
        """Irreducible members whose intersection is this reducible one, none of them spare."""
        incidence, row = self.incidence, self.incidence.rows[index]
        larger = members(incidence.extent(row) & self.irreducible)
        chosen, meet = 0, incidence.all_attributes
        for other in sorted(larger, key=lambda other: incidence.rows[other].bit_count()):
            if meet & incidence.rows[other] != meet:
                chosen, meet = chosen | 1 << other, meet & incidence.rows[other]
        for other in members(chosen):
            if incidence.close_attributes(row, chosen ^ 1 << other) == row:
                chosen ^= 1 << other
        return pick(self.names, chosen)


@dataclass(frozen=True)
class Arrows(Generic[C]):
    """The arrow relations of a context, which say what can go without changing its lattice.

    Take an object g that lacks an attribute m. Then g ↙ m when every object with strictly more
    attributes than g has m, and g ↗ m when g has every attribute with strictly more objects
    than m. An object with no ↙ is reducible, and so is an attribute with no ↗.

    Attributes:
        clarified: The context with one of each group of equal rows, and of equal columns.
        objects: The objects that were `merged`, and those that are `reducible`.
        attributes: The same for the attributes.

    Examples:
        >>> from reductlab import Context
        >>> arrows = Context([["U", "a", "b", "c"], ["p", 1, 0, 1], ["q", 0, 1, 1]]).arrows()
        >>> arrows.down
        [('p', 'b'), ('q', 'a')]
        >>> arrows.up
        [('q', 'a'), ('p', 'b')]
        >>> arrows.reduced.attributes
        ('a', 'b')

    References:
        Ganter and Wille.
    """

    clarified: C
    objects: Side
    attributes: Side

    @property
    def down(self) -> list[tuple[str, str]]:
        """The pairs (g, m) with g ↙ m."""
        return list(down_arrows(self))

    @property
    def up(self) -> list[tuple[str, str]]:
        """The pairs (g, m) with g ↗ m."""
        return list(up_arrows(self))

    @cached_property
    def reduced(self) -> C:
        """The clarified context without its reducible objects and attributes."""
        return _restricted(self.clarified, self.objects.irreducible, self.attributes.irreducible)


def search_arrows(context: C) -> Search[Arrows[C]]:
    whole = context.incidence
    attributes, same_attributes = yield from _distinct(context.attributes.names, whole.columns)
    objects, same_objects = yield from _distinct(context.objects.names, whole.rows)
    clarified = _restricted(context, objects, attributes)
    incidence = clarified.incidence
    yield Progress("clarify.progress", 0, len(incidence.columns))
    dual = incidence.transposed()
    return Arrows(
        clarified,
        Side(clarified.objects.names, same_objects, incidence, (yield from _arrows(incidence))),
        Side(clarified.attributes.names, same_attributes, dual, (yield from _arrows(dual))),
    )


def _arrows(incidence: Incidence) -> Search[list[Bits]]:
    """For each row, what the larger rows around it all add. The rows must be distinct.

    A search among n rows takes time in proportion to n. But the rows around one have each of its
    attributes, so many rows that share an attribute are looked up among its holders alone.
    """
    width = len(incidence.columns)
    rare_first = sorted(range(width), key=lambda a: incidence.columns[a].bit_count())
    arrows: dict[Bits, Bits] = {}
    largest_first = sorted(incidence.rows, key=int.bit_count, reverse=True)
    stack = [(largest_first, largest_first, 0)]
    while stack:
        asked, candidates, start = stack.pop()
        among = Incidence(candidates, width).transposed()
        direct = []
        for place in range(start, width):
            if len(asked) < _WORTH_NARROWING:
                break
            sharing_out = Progress("fca.progress.sorting", len(candidates) - len(asked))
            yield Progress(
                "clarify.progress", len(arrows), incidence.object_count, part=sharing_out
            )
            bit = 1 << rare_first[place]
            holders, asked = [row for row in asked if row & bit], [r for r in asked if not r & bit]
            column = among.columns[rare_first[place]]
            if len(holders) >= _WORTH_NARROWING and 2 * column.bit_count() <= len(candidates):
                stack.append((holders, list(pick(candidates, column)), place + 1))
            else:
                direct += holders
        for row in direct + asked:
            yield Progress("clarify.progress", len(arrows), incidence.object_count)
            around = among.extent(row)
            larger = around ^ 1 << around.bit_length() - 1  # the last is the row itself
            arrows[row] = _shared_by(among, row, larger) ^ row
    return [arrows[row] for row in incidence.rows]


def _shared_by(incidence: Incidence, known: Bits, objects: Bits) -> Bits:
    """X*. In a wide context that is quicker row by row than attribute by attribute."""
    shared, rows = incidence.all_attributes, incidence.rows
    if len(rows) > len(incidence.columns):
        return incidence.close_attributes(known, objects)
    for row in pick(rows, objects):
        shared &= row
    return shared


def down_arrows(arrows: Arrows[Any]) -> Iterator[tuple[str, str]]:
    for g, its in zip(arrows.objects.names, arrows.objects.arrows, strict=True):
        yield from zip(repeat(g), pick(arrows.attributes.names, its))


def up_arrows(arrows: Arrows[Any]) -> Iterator[tuple[str, str]]:
    for m, its in zip(arrows.attributes.names, arrows.attributes.arrows, strict=True):
        yield from zip(pick(arrows.objects.names, its), repeat(m))


def _distinct(names: Sequence[str], sets: Sequence[Bits]) -> Search[tuple[Bits, list[Names]]]:
    """The first of each group of equal sets, and the groups of more than one."""
    groups: dict[Bits, list[int]] = {}
    for index, bits in enumerate(sets):
        if not index % _ROWS_PER_TICK:
            yield Progress("clarify.comparing", index, len(sets))
        groups.setdefault(bits, []).append(index)
    first = from_members(group[0] for group in groups.values())
    return first, [tuple(names[i] for i in group) for group in groups.values() if len(group) > 1]


def _restricted(context: C, objects: Bits, attributes: Bits) -> C:
    columns = transpose(pick(context.incidence.rows, objects), len(context.attributes))
    named = pick(list(zip(context.attributes.names, columns, strict=True)), attributes)
    universe = Universe(context.objects.decode(objects), "common.unknown_object")
    return context.from_columns(universe, dict(named))

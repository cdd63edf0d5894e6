"""The concept lattice L(U, A, I)."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from reductlab.bits import Bits, in_table_order
from reductlab.fca.closure_system import intersections, lower_covers
from reductlab.names import Names
from reductlab.search import Search, finish

if TYPE_CHECKING:
    from reductlab.fca.context import Context


class Concept(NamedTuple):
    extent: Names
    intent: Names


class Lattice:
    """The concepts, from the smallest extent to the largest.

    One that the limit cut short is not `complete`, and has no covers.
    """

    def __init__(self, context: "Context", extents: list[Bits], complete: bool) -> None:
        self.context = context
        self.complete = complete
        self._unordered = extents
        self._covers: list[tuple[int, int]] | None = None if complete else []

    def __len__(self) -> int:
        return len(self._unordered)

    def __iter__(self) -> Iterator[Concept]:
        return map(self._concept, self.extents)

    def __getitem__(self, index: int) -> Concept:
        return self._concept(self.extents[index])

    @cached_property
    def extents(self) -> list[Bits]:
        return in_table_order(self._unordered)

    @cached_property
    def intents(self) -> list[Bits]:
        return [self.context.incidence.intent(extent) for extent in self.extents]

    @property
    def covers(self) -> list[tuple[int, int]]:
        """The edges of the Hasse diagram, as (lower, upper) positions."""
        return finish(self.search_covers())

    def search_covers(self) -> Search[list[tuple[int, int]]]:
        if self._covers is None:
            below = yield from lower_covers(self.extents, self.context.incidence.columns)
            above: list[list[int]] = [[] for _ in below]
            for upper, lowers in enumerate(below):
                for lower in lowers:
                    above[lower].append(upper)
            self._covers = [(low, upper) for low, uppers in enumerate(above) for upper in uppers]
        return self._covers

    def meet(self, *concepts: Concept) -> Concept:
        """The greatest concept below all of these."""
        attributes = (name for concept in concepts for name in concept.intent)
        return self._generated_by(self.context.extent(attributes))

    def join(self, *concepts: Concept) -> Concept:
        """The least concept above all of these."""
        return self._generated_by(name for concept in concepts for name in concept.extent)

    def _generated_by(self, objects: Iterable[str]) -> Concept:
        return self._concept(self.context.incidence.closure(self.context.objects.encode(objects)))

    def _concept(self, extent: Bits) -> Concept:
        context = self.context
        intent = context.incidence.intent(extent)
        return Concept(context.objects.decode(extent), context.attributes.decode(intent))

    def __repr__(self) -> str:
        return f"<Lattice: {len(self)}{'' if self.complete else '+'} concepts>"

    def _repr_svg_(self) -> str:
        from reductlab.diagrams import to_svg

        return to_svg(self)


def search_lattice(context: "Context", limit: int) -> Search[Lattice]:
    incidence = context.incidence
    found = yield from intersections(incidence.columns, incidence.all_objects, limit)
    return Lattice(context, found.sets, found.complete)

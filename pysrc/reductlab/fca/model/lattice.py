"""The concept lattice L(U, A, I)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits, in_table_order
from reductlab.core.display import ShownAsDiagram
from reductlab.core.errors import InputError
from reductlab.core.hitting import Listing, minimal_hitting_sets
from reductlab.core.lazy import LazySequence, ListLike
from reductlab.core.names import Names
from reductlab.core.search import Search, finish
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.closure_system import intersections, lower_covers
from reductlab.fca.model.incidence import Incidence

_WIDE = 4


class Concept(NamedTuple):
    """A formal concept (X, B): X* = B and B* = X.

    Attributes:
        extent: X, the objects that have all of B.
        intent: B, the attributes that all of X share.

    Examples:
        >>> from reductlab import Context, example
        >>> animals = Context(example("birds-mammals"))
        >>> animals.lattice()[1]
        Concept(extent=('owl',), intent=('flies', 'eggs', 'lungs', 'feathers'))

    References:
        Wille (1982); Definition 2 of Xie and Gao.
    """

    extent: Names
    intent: Names


class Lattice(ListLike[Concept], ShownAsDiagram):
    """The concept lattice L(U, A, I): all concepts, ordered by the inclusion of their extents.

    `Context.lattice` makes it. It is a sequence of `Concept`s, from the smallest extent to the
    largest, and a notebook shows it as a Hasse diagram.

    Attributes:
        context: The context whose concepts these are.
        complete: False if a limit cut the lattice short. It then has no covers.

    Examples:
        >>> from reductlab import Context
        >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
        >>> [concept.extent for concept in lattice]
        [(), ('p',), ('q',), ('p', 'q')]

    References:
        Wille (1982); Definition 2 of Xie and Gao.
    """

    def __init__(self, context: BaseContext, found: Listing, by_rows: bool = False) -> None:
        """`found` holds the extents, or with `by_rows` the intents."""
        self.context = context
        self.complete = found.complete
        self._found = found.sets
        self._by_rows = by_rows
        self._below: Sequence[Sequence[int]] | None = None

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Concept]:
        objects, attributes = self.context.objects.decode, self.context.attributes.decode
        return map(Concept, map(objects, self.extents), map(attributes, self.intents))

    @property
    def _listed(self) -> Sequence[Concept]:
        return LazySequence(self.extents, self._concept)

    @cached_property
    def extents(self) -> list[Bits]:
        """Each concept's extent as a bit set, in which bit i stands for object i.

        Examples:
            >>> from reductlab import Context
            >>> Context([["U", "a"], ["x", 1], ["y", 0]]).lattice().extents
            [1, 3]
        """
        return in_table_order(self._intent_of if self._by_rows else self._found)

    @cached_property
    def _intent_of(self) -> dict[Bits, Bits]:
        incidence = self.context.incidence
        turned = Incidence(incidence.rows, len(incidence.columns))
        return {turned.intent(intent): intent for intent in self._found}

    @cached_property
    def intents(self) -> list[Bits]:
        """Each concept's intent as a bit set, in which bit i stands for attribute i.

        Examples:
            >>> from reductlab import Context
            >>> Context([["U", "a"], ["x", 1], ["y", 0]]).lattice().intents
            [1, 0]
        """
        if self._by_rows:
            return [self._intent_of[extent] for extent in self.extents]
        incidence = self.context.incidence
        if not self.complete:
            return list(map(incidence.intent, self.extents))
        # A concept has the attributes whose column it is, and those of the concepts above it.
        own: dict[Bits, Bits] = {}
        for index, column in enumerate(incidence.columns):
            own[column] = own.get(column, 0) | 1 << index
        intents = [own.get(extent, 0) for extent in self.extents]
        below = finish(self._search_below())
        for upper in reversed(range(len(below))):
            for lower in below[upper]:
                intents[lower] |= intents[upper]
        return intents

    @cached_property
    def covers(self) -> list[tuple[int, int]]:
        """The edges of the Hasse diagram: the (lower, upper) positions with no concept between.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.covers
            [(0, 1), (0, 2), (1, 3), (2, 3)]

        References:
            They are found by Kauer and Krupka's incremental construction.
        """
        return [(lower, upper) for lower, uppers in enumerate(self.above) for upper in uppers]

    @cached_property
    def above(self) -> list[list[int]]:
        """For each concept, the positions of those just above it.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.above
            [[1, 2], [3], [3], []]
        """
        return _inverted(finish(self._search_below()))

    def _search_below(self) -> Search[Sequence[Sequence[int]]]:
        """For each concept, the positions of those just below it."""
        if not self.complete:
            return []
        incidence = self.context.incidence
        if self._below is None and self._by_rows:
            # The intents run the other way, and a smaller one lies above.
            turned = yield from lower_covers(self.intents[::-1], incidence.rows)
            last = len(turned) - 1
            self._below = _inverted([[last - up for up in uppers] for uppers in reversed(turned)])
        if self._below is None:
            self._below = yield from lower_covers(self.extents, incidence.columns)
        return self._below

    def minimal_generators(self, limit: int | None = limits.REDUCTS) -> list[list[Names]]:
        """min(X) for each concept (X, B) in turn: the minimal C ⊆ A with C* = X.

        Args:
            limit: The most generators that one concept may have.

        Raises:
            InputError: If a concept has more, or the lattice is not `complete`.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.minimal_generators()
            [[('a', 'b')], [('a',)], [('b',)], [()]]

        References:
            Step 2 of Xie and Gao's Algorithm 1, computed from Pfaltz and Taylor's faces.
        """
        if not self.complete:
            raise InputError("fca.lattice.cut_short", count=len(self))
        # C* = X when C ⊆ X* lies in no intent just above (Pfaltz and Taylor's faces).
        intents = self.intents
        generators = []
        for intent, uppers in zip(intents, self.above, strict=True):
            found = finish(minimal_hitting_sets([intent ^ intents[up] for up in uppers], limit))
            if not found.complete:
                raise InputError("fca.error.too_many_generators", limit=len(found.sets))
            generators.append(list(map(self.context.attributes.decode, found.sets)))
        return generators

    def meet(self, *concepts: Concept) -> Concept:
        """The greatest concept below all of these: (X₁ ∩ X₂, (B₁ ∪ B₂)**).

        Args:
            *concepts: Concepts of this lattice. The meet of none is the top.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.meet(lattice[1], lattice[2])
            Concept(extent=(), intent=('a', 'b'))
        """
        attributes = (name for concept in _concepts(concepts) for name in concept.intent)
        return self._generated_by(self.context.extent(attributes))

    def join(self, *concepts: Concept) -> Concept:
        """The least concept above all of these: ((X₁ ∪ X₂)**, B₁ ∩ B₂).

        Args:
            *concepts: Concepts of this lattice. The join of none is the bottom.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.join(lattice[1], lattice[2])
            Concept(extent=('p', 'q'), intent=())
        """
        return self._generated_by(
            name for concept in _concepts(concepts) for name in concept.extent
        )

    def _generated_by(self, objects: Iterable[str]) -> Concept:
        return self._concept(self.context.incidence.closure(self.context.objects.encode(objects)))

    def _concept(self, extent: Bits) -> Concept:
        context = self.context
        intent = context.incidence.intent(extent)
        return Concept(context.objects.decode(extent), context.attributes.decode(intent))

    def __repr__(self) -> str:
        return f"<Lattice: {len(self)}{'' if self.complete else '+'} concepts>"


def search_lattice(context: BaseContext, limit: int | None) -> Search[Lattice]:
    """Each generator costs a pass over the concepts, so a wide context is closed by its rows."""
    incidence = context.incidence
    if len(incidence.columns) > _WIDE * incidence.object_count:
        intents = yield from intersections(incidence.rows, incidence.all_attributes, limit)
        return Lattice(context, intents, by_rows=True)
    extents = yield from intersections(incidence.columns, incidence.all_objects, limit)
    return Lattice(context, extents)


def search_covers(lattice: Lattice) -> Search[list[tuple[int, int]]]:
    yield from lattice._search_below()
    return lattice.covers


def _concepts(given: Sequence[Concept]) -> Sequence[Concept]:
    for each in given:
        if not isinstance(each, Concept):
            raise InputError("fca.error.not_a_concept", value=repr(each))
    return given


def _inverted(neighbours: Sequence[Sequence[int]]) -> list[list[int]]:
    inverse: list[list[int]] = [[] for _ in neighbours]
    for position, others in enumerate(neighbours):
        for other in others:
            inverse[other].append(position)
    return inverse

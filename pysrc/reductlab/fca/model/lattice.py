"""The concept lattice L(U, A, I)."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits, union
from reductlab.core.display import ShownAsDiagram
from reductlab.core.errors import InputError
from reductlab.core.hitting import Listing, check_limit
from reductlab.core.lazy import LazySequence, ListLike
from reductlab.core.names import Names
from reductlab.core.search import Progress, Search, finish, with_progress
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.closure_system import Order, intersections, search_order
from reductlab.fca.model.derived import DerivedContext, LatticeKind, Pair, as_derived
from reductlab.fca.model.iceberg import Waterline, iceberg_extents, search_below
from reductlab.fca.model.pacing import search_each, search_table_order
from reductlab.fca.model.premises import frequent_generators
from reductlab.fca.model.stability import search_stability

_WIDE = 4
_PER_TICK = 10_000
_DERIVING = "fca.progress.intents"


class Concept(NamedTuple):
    """A formal concept (X, B): X* = B and B* = X.

    Attributes:
        extent: X, the objects that have all of B.
        intent: B, the attributes that all of X share. In a three-way lattice, one of the two is a
            `Pair`.

    Examples:
        >>> from reductlab import Context, example
        >>> animals = Context(example("birds-mammals"))
        >>> animals.lattice()[1]
        Concept(extent=('owl',), intent=('flies', 'eggs', 'lungs', 'feathers'))

    References:
        Wille (1982); Definition 2 of Xie and Gao.
    """

    extent: Names | Pair
    intent: Names | Pair


class Lattice(ListLike[Concept], ShownAsDiagram):
    """The concept lattice L(U, A, I): all concepts, ordered by the inclusion of their extents.

    `Context.lattice` makes it. It is a sequence of `Concept`s, from the smallest extent to the
    largest, and a notebook shows it as a Hasse diagram.

    Attributes:
        context: The context whose concepts these are. For another kind of lattice it is the
            derived context, to which `extents`, `intents` and `minimal_generators` refer.
        complete: False if a limit cut the lattice short. It then has no covers.

    Examples:
        >>> from reductlab import Context
        >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
        >>> [concept.extent for concept in lattice]
        [(), ('p',), ('q',), ('p', 'q')]

    References:
        Wille (1982); Definition 2 of Xie and Gao.
    """

    def __init__(self, context: BaseContext, found: Listing) -> None:
        self.context = context
        self.waterline = Waterline()
        self._derived = as_derived(context)
        self.complete = found.complete
        self._found = found.sets
        self._extents: list[Bits] | None = None
        self._order: Order | None = None

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Concept]:
        objects, attributes = self._derived.named_extent, self._derived.named_intent
        return map(Concept, map(objects, self.extents), map(attributes, self.intents))

    @property
    def _listed(self) -> Sequence[Concept]:
        return LazySequence(self.extents, self._concept)

    @property
    def extents(self) -> list[Bits]:
        """Each concept's extent as a bit set, in which bit i stands for object i.

        Examples:
            >>> from reductlab import Context
            >>> Context([["U", "a"], ["x", 1], ["y", 0]]).lattice().extents
            [1, 3]
        """
        return finish(self._search_extents())

    @property
    def intents(self) -> list[Bits]:
        """Each concept's intent as a bit set, in which bit i stands for attribute i.

        Examples:
            >>> from reductlab import Context
            >>> Context([["U", "a"], ["x", 1], ["y", 0]]).lattice().intents
            [1, 0]
        """
        return finish(self._search_order()).inside

    @cached_property
    def covers(self) -> list[tuple[int, int]]:
        """The edges of the Hasse diagram: the (lower, upper) positions with no concept between.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.covers
            [(0, 1), (0, 2), (1, 3), (2, 3)]
        """
        pairs = [(lower, upper) for upper, lowers in enumerate(self._below) for lower in lowers]
        pairs.sort(key=itemgetter(0))
        return pairs

    @cached_property
    def above(self) -> list[list[int]]:
        """For each concept, the positions of those just above it.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.above
            [[1, 2], [3], [3], []]
        """
        return finish(_inverted(self._below))

    @property
    def _below(self) -> Sequence[Sequence[int]]:
        return finish(self._search_order()).below if self.complete else []

    def _search_extents(self) -> Search[list[Bits]]:
        if self._extents is None:
            self._extents = yield from self._find_extents()
        return self._extents

    def _search_order(self) -> Search[Order]:
        """The intents and, if the lattice is complete, the covers."""
        if self._order is None:
            self._order = yield from self._find_order((yield from self._search_extents()))
        return self._order

    def _find_extents(self) -> Search[list[Bits]]:
        return search_table_order(self._found)

    def _find_order(self, extents: list[Bits]) -> Search[Order]:
        incidence = self.context.incidence
        if self.complete:
            return (yield from search_order(extents, incidence.columns))
        return Order([], (yield from search_each(_DERIVING, incidence.intent, extents)))

    def stabilities(self) -> list[float]:
        """For each concept, the share of its extent's subsets that have the same intent.

        It is exact for an extent of up to 32 objects. For a larger one, terms under 2⁻³² are
        left out.

        Examples:
            >>> from reductlab import Context
            >>> lattice = Context([["U", "a", "b"], ["p", 1, 0], ["q", 0, 1]]).lattice()
            >>> lattice.stabilities()
            [1.0, 0.5, 0.5, 0.25]

        References:
            Kuznetsov (2007).
        """
        return finish(search_stabilities(self))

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
            Step 2 of Xie and Gao's Algorithm 1.
        """
        if not self.complete:
            raise InputError("fca.lattice.cut_short", count=len(self))
        if self.waterline.stability:
            raise InputError("iceberg.no_generators")
        limit = check_limit(limit)
        found: dict[Bits, list[Bits]] = {extent: [] for extent in self.extents}
        for generator, extent in frequent_generators(
            self.context.incidence, self.waterline.support
        ):
            (minimal := found[extent]).append(generator)
            if len(minimal) > limit:
                raise InputError("fca.error.too_many_generators", limit=limit)
        # Among sets of one size, the table's order is the lectic one backwards.
        ordered = (sorted(each, key=int.bit_count, reverse=True)[::-1] for each in found.values())
        named = iter(self.context.attributes.decode_all(chain.from_iterable(ordered)))
        return [list(islice(named, len(minimal))) for minimal in found.values()]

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
        return self._bound(concepts, upward=False)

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
        return self._bound(concepts, upward=True)

    def _bound(self, concepts: Sequence[Concept], upward: bool) -> Concept:
        incidence = self.context.incidence
        extents = [self._derived.extent_named(concept.extent) for concept in _concepts(concepts)]
        if upward != self._derived.is_upside_down:
            return self._concept(incidence.closure(union(extents)))
        return self._concept(incidence.extent(union(map(incidence.intent, extents))))

    def _concept(self, extent: Bits) -> Concept:
        intent = self.context.incidence.intent(extent)
        return Concept(self._derived.named_extent(extent), self._derived.named_intent(intent))

    def __repr__(self) -> str:
        return f"<Lattice: {len(self)}{'' if self.complete else '+'} concepts>"


class _ByRows(Lattice):
    """Found by its intents, as the intersections of the rows."""

    def _find_extents(self) -> Search[list[Bits]]:
        extent = self.context.incidence.transposed().intent
        extents = yield from search_each(_DERIVING, extent, self._found)
        self._intent_of = dict(zip(extents, self._found, strict=True))
        return (yield from search_table_order(extents))

    def _find_order(self, extents: list[Bits]) -> Search[Order]:
        intents = [self._intent_of[extent] for extent in extents]
        if not self.complete:
            return Order([], intents)
        # The intents run the other way, and a smaller one lies above.
        turned = yield from search_order(intents[::-1], self.context.incidence.rows)
        return Order((yield from _upside_down(turned.below)), intents)


class _Iceberg(Lattice):
    """Some of the concepts, with the covers that hold among them."""

    def __init__(self, context: BaseContext, found: Listing, line: Waterline) -> None:
        super().__init__(context, found)
        self.waterline, self._extents = line, found.sets

    def _find_order(self, extents: list[Bits]) -> Search[Order]:
        intents = yield from search_each(_DERIVING, self.context.incidence.intent, extents)
        return Order((yield from search_below(intents)) if self.complete else [], intents)


class _UpsideDown(Lattice):
    """The object-oriented lattice, whose extents are the complements of the `ordinary` ones."""

    def __init__(self, ordinary: Lattice) -> None:
        super().__init__(ordinary.context, Listing(ordinary._found, ordinary.complete))
        self.waterline, self._ordinary = ordinary.waterline, ordinary

    def _find_extents(self) -> Search[list[Bits]]:
        return (yield from self._ordinary._search_extents())[::-1]

    def _find_order(self, extents: list[Bits]) -> Search[Order]:
        below, intents = yield from self._ordinary._search_order()
        return Order((yield from _upside_down(below)), intents[::-1])


def search_lattice(context: BaseContext, limit: int | None) -> Search[Lattice]:
    """Each generator costs a pass over the concepts, so a wide context is closed by its rows."""
    incidence = context.incidence
    if len(incidence.columns) > _WIDE * incidence.object_count:
        intents = yield from intersections(incidence.rows, incidence.all_attributes, limit)
        return _ByRows(context, intents)
    extents = yield from intersections(incidence.columns, incidence.all_objects, limit)
    return Lattice(context, extents)


def search_concepts(
    context: BaseContext, kind: LatticeKind, line: Waterline, limit: int | None
) -> Search[Lattice]:
    """The lattice of any kind, or its part above a waterline."""
    derived = DerivedContext(context, kind)
    context = context if kind == "formal" else derived
    if any(line):
        columns, top = context.incidence.columns, context.objects.all
        found = yield from iceberg_extents(columns, top, line, check_limit(limit))
        lattice: Lattice = _Iceberg(context, found, line)
    else:
        lattice = yield from search_lattice(context, limit)
    return _UpsideDown(lattice) if derived.is_upside_down else lattice


def search_extents(lattice: Lattice) -> Search[list[Bits]]:
    return lattice._search_extents()


def search_intents(lattice: Lattice) -> Search[list[Bits]]:
    return (yield from lattice._search_order()).inside


def search_stabilities(lattice: Lattice) -> Search[list[float]]:
    """The largest extents go first: if one has too many terms, it is among those."""
    found: list[float] = []
    for extent in reversed((yield from search_extents(lattice))):
        yield (progress := Progress("iceberg.progress", len(found), len(lattice)))
        measuring = search_stability(extent, lattice.context.incidence.columns)
        found.append((yield from with_progress(progress, measuring)))
    return found[::-1]


def search_cover_count(lattice: Lattice) -> Search[int | None]:
    """None if the lattice is cut short."""
    if not lattice.complete:
        return None
    return sum(map(len, (yield from lattice._search_order()).below))


def cover_pairs(lattice: Lattice) -> Iterator[tuple[int, int]]:
    """The covers one at a time: as a list, those of a large lattice take hundreds of megabytes."""
    for lower, uppers in enumerate(lattice.above):
        for upper in uppers:
            yield lower, upper


def _concepts(given: Sequence[Concept]) -> Sequence[Concept]:
    for each in given:
        if not isinstance(each, Concept):
            raise InputError("fca.error.not_a_concept", value=repr(each))
    return given


def _upside_down(below: Sequence[Sequence[int]]) -> Search[list[list[int]]]:
    """The same for the dual order, whose positions run backwards."""
    return (yield from _inverted(below[::-1]))[::-1]


def _inverted(neighbours: Sequence[Sequence[int]]) -> Search[list[list[int]]]:
    """For each concept, the places of the lists that hold its position."""
    inverse: list[list[int]] = [[] for _ in neighbours]
    for place, others in enumerate(neighbours):
        if not place % _PER_TICK:
            yield Progress("fca.progress.covers", place, len(neighbours))
        for other in others:
            inverse[other].append(place)
    return inverse

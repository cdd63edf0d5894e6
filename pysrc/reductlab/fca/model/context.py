"""A formal context (U, A, I), in names."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from reductlab.core import limits
from reductlab.core.bits import Bits, lowest, pick
from reductlab.core.errors import InputError, check_choice
from reductlab.core.hitting import Listing, minimal_hitting_sets
from reductlab.core.names import Names, Universe
from reductlab.core.reducts import Reducts
from reductlab.core.search import Search, finish
from reductlab.fca.model.associations import CONFIDENCE, Association, search_associations
from reductlab.fca.model.clarify import Arrows, search_arrows
from reductlab.fca.model.costs import Costs, search_costs
from reductlab.fca.model.families import WITHOUT_DECISION, Keep, granules
from reductlab.fca.model.implications import Implication, Rules, search_basis
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.model.lattice import Lattice, search_lattice
from reductlab.fca.model.reduction import Check, Reduction, keeping
from reductlab.tables import Column, Table, as_table


class Context:
    """Objects, attributes, and which object has which attribute.

    The source is a table, a file's path, rows or a data frame. Its decision columns are left out.
    """

    def __init__(self, source: Any, **reading: Any) -> None:
        table = as_table(source, context=True, **reading)
        columns = dict(zip((column.name for column in table.columns), table.marks(), strict=True))
        for name in table.decision:
            del columns[name]
        self._define(Universe(table.objects, "common.unknown_object"), columns)

    @classmethod
    def from_columns(cls, objects: Universe, columns: dict[str, Bits]) -> "Context":
        context = cls.__new__(cls)
        context._define(objects, columns)
        return context

    def _define(self, objects: Universe, columns: dict[str, Bits]) -> None:
        self.objects = objects
        self.attributes = Universe(tuple(columns))
        self.incidence = Incidence(list(columns.values()), len(objects))

    def intent(self, objects: Iterable[str]) -> Names:
        """X*: the attributes that all these objects share."""
        return self.attributes.decode(self.incidence.intent(self.objects.encode(objects)))

    def extent(self, attributes: Iterable[str]) -> Names:
        """B*: the objects that have all these attributes."""
        return self.objects.decode(self.incidence.extent(self.attributes.encode(attributes)))

    def is_extent(self, objects: Iterable[str]) -> bool:
        return self.incidence.is_extent(self.objects.encode(objects))

    @property
    def is_regular(self) -> bool:
        """Whether every row and every column holds both a 0 and a 1."""
        incidence = self.incidence
        return all(0 < row < incidence.all_attributes for row in incidence.rows) and all(
            0 < column < incidence.all_objects for column in incidence.columns
        )

    def subcontext(self, attributes: Iterable[str]) -> "Context":
        """(U, B, I_B): the same objects with only these attributes."""
        columns = list(zip(self.attributes.names, self.incidence.columns, strict=True))
        kept = pick(columns, self.attributes.encode(attributes))
        return Context.from_columns(self.objects, dict(kept))

    def is_finer_than(self, other: "Context") -> bool:
        """Whether this context has every extent of the other, which has the same objects."""
        if set(self.objects.names) != set(other.objects.names):
            raise InputError("fca.error.different_objects")
        # Every extent is an intersection of columns, so the columns decide.
        return all(self.is_extent(other.extent([name])) for name in other.attributes.names)

    def lattice(self, limit: int = limits.CONCEPTS) -> Lattice:
        return finish(search_lattice(self, limit))

    def minimal_generators(self, extent: Iterable[str], limit: int = limits.REDUCTS) -> list[Names]:
        """min(X): the minimal C with C* = X. There are none unless X is an extent."""
        found = finish(self.search_generators(self.objects.encode(extent), limit))
        if not found.complete:
            raise InputError("fca.error.too_many_generators", limit=limit)
        return [self.attributes.decode(generator) for generator in found.sets]

    def search_generators(self, extent: Bits, limit: int) -> Search[Listing]:
        if not self.incidence.is_extent(extent):
            return Listing([], complete=True)
        return (yield from minimal_hitting_sets(self.incidence.clauses(extent), limit))

    def reducts(self, keep: Keep = "lattice", limit: int = limits.REDUCTS) -> Reducts:
        """The minimal non-empty sets of attributes that keep the `lattice` or the `granules`."""
        return finish(finish(self.search_reduction(keep)).search_reducts(limit))

    def check(self, attributes: Iterable[str], keep: Keep = "lattice") -> Check:
        return finish(self.search_reduction(keep)).check(attributes)

    def costs(self, keep: Keep = "lattice", limit: int = limits.COSTED_REDUCTS) -> Costs:
        """The concepts, covers and rules before reducing, and after each reduct."""
        return finish(search_costs(finish(self.search_reduction(keep)), None, limit))

    def search_reduction(self, keep: Keep) -> Search[Reduction]:
        check_choice("keep", keep, WITHOUT_DECISION)
        if keep == "granules":
            return (yield from keeping(self, (yield from granules(self.incidence))))
        # Every extent is an intersection of these, so keeping them keeps all.
        reduction = yield from keeping(self, self.incidence.irreducible(self.incidence.columns))
        return replace(reduction, whole_lattice=True)

    def arrows(self) -> Arrows:
        """The arrow relations, with the `clarified` and the `reduced` context."""
        return finish(search_arrows(self))

    def counterexample(self, premise: Iterable[str], conclusion: Iterable[str]) -> str | None:
        """An object that has the premise but not all of the conclusion. None if it holds."""
        extent, encode = self.incidence.extent, self.attributes.encode
        against = extent(encode(premise)) & ~extent(encode(conclusion))
        return self.objects.names[lowest(against)] if against else None

    def holds(self, premise: Iterable[str], conclusion: Iterable[str]) -> bool:
        return self.counterexample(premise, conclusion) is None

    def implications(self, limit: int = limits.RULES) -> Rules[Implication]:
        """The Duquenne–Guigues basis."""
        return finish(search_basis(self, limit))

    def associations(
        self,
        support: int | None = None,
        confidence: float | str = CONFIDENCE,
        limit: int = limits.RULES,
    ) -> Rules[Association]:
        """Rules that hold for `support` objects, by default a tenth of them."""
        return finish(search_associations(self, self, support, confidence, limit))

    def to_table(self) -> Table:
        count = len(self.objects)
        columns = tuple(
            Column(name, list(format(column, f"0{count}b")[::-1]))
            for name, column in zip(self.attributes.names, self.incidence.columns, strict=True)
        )
        return Table(self.objects.names, columns, "")

    def __repr__(self) -> str:
        return f"<Context: {len(self.objects)} × {len(self.attributes)}>"

    def _repr_html_(self) -> str:
        return self.to_table()._repr_html_()


def as_context(source: Any) -> Context:
    """A context as it is, and the context of any other source."""
    return source if isinstance(source, Context) else Context(source)

"""The relation I of a formal context and its two derivation operators, on bit sets."""

from collections.abc import Sequence
from functools import cached_property

from reductlab.core.bits import Bits, from_flags, full, pick, transpose


class Incidence:
    """`columns[a]` is a*, the objects that have attribute a."""

    def __init__(self, columns: Sequence[Bits], object_count: int) -> None:
        self.columns = columns
        self.object_count = object_count
        self.all_objects = full(object_count)
        self.all_attributes = full(len(columns))

    @cached_property
    def rows(self) -> list[Bits]:
        """`rows[g]` is g*, the attributes of object g."""
        return transpose(self.columns, self.object_count)

    @cached_property
    def distinct_rows(self) -> list[Bits]:
        return list(dict.fromkeys(self.rows))

    def complement(self) -> "Incidence":
        return Incidence([self.all_objects ^ column for column in self.columns], self.object_count)

    def transposed(self) -> "Incidence":
        turned = Incidence(self.rows, len(self.columns))
        turned.rows = list(self.columns)
        return turned

    def beside(self, other: "Incidence") -> "Incidence":
        return Incidence([*self.columns, *other.columns], self.object_count)

    def above(self, other: "Incidence") -> "Incidence":
        pairs = zip(self.columns, other.columns, strict=True)
        columns = [upper | lower << self.object_count for upper, lower in pairs]
        return Incidence(columns, self.object_count + other.object_count)

    def extent(self, attributes: Bits) -> Bits:
        """B*: the objects that have all of B."""
        shared = self.all_objects
        for column in pick(self.columns, attributes):
            shared &= column
        return shared

    def intent(self, objects: Bits) -> Bits:
        """X*: the attributes that all of X share."""
        return from_flags([objects & column == objects for column in self.columns])

    def close_attributes(self, known: Bits, objects: Bits) -> Bits:
        """X*, given attributes that X is known to share. Each row looked at rules out several."""
        if not objects:
            return self.all_attributes
        rows, columns = self.rows, self.columns
        doubtful = rows[objects.bit_length() - 1] ^ known
        while doubtful:
            attribute = doubtful.bit_length() - 1
            if without := objects ^ objects & columns[attribute]:
                doubtful &= rows[without.bit_length() - 1]
            else:
                known |= 1 << attribute
                doubtful ^= 1 << attribute
        return known

    def attribute_closure(self, attributes: Bits) -> Bits:
        """B**, the smallest intent around B."""
        return self.close_attributes(attributes, self.extent(attributes))

    def closure(self, objects: Bits, using: Bits = -1) -> Bits:
        """X**, the smallest extent around X when only the attributes in `using` count."""
        return self.extent(self.intent(objects) & using)

    def is_extent(self, objects: Bits, using: Bits = -1) -> bool:
        return self.closure(objects, using) == objects

    def clauses(self, extent: Bits) -> set[Bits]:
        """X* ∖ g* for each g outside the extent X. C* = X exactly when C ⊆ X* meets them all."""
        intent = self.intent(extent)
        return {intent & ~row for row in self.distinct_rows} - {0}

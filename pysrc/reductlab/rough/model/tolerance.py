"""Kryszkiewicz's tolerance: two values are alike if they are equal, or if either is missing."""

from functools import cached_property

from reductlab.core.bits import Bits, full, union
from reductlab.rough.model.index import RankIndex, Remembered, ValueIndex
from reductlab.rough.model.named_relation import NamedRelation


class Tolerance(NamedRelation):
    """It is symmetric but not transitive, so granules overlap."""

    name = "tolerance"
    mutual = True

    def alike(self, attribute: int, value: int) -> Bits:
        if value == self.data.gaps[attribute]:
            return self.everyone
        return self._known_alike(attribute, value) | self.unknown(attribute)

    def own_rivals(self, x: int, keep: str) -> Bits:
        """Of two that are each other's rivals, the one in the earlier class has the cell."""
        if keep == "partition":
            return self.everyone ^ full(x + 1)
        decision = self.data.decisions[x]
        rivals, later = self.rivals(x, keep), self._from_class.at_least(decision + 1)
        match keep:
            case "positive-region":
                return rivals & (later | self._boundary)
            case "assignment":
                return rivals & (later | self._upper[decision])
        return later

    def _known_alike(self, attribute: int, value: int) -> Bits:
        if attribute not in self._indexes:
            self._indexes[attribute] = ValueIndex(self.data.columns[attribute].coding[0])
        return self._indexes[attribute][value]

    def _upper_of(self, decision: int) -> Bits:
        everything = self.data.attributes.all
        return union(self.granule(x, everything) for x in self.data.classes[decision])

    @cached_property
    def _indexes(self) -> dict[int, ValueIndex]:
        return {}

    @cached_property
    def _from_class(self) -> RankIndex:
        return RankIndex(self.data.decisions)

    @cached_property
    def _boundary(self) -> Bits:
        return self.everyone ^ self.positive

    @cached_property
    def _upper(self) -> Remembered:
        return Remembered(self._upper_of, len(self.rows))

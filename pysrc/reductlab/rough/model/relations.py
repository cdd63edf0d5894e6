"""When an attribute cannot tell two objects apart, and the rough sets that follow from that.

Each attribute a has a reflexive relation R_a, which need not be symmetric or transitive. The
granule R_B(x) is the intersection of the R_a(x) over B. A new relation is a subclass of
`TableRelation` that writes `alike`, and an entry in `RELATIONS`.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property, reduce
from itertools import chain
from operator import and_
from typing import Any, TypeAlias

from reductlab.core.bits import Bits, from_flags, is_subset, members, pick, union
from reductlab.core.criterion import Criterion
from reductlab.core.errors import InputError, check_choice
from reductlab.core.reducts import Reducts
from reductlab.core.relation import PairCriterion
from reductlab.core.steps import Step
from reductlab.rough.model import regions
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.index import ValueIndex
from reductlab.rough.model.labels import KINDS
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.tables import Column
from reductlab.wording import comma

Alike: TypeAlias = Callable[[str, Any, Any], object]

_REMEMBERED_VALUES = 256  # of each attribute: a set for every value would be an n × n matrix


class TableRelation:
    """The granules of a table under one relation. Objects, attributes and values are numbers."""

    keeps = ("positive-region", "discernibility", "assignment", "partition")

    def __init__(self, data: CodedTable) -> None:
        self.data = data
        self.rows = data.rows
        self._remembered: list[dict[int, Bits]] = [{} for _ in data.columns]

    def alike(self, attribute: int, value: int) -> Bits:
        """R_a(x), for any object x with this value."""
        raise NotImplementedError

    def granules(self, x: int) -> list[Bits]:
        """R_a(x) for each attribute."""
        return [self._recalled(*each) for each in enumerate(self.rows[x])]

    def granule(self, x: int, using: Bits) -> Bits:
        granules = (self._recalled(a, self.rows[x][a]) for a in members(using))
        return reduce(and_, granules, self.data.universe.all)

    def three_regions(self, target: Bits, using: Bits) -> Iterable[list[int]]:
        """The objects whose granules lie inside the target, across its edge, and outside it."""
        inside: list[int] = []
        across: list[int] = []
        outside: list[int] = []
        for x in range(len(self.data.rows)):
            granule = self.granule(x, using)
            if granule & target:
                (inside if is_subset(granule, target) else across).append(x)
            else:
                outside.append(x)
        return inside, across, outside

    def positive_region(self, using: Bits) -> list[int]:
        decisions = enumerate(self.data.decisions)
        return [x for x, d in decisions if is_subset(self.granule(x, using), self._classes[d])]

    def rivals(self, x: int, keep: str) -> Bits:
        """The objects that must stay out of the granule of x."""
        data, everyone = self.data, self.data.universe.all
        own, granule = self._classes[data.decisions[x]], self.granule(x, data.attributes.all)
        match keep:
            case "positive-region":
                return everyone ^ own if is_subset(granule, own) else 0
            case "discernibility":
                return everyone ^ own
            case "assignment":
                possible = set(pick(data.decisions, granule))
                return everyone ^ union(map(self._classes.__getitem__, possible))
        return everyone ^ granule

    def criterion(self, keep: str, beta: str | float | Fraction) -> Criterion:
        check_choice("keep", keep, KINDS)
        if keep not in self.keeps:
            raise InputError("criterion.error.keep", keep=keep, choices=comma().join(self.keeps))
        return GranuleCriterion(self, keep)

    def _recalled(self, attribute: int, value: int) -> Bits:
        known = self._remembered[attribute]
        if value not in known:
            if len(known) == _REMEMBERED_VALUES:
                known.popitem()
            known[value] = self.alike(attribute, value)
        return known[value]

    @cached_property
    def _classes(self) -> ValueIndex:
        return ValueIndex(self.data.decisions)


class GranuleCriterion(PairCriterion):
    def __init__(self, relation: TableRelation, keep: str) -> None:
        super().__init__(relation.data.attributes, relation.data.table.objects)
        self.relation, self.keep = relation, keep

    def granules(self, x: int) -> list[Bits]:
        return self.relation.granules(x)

    def rivals(self, x: int) -> Bits:
        return self.relation.rivals(x, self.keep)


class Equivalence(TableRelation):
    """Pawlak's relation: the values are equal. Granules are blocks, so no pairs are compared."""

    def alike(self, attribute: int, value: int) -> Bits:
        return from_flags(map(value.__eq__, self.data.columns[attribute].coding[0]))

    def three_regions(self, target: Bits, using: Bits) -> Iterable[list[int]]:
        found = regions.three_regions(self.data, set(members(target)), using)
        return [sorted(chain(*blocks)) for blocks in found]

    def positive_region(self, using: Bits) -> list[int]:
        return regions.positive_region(self.data, using)

    def criterion(self, keep: str, beta: str | float | Fraction) -> Criterion:
        return EquivalenceCriterion(self.data, keep, beta)


class EquivalenceCriterion(LabelCriterion):
    """Adds the steps, which are built on the labels."""

    def derivation(self, reducts: Reducts) -> Step:
        from reductlab.rough.model.reduct_steps import from_matrix

        return from_matrix(self, reducts)


class GivenRelation(TableRelation):
    """A user's function of an attribute's name and two of its values."""

    def __init__(self, data: CodedTable, alike: Alike) -> None:
        super().__init__(data)
        self._alike = alike
        self._codings = list(map(_given_values, data.columns))
        self.rows = list(zip(*(codes for codes, _ in self._codings), strict=True))

    def alike(self, attribute: int, value: int) -> Bits:
        name, (codes, values) = self.data.columns[attribute].name, self._codings[attribute]
        try:
            flags = [bool(self._alike(name, values[value], other)) for other in values]
        except TypeError as error:
            raise InputError("criterion.error.relation", column=name, reason=str(error)) from error
        if not flags[value]:
            raise InputError("criterion.error.not_reflexive", column=name, value=str(values[value]))
        return from_flags(map(flags.__getitem__, codes))


def _given_values(column: Column) -> tuple[list[int], list[str | float]]:
    """Like `Column.coding`, with numbers as numbers. A relation may tell `*` from `?`."""
    codes, labels = column.coding
    known = dict(zip(column.values, map(labels.__getitem__, codes), strict=True))
    meaning = {text: _number(text) if column.is_numeric else known[text] for text in column.present}
    values = [meaning.get(text, text) for text in column.values]
    code_of = {value: code for code, value in enumerate(dict.fromkeys(values))}
    return list(map(code_of.__getitem__, values)), list(code_of)


def _number(text: str) -> float:
    return int(text) if text.lstrip("+-").isdecimal() else float(text)


RELATIONS: dict[str, Callable[[CodedTable], TableRelation]] = {"equivalence": Equivalence}


def table_relation(data: CodedTable, relation: str | Alike) -> TableRelation:
    if callable(relation):
        return GivenRelation(data, relation)
    check_choice("relation", relation, tuple(RELATIONS))
    return RELATIONS[relation](data)

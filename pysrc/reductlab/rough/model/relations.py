"""When an attribute cannot tell two objects apart, and the rough sets that follow from that.

Each attribute a has a reflexive relation R_a, which need not be symmetric or transitive. The
granule R_B(x) is the intersection of the R_a(x) over B. A new relation is a subclass of
`NamedRelation` that writes `alike`, and a case in `choice.py`.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property, partial, reduce
from itertools import chain, compress
from operator import and_, getitem
from typing import ClassVar, NamedTuple

from reductlab.core.bits import (
    Bits,
    from_flags,
    from_members,
    is_subset,
    lowest,
    members,
    pick,
    to_flags,
    union,
)
from reductlab.core.criterion import Criterion
from reductlab.core.errors import InputError, check_choice
from reductlab.core.known_subsets import KnownSubsets
from reductlab.core.reducts import Reducts
from reductlab.core.relation import PairCriterion
from reductlab.core.search import Progress, Search, finish
from reductlab.core.steps import Step
from reductlab.rough.model import regions
from reductlab.rough.model.blocks import projection
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.index import Remembered, ValueIndex
from reductlab.rough.model.labels import KINDS
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.wording import Value, comma, say
from reductlab.wording.rich import Rich

_FEW_CLASSES = 32


class Target(NamedTuple):
    """A set to approximate: the objects whose decision is `=`, `≥` or `≤` that of a class."""

    sign: str
    decision: int
    objects: Bits


class TableRelation:
    """The granules of a table under one relation. Objects, attributes and values are numbers."""

    name: ClassVar[str] = "given"
    keeps: ClassVar[Sequence[str]] = (
        "positive-region",
        "discernibility",
        "assignment",
        "partition",
    )
    family: ClassVar[str] = "alike"
    """Which wording fits it: `alike`, or `ordered`."""
    mutual: ClassVar[bool] = False
    """Whether a stranger in the granule of x is outside the positive region, as x is."""

    def __init__(self, data: CodedTable) -> None:
        self.data = data
        self.rows = data.rows
        self.everyone = data.universe.all
        self._picked: tuple[Bits, Sequence[Remembered], bytes] = 0, (), b""
        self._positive: Bits | None = None
        self._outside = KnownSubsets(self.everyone)
        """For a set of attributes, the objects that may be outside its positive region."""

    def alike(self, attribute: int, value: int) -> Bits:
        """R_a(x), for any object x with this value."""
        raise NotImplementedError

    def granules(self, x: int) -> list[Bits]:
        """R_a(x) for each attribute."""
        return list(map(getitem, self._alike, self.rows[x]))

    def granule(self, x: int, using: Bits, among: Bits | None = None) -> Bits:
        """R_B(x), or the part of it that lies among some objects."""
        if self._picked[0] != using:
            self._picked = using, pick(self._alike, using), to_flags(using)
        _, alike, flags = self._picked
        granules = map(getitem, alike, compress(self.rows[x], flags))
        return reduce(and_, granules, self.everyone if among is None else among)

    def strangers(self, x: int) -> Bits:
        """The objects that take x out of the positive region if they lie in its granule."""
        return self.everyone ^ self.classes[self.data.decisions[x]]

    def three_regions(self, target: Bits, using: Bits) -> Iterable[list[int]]:
        """The objects whose granules lie inside the target, across its edge, and outside it."""
        lower, upper = finish(self.find_approximations(target, using))
        return map(members, (lower, upper ^ lower, self.everyone ^ upper))

    def find_approximations(self, target: Bits, using: Bits) -> Search[tuple[Bits, Bits]]:
        """The lower and the upper approximation."""
        granule_of, lower, upper = self.granule_for(target), [], 0
        for x in members(target):
            yield self._comparing(x)
            upper |= (granule := granule_of(x, using))
            if is_subset(granule, target):
                lower.append(x)
        if not self.mutual:  # An object may then meet the set without lying in a member's granule.
            meets = bytearray(len(self.rows))
            for x in range(len(meets)):
                yield self._comparing(x)
                meets[x] = bool(self.granule(x, using, target))
            upper = from_flags(meets)
        return from_members(lower), upper

    def granule_for(self, target: Bits) -> Callable[[int, Bits], Bits]:
        """What stands for an object when this set is approximated."""
        return self.granule

    def granules_for(self, target: Bits) -> Callable[[int], list[Bits]]:
        """The same for each attribute by itself."""
        return self.granules

    def approximate_target(self, target: Target) -> Search[tuple[list[int], list[int]]]:
        """By all of C."""
        lower, upper = yield from self.find_approximations(target.objects, self.data.attributes.all)
        return members(lower), members(upper)

    def conflict(self, x: int, using: Bits) -> tuple[int, int]:
        """An object and a stranger in its granule, which keep x out of the positive region."""
        return x, lowest(self.granule(x, using, self.strangers(x)))

    def targets(self) -> Iterable[Target]:
        """What the decision gives to approximate."""
        return (Target("=", d, self.classes[d]) for d in range(len(self.data.classes)))

    def find_positive(self, using: Bits) -> Search[Bits]:
        """POS_B(D)."""
        if using != self.data.attributes.all:
            return (yield from self._find_positive(using))
        if self._positive is None:
            yield from self._prepare()
            self._positive = yield from self._find_positive(using)
        return self._positive

    @cached_property
    def positive(self) -> Bits:
        """POS_C(D)."""
        return finish(self.find_positive(self.data.attributes.all))

    def find_dependency(self, using: Bits) -> Search[float]:
        """γ_B."""
        return (yield from self.find_positive(using)).bit_count() / len(self.rows)

    def positive_region(self, using: Bits) -> list[int]:
        return members(finish(self.find_positive(using)))

    def find_losses(self) -> Search[dict[int, Bits]]:
        """For each core attribute a, the objects of POS_C(D) that are not in POS_{C∖a}(D)."""
        yield from self.find_positive(self.data.attributes.all)
        return (yield from GranuleCriterion(self, "positive-region").find_losses())

    def find_significance(self) -> Search[dict[str, Fraction]]:
        """γ_C − γ_{C∖a} for each attribute a."""
        lost = yield from self.find_losses()
        named = enumerate(self.data.attributes)
        return {name: Fraction(lost.get(a, 0).bit_count(), len(self.rows)) for a, name in named}

    def rivals(self, x: int, keep: str) -> Bits:
        """The objects that must stay out of the granule of x, unless all of C lets them in."""
        match keep:
            case "positive-region":
                return self.strangers(x) if self.positive >> x & 1 else 0
            case "discernibility":
                return self.strangers(x)
            case "assignment":
                return self.everyone ^ union(map(self.classes.__getitem__, self.possible(x)))
        return self.everyone ^ 1 << x

    def own_rivals(self, x: int, keep: str) -> Bits:
        """The rivals, less those that have the same cell with x from their side."""
        return self.rivals(x, keep)

    def possible(self, x: int) -> set[int]:
        """∂(x): the decisions in the granule of x."""
        granule, count = self.granule(x, self.data.attributes.all), len(self.data.classes)
        if count > _FEW_CLASSES:
            return set(pick(self.data.decisions, granule))
        return {decision for decision in range(count) if granule & self.classes[decision]}

    def condition(self, x: int, attribute: int, target: Target) -> str:
        """What a rule asks of a value, so that its object lies in R_a(x). Empty is a blank cell."""
        return "" if (value := self.data.value(x, attribute)) == "?" else value

    def conclusion(self, target: Target) -> dict[str, str]:
        data = self.data
        return dict(zip(data.decision_names, data.decision_values[target.decision], strict=True))

    def criterion(self, keep: str, beta: str | float | Fraction) -> Criterion:
        check_choice("keep", keep, KINDS)
        if keep not in self.keeps:
            choices = comma().join(self.keeps)
            raise InputError("criterion.error.keep", keep=keep, choices=choices, option="keep")
        return self._criterion(keep)

    def facts(self, keep: str) -> dict[str, Value]:
        """What the questions about its reducts say of the relation."""
        kept = say(f"granules.kept.{keep}")
        return {"kind": say("granules.kind", relation=self.title(), kept=kept)}

    def title(self) -> Rich:
        """Its name with its settings, for the middle of a sentence."""
        return self._worded("of")

    def rule(self) -> Rich:
        """When an object lies in the granule of another."""
        return self._worded("rule")

    def _worded(self, table: str) -> Rich:
        return say(f"granules.{table}.{self.name}")

    @cached_property
    def classes(self) -> ValueIndex:
        return ValueIndex(self.data.decisions)

    def unknown(self, attribute: int) -> Bits:
        """The objects whose value is missing."""
        return self._unknown[attribute]

    def _for_each_attribute(self, find: Callable[[int, int], Bits]) -> list[Remembered]:
        """A function of an attribute and a value, remembered."""
        width = len(self.data.columns)
        return [Remembered(partial(find, a), len(self.rows) * width) for a in range(width)]

    def _criterion(self, keep: str) -> Criterion:
        return GranuleCriterion(self, keep)

    def _prepare(self) -> Search[None]:
        """An attribute's index is made on first use, and the first granule would use them all."""
        for a, value in enumerate(self.rows[0]):
            yield Progress("criterion.progress.preparing", a, len(self.data.columns))
            _ = self._alike[a][value]

    def _find_positive(self, using: Bits) -> Search[Bits]:
        outside = yield from self._find_outside(using, self._outside.nearest(using)[1])
        self._outside.keep(using, outside)
        return self.everyone ^ outside

    def _find_outside(self, using: Bits, suspects: Bits) -> Search[Bits]:
        """The objects that these take out of POS_B(D). Of equal rows, only one is looked at."""
        objects = members(suspects)
        values = map(projection(using), map(self.rows.__getitem__, objects))
        first: dict[Hashable, int] = {}
        kinds = zip(values, map(self.data.decisions.__getitem__, objects), strict=True)
        leaders = list(map(first.setdefault, kinds, objects))
        confused, outside = set(), 0
        for x in first.values():
            yield self._comparing(x)
            if strangers := self._near_strangers(x, using):
                confused.add(x)
                outside |= strangers if self.mutual else 0
        return outside | from_members(compress(objects, map(confused.__contains__, leaders)))

    def _near_strangers(self, x: int, using: Bits) -> Bits:
        """Those in the granule of x. Under a symmetric relation, one of them will do."""
        return self.granule(x, using, self.strangers(x))

    def _comparing(self, x: int) -> Progress:
        return Progress("criterion.progress.objects", x, len(self.rows))

    @cached_property
    def _alike(self) -> list[Remembered]:
        return self._for_each_attribute(self.alike)

    @cached_property
    def _unknown(self) -> list[Bits]:
        gaps = zip(self.data.gaps, self.data.columns, strict=True)
        return [0 if gap is None else from_flags(map(gap.__eq__, c.coding[0])) for gap, c in gaps]


class GranuleCriterion(PairCriterion):
    """What must be kept, under a relation that is the intersection of one for each attribute."""

    wording = "questions_granules"

    def __init__(self, relation: TableRelation, keep: str) -> None:
        super().__init__(relation.data.attributes, relation.data.table.objects)
        self.relation, self.keep, self.data = relation, keep, relation.data
        self.mutual = relation.mutual

    def granules(self, x: int) -> list[Bits]:
        return self.relation.granules(x)

    def rivals(self, x: int) -> Bits:
        return self.relation.rivals(x, self.keep)

    def positive(self) -> Bits:
        return self.relation.positive if self.keep == "positive-region" else super().positive()

    def find_dependency(self, chosen: Bits) -> Search[float]:
        if self.keep != "positive-region":
            return (yield from super().find_dependency(chosen))
        return (yield from self.relation.find_dependency(chosen))

    def find_losses(self) -> Search[dict[int, Bits]]:
        """For each core attribute, the objects that only it keeps in the positive region."""
        lost: dict[int, Bits] = {}
        for x in range(len(self.objects)):
            yield self._comparing(x)
            for a, rivals in self._told_by_one(x, self.attributes.all).items():
                lost[a] = lost.get(a, 0) | 1 << x | (rivals if self.mutual else 0)
        return {a: lost[a] & self.relation.positive for a in sorted(lost)}

    def facts(self) -> dict[str, Value]:
        return self.relation.facts(self.keep)

    def _own_rivals(self, x: int) -> Bits:
        return self.relation.own_rivals(x, self.keep)


class Equivalence(TableRelation):
    """Pawlak's relation: the values are equal. Granules are blocks, so no pairs are compared."""

    name = "equivalence"
    keeps = KINDS

    def alike(self, attribute: int, value: int) -> Bits:
        return from_flags(map(value.__eq__, self.data.columns[attribute].coding[0]))

    def find_approximations(self, target: Bits, using: Bits) -> Search[tuple[Bits, Bits]]:
        yield from ()
        inside, across, _ = regions.three_regions(self.data, set(members(target)), using)
        return from_members(chain(*inside)), from_members(chain(*inside, *across))

    def approximate_target(self, target: Target) -> Search[tuple[list[int], list[int]]]:
        yield from ()
        return regions.lower(self.data, target.decision), regions.upper(self.data, target.decision)

    def find_losses(self) -> Search[dict[int, Bits]]:
        lost = yield from regions.losses(self.data)
        return {attribute: from_members(objects) for attribute, objects in lost.items()}

    def criterion(self, keep: str, beta: str | float | Fraction) -> Criterion:
        return EquivalenceCriterion(self.data, keep, beta)

    def _prepare(self) -> Search[None]:
        yield from ()

    def _find_positive(self, using: Bits) -> Search[Bits]:
        yield from ()
        if using == self.data.attributes.all:
            return from_members(self.data.positive)
        return from_members(regions.positive_region(self.data, using))


class EquivalenceCriterion(LabelCriterion):
    """Adds the steps, which are built on the labels."""

    def derivation(self, reducts: Reducts) -> Step:
        from reductlab.rough.model.reduct_steps import from_matrix

        return from_matrix(self, reducts)

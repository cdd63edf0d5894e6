"""Reducts, the attributes' kinds, and why a set of attributes is or is not a reduct."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import and_

from reductlab.core.bits import Bits, lowest, members
from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.fca import Check, Reducts
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.model.derived import DerivedContext, LatticeKind
from reductlab.fca.model.families import WITHOUT_DECISION, Keep, unexplained
from reductlab.fca.model.incidence import Incidence
from reductlab.fca.views.sets import attributes_of, own_extent
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute, attribute_set, object_set, one_object, some
from reductlab.teaching.pieces import Facts, Grid, Paragraph, Piece
from reductlab.teaching.reducts import attributes_by_kind
from reductlab.teaching.results import ResultTable
from reductlab.teaching.shortening import more_line, shortened
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, span

_EXPLAINED = 12
_LISTED = 3


def consistency(conditions: BaseContext, decisions: BaseContext, own: bool = False) -> Paragraph:
    """With `own`, the witness is written as its kind of lattice has it."""
    extent = unexplained(conditions, decisions)
    if extent is None:
        return Paragraph(say("fca.consistent"))
    if own and isinstance(conditions, DerivedContext):
        return Paragraph(say("fca.inconsistent", extent=own_extent(conditions, extent)))
    return Paragraph(say("fca.inconsistent", extent=object_set(conditions.objects.decode(extent))))


def trivial(keep: Keep, lattice: LatticeKind) -> Rich:
    if lattice != "formal":
        return say("lattices.trivial")
    return say("keep.trivial" if keep in WITHOUT_DECISION else "fca.trivial")


def kinds(reducts: Reducts) -> Facts:
    return attributes_by_kind(reducts, "fca.kind")


def some_reducts(found: Reducts) -> Rich:
    """The first few, for a cell of a table."""
    listed = joined(comma(), some(found.reducts, attribute_set, _LISTED))
    return listed if found.complete else say("keep.compare.cut_short", sets=listed)


def verdict(criterion: KeptExtents, chosen: Names, check: Check) -> Paragraph:
    shown, context = attribute_set(chosen), criterion.context
    if check.lost is not None and check.intruder is not None:
        key = "fca.check.not_sufficient" if check.lost else "fca.check.empty_lost"
        lost, intruder = object_set(check.lost), one_object(check.intruder)
        if context.kind != "formal":
            key = f"lattices.lost.{context.kind}"
            lost = own_extent(context, context.own_extent(context.objects.encode(check.lost)))
        return Paragraph(say(key, set=shown, extent=lost, object=intruder), "warning")
    if check.spare is not None:
        return Paragraph(say("fca.check.not_minimal", set=shown, spare=attribute(check.spare)))
    return Paragraph(say("fca.check.reduct", set=shown), "good")


def survival(criterion: KeptExtents, chosen: Names) -> Iterator[Piece]:
    """The verdict on a set, and for each extent what picks it out or who slips in."""
    if not chosen:
        yield Paragraph(say("fca.error.empty_set"), "warning")
        return
    using = criterion.attributes.encode(chosen)
    yield verdict(criterion, chosen, (yield from meanwhile(criterion.find_verdict(using))))
    if criterion.keep == "lattice":
        family = yield from meanwhile(criterion.find_family())
        if (lost := (yield from meanwhile(criterion.find_lost(using)))).sets:
            key = f"keep.lost.{'exactly' if lost.complete else 'at_least'}"
            yield Paragraph(say(key, lost=len(lost.sets), all=len(family.sets)))
    extents = [extent for extent in criterion.extents if extent != criterion.context.objects.all]
    if len(extents) > _EXPLAINED:  # not all fit, and the lost ones matter most
        first = yield from meanwhile(criterion.find_lost_of_listed(using))
        extents = list(dict.fromkeys([*first, *extents]))
    shown, more = shortened(extents, _EXPLAINED)
    if shown:
        yield Grid(_fate_head(criterion), [_fate(criterion, extent, using) for extent in shown])
    yield from more_line(more)


def survival_table(criterion: KeptExtents, chosen: Names) -> ResultTable:
    def rows() -> Iterator[Sequence[Rich]]:
        using = criterion.attributes.encode(chosen)
        yield from (
            _fate(criterion, extent, using) for extent in finish(criterion.find_family()).sets
        )

    head = [say("fca.survival.extent"), say("fca.survival.fate")]
    return ResultTable("extents", say("results.title.kept"), head, rows())


def _fate_head(criterion: KeptExtents) -> list[Rich]:
    extent = say("keep.lost.irreducible" if criterion.keep == "lattice" else "fca.survival.extent")
    return [extent, say("fca.survival.fate")]


def _fate(criterion: KeptExtents, extent: Bits, using: Bits) -> Sequence[Rich]:
    context, incidence = criterion.context, criterion.context.incidence
    generator = incidence.intent(extent) & context.columns_of(using)
    wording = "lattices.union" if context.is_upside_down else "fca.survival"
    if intruders := incidence.extent(generator) & ~extent:
        intruder = one_object(context.objects.names[lowest(intruders)])
        fate = span(say(f"{wording}.lost", object=intruder), tone="bad")
    else:
        generator = _minimal_within(incidence, generator)
        names = attributes_of(context.source if context.is_upside_down else context, generator)
        fate = span(say(f"{wording}.kept", set=names), tone="good")
    return [own_extent(context, extent), fate]


def _minimal_within(incidence: Incidence, generator: Bits) -> Bits:
    """The generator without its spare attributes, of which the last go first."""
    indices, columns, later = members(generator), incidence.columns, incidence.all_objects
    *earlier, extent = accumulate((columns[index] for index in indices), and_, initial=later)
    for index in reversed(indices):
        if earlier.pop() & later == extent:
            generator ^= 1 << index
        else:
            later &= columns[index]
    return generator

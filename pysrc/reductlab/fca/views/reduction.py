"""Reducts, the attributes' kinds, and why a set of attributes is or is not a reduct."""

from collections.abc import Iterator, Sequence

from reductlab.core.bits import Bits, lowest, members
from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.fca import Check, Reducts
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.model.families import WITHOUT_DECISION, Keep, unexplained
from reductlab.fca.views.sets import attributes_of, objects_of
from reductlab.teaching.notation import attribute, attribute_set, object_set, one_object
from reductlab.teaching.pieces import Facts, Grid, Paragraph, Piece
from reductlab.teaching.reducts import attributes_by_kind
from reductlab.teaching.results import ResultTable
from reductlab.teaching.shortening import more_line, shortened
from reductlab.wording import say
from reductlab.wording.rich import Rich, span

_EXPLAINED = 12


def consistency(conditions: BaseContext, decisions: BaseContext) -> Paragraph:
    extent = unexplained(conditions, decisions)
    if extent is None:
        return Paragraph(say("fca.consistent"))
    return Paragraph(say("fca.inconsistent", extent=object_set(extent)))


def trivial(keep: Keep) -> Rich:
    return say("keep.trivial" if keep in WITHOUT_DECISION else "fca.trivial")


def kinds(reducts: Reducts) -> Facts:
    return attributes_by_kind(reducts, "fca.kind")


def verdict(chosen: Names, check: Check) -> Paragraph:
    shown = attribute_set(chosen)
    if check.lost is not None and check.intruder is not None:
        key = "fca.check.not_sufficient" if check.lost else "fca.check.empty_lost"
        lost, intruder = object_set(check.lost), one_object(check.intruder)
        return Paragraph(say(key, set=shown, extent=lost, object=intruder), "warning")
    if check.spare is not None:
        return Paragraph(say("fca.check.not_minimal", set=shown, spare=attribute(check.spare)))
    return Paragraph(say("fca.check.reduct", set=shown), "good")


def survival(criterion: KeptExtents, chosen: Names) -> Iterator[Piece]:
    """The verdict on a set, and for each extent what picks it out or who slips in."""
    if not chosen:
        yield Paragraph(say("fca.error.empty_set"), "warning")
        return
    using = criterion.context.attributes.encode(chosen)
    yield verdict(chosen, finish(criterion.find_verdict(using)))
    if criterion.keep == "lattice" and (lost := criterion.lost(using)).sets:
        counts = {"lost": len(lost.sets), "all": len(criterion.family.sets)}
        yield Paragraph(say(f"keep.lost.{'exactly' if lost.complete else 'at_least'}", **counts))
    extents = [extent for extent in criterion.extents if extent != criterion.context.objects.all]
    if len(extents) > _EXPLAINED:  # not all fit, and the lost ones matter most
        extents = list(dict.fromkeys([*criterion.lost_of_listed(using), *extents]))
    shown, more = shortened(extents, _EXPLAINED)
    if shown:
        yield Grid(_fate_head(criterion), [_fate(criterion, extent, using) for extent in shown])
    yield from more_line(more)


def survival_table(criterion: KeptExtents, chosen: Names) -> ResultTable:
    def rows() -> Iterator[Sequence[Rich]]:
        using = criterion.context.attributes.encode(chosen)
        yield from (_fate(criterion, extent, using) for extent in criterion.family.sets)

    head = [say("fca.survival.extent"), say("fca.survival.fate")]
    return ResultTable("extents", say("results.title.kept"), head, rows())


def _fate_head(criterion: KeptExtents) -> list[Rich]:
    extent = say("keep.lost.irreducible" if criterion.keep == "lattice" else "fca.survival.extent")
    return [extent, say("fca.survival.fate")]


def _fate(criterion: KeptExtents, extent: Bits, using: Bits) -> Sequence[Rich]:
    context, incidence = criterion.context, criterion.context.incidence
    generator = incidence.intent(extent) & using
    if intruders := incidence.extent(generator) & ~extent:
        intruder = one_object(context.objects.names[lowest(intruders)])
        fate = span(say("fca.survival.lost", object=intruder), tone="bad")
    else:
        for index in reversed(members(generator)):
            if incidence.extent(generator ^ 1 << index) == extent:
                generator ^= 1 << index
        fate = span(say("fca.survival.kept", set=attributes_of(context, generator)), tone="good")
    return [objects_of(context, extent), fate]

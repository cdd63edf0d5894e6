"""The frames of step 1, for each kind of reduct."""

from collections.abc import Iterator

from reductlab.core.bits import lowest
from reductlab.fca.model import first_steps as steps
from reductlab.fca.views.reduction import consistency
from reductlab.fca.views.sets import attributes_of, extent_family, objects_of, rectangle
from reductlab.teaching.notation import attribute, one_object
from reductlab.teaching.pieces import Formula, Paragraph, Piece, Title
from reductlab.wording import formula, say


def show_shared(step: steps.SharedExtents) -> Iterator[Piece]:
    context = step.context
    yield Title(say("fca.shared.title"))
    yield Paragraph(say("fca.shared.text"))
    yield Formula(
        [
            formula("L_U(U, T, J) = {sets}", sets=extent_family(context, step.candidates)),
            formula("V_A = {sets}", sets=extent_family(context, step.shared)),
        ]
    )
    yield consistency(context, step.decisions)


def show_try_extent(step: steps.TryExtent) -> Iterator[Piece]:
    context, extent = step.context, objects_of(step.context, step.extent)
    intent = context.incidence.intent(step.extent)
    closure = context.incidence.extent(intent)
    yield Title(say("fca.try_extent.title", extent=extent), rectangle(context, step.extent, intent))
    shared, back = attributes_of(context, intent), objects_of(context, closure)
    yield Formula(
        [formula("{x}^* = {y}", x=extent, y=shared), formula("{x}^* = {y}", x=shared, y=back)]
    )
    if closure == step.extent:
        yield Paragraph(say("fca.try_extent.kept", extent=extent), "good")
    else:
        intruder = one_object(context.objects.names[lowest(closure & ~step.extent)])
        yield Paragraph(say("fca.try_extent.dropped", extent=extent, object=intruder), "warning")


def show_irreducibles(step: steps.Irreducibles) -> Iterator[Piece]:
    yield Title(say("keep.irreducibles.title"))
    yield Paragraph(say("keep.irreducibles.text"))
    yield Formula([extent_family(step.context, step.extents)])


def show_try_column(step: steps.TryColumn) -> Iterator[Piece]:
    context, name = step.context, attribute(step.context.attributes.names[step.attribute])
    title = say("keep.try_column.title", attribute=name)
    yield Title(title, rectangle(context, step.extent, 1 << step.attribute))
    larger, meet = attributes_of(context, step.larger), context.incidence.extent(step.larger)
    yield Formula(
        [
            formula("{x}^* = {y}", x=name, y=objects_of(context, step.extent)),
            formula("{x}^* = {y}", x=larger, y=objects_of(context, meet)),
        ]
    )
    if meet == step.extent:
        yield Paragraph(say("keep.try_column.reducible", attribute=name, set=larger))
    else:
        yield Paragraph(say("keep.try_column.irreducible", attribute=name, set=larger), "good")


def show_granules(step: steps.Granules) -> Iterator[Piece]:
    yield Title(say("keep.granules.title"))
    yield Paragraph(say("keep.granules.text"))
    yield Formula([extent_family(step.context, step.extents)])


def show_granule(step: steps.Granule) -> Iterator[Piece]:
    context, name = step.context, one_object(step.context.objects.names[step.object])
    row = context.incidence.rows[step.object]
    extent = context.incidence.extent(row)
    yield Title(say("keep.granule.title", object=name), rectangle(context, extent, row))
    yield Paragraph(say("keep.granule.text", object=name))
    yield Formula(
        [
            formula("{x}^* = {y}", x=name, y=attributes_of(context, row)),
            formula("{x}^[**] = {y}", x=name, y=objects_of(context, extent)),
        ]
    )


def show_rule_extents(step: steps.RuleExtents) -> Iterator[Piece]:
    yield Title(say("keep.rule_extents.title"))
    yield Paragraph(say("keep.rule_extents.text"))
    yield Formula([extent_family(step.context, step.extents)])


def show_inside(step: steps.Inside) -> Iterator[Piece]:
    context = step.within.context
    target = objects_of(context, step.target)
    yield Title(say("keep.inside.title", extent=target), rectangle(context, step.target, 0))
    if largest := step.largest:
        yield Paragraph(say("keep.inside.text", extent=target))
        yield Formula([extent_family(context, largest)])
    else:
        yield Paragraph(say("keep.inside.none", extent=target))

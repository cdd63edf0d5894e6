"""The condition, decision and reduced lattices, with switches for the attributes."""

from collections.abc import Iterator

from reductlab.diagrams import hasse, linked
from reductlab.fca import DecisionContext, Reduction
from reductlab.names import Names
from reductlab.present.blocks import Block, View
from reductlab.present.controls import switched_on, switches
from reductlab.present.fca.reduction import survival
from reductlab.present.notation import attribute_set
from reductlab.wording import say


def three_lattices(
    context: DecisionContext, reduction: Reduction, default: Names, view: View
) -> Iterator[Block]:
    conditions, marked = context.conditions, reduction.preserved
    using = tuple(switched_on(view, "using", conditions.attributes.names, default))
    reduced_title = say("fca.lattices.reduced", set=attribute_set(using))
    yield linked(
        [
            hasse(
                conditions,
                view,
                key="conditions",
                title=say("fca.lattices.conditions"),
                marked=marked,
                using=using,
            ),
            hasse(
                context.decisions,
                view,
                key="decisions",
                title=say("fca.lattices.decisions"),
                marked=marked,
            ),
            hasse(
                conditions.subcontext(using),
                view,
                key="reduced",
                title=reduced_title,
                marked=marked,
            ),
        ]
    )
    yield switches(say("fca.lattices.using"), "using", conditions.attributes.names, using)
    yield from survival(reduction, using)

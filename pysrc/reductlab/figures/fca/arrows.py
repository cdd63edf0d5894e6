"""The arrows in the table, and the rows and columns that can go."""

from collections.abc import Iterator

from reductlab.fca import Context
from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, View
from reductlab.present.fca.arrows import arrows_and_removals
from reductlab.present.fca.lattices import before_and_after
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    context = Context(table)
    arrows = context.arrows()
    yield from arrows_and_removals(arrows, view)
    yield before_and_after(context, arrows.reduced, view)
    yield InWorkbench("fca-clarify", view=view)

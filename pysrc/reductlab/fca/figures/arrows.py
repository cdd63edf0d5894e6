"""The arrows in the table, and the rows and columns that can go."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.fca import Context
from reductlab.fca.views.arrows import arrows_and_removals
from reductlab.fca.views.lattices import before_and_after
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View


def figure(table: Table, view: View) -> Iterator[Piece]:
    context = Context(table)
    arrows = context.arrows()
    yield from arrows_and_removals(arrows, view)
    yield finish(before_and_after(context, arrows.reduced, view))
    yield InWorkbench("fca-clarify", view=view)

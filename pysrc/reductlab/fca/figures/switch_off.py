"""Switch attributes off, and see which of the extents in V_A survive."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.fca import DecisionContext
from reductlab.fca.views.lattices import condition_lattice
from reductlab.fca.views.reduction import survival
from reductlab.tables import Table
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.meanwhile import gather
from reductlab.teaching.pieces import Group, Piece, View
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Piece]:
    criterion = DecisionContext(table).criterion()
    names = criterion.context.attributes.names
    using = tuple(switched_on(view, "using", names, names))
    controls = switches(say("fca.lattices.using"), "using", names, using)
    diagram = finish(condition_lattice(criterion, view, using))
    yield Group([Group([controls, *finish(gather(survival(criterion, using)))]), diagram], "row")
    yield InWorkbench("fca-reducts", view={"using": using})

"""Switch attributes off, and see which of the extents in V_A survive."""

from collections.abc import Iterator

from reductlab.fca import DecisionContext
from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, Group, View
from reductlab.present.controls import switched_on, switches
from reductlab.present.fca.lattices import condition_lattice
from reductlab.present.fca.reduction import survival
from reductlab.search import finish
from reductlab.tables import Table
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Block]:
    reduction = finish(DecisionContext(table).search_reduction())
    names = reduction.context.attributes.names
    using = tuple(switched_on(view, "using", names, names))
    controls = switches(say("fca.lattices.using"), "using", names, using)
    diagram = condition_lattice(reduction, "decision", view, using)
    yield Group([Group([controls, *survival(reduction, using)]), diagram], "row")
    yield InWorkbench("fca-reducts", view={"using": using})

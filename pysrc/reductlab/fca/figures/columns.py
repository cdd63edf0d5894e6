"""Intersect some columns, and find the result in the lattice."""

from collections.abc import Iterator

from reductlab.core.bits import members
from reductlab.fca import Context
from reductlab.fca.views.choosing import choose_attributes
from reductlab.fca.views.hasse import hasse
from reductlab.fca.views.sets import objects_of
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import attribute
from reductlab.teaching.pieces import Formula, Group, Piece, View
from reductlab.wording import formula, say


def figure(table: Table, view: View) -> Iterator[Piece]:
    context = Context(table)
    chosen, control = choose_attributes(context, view, "attributes", formula("C"))
    names, columns = context.attributes.names, context.incidence.columns
    extent = context.incidence.extent(chosen)
    lines = [
        formula("{x}^* = {y}", x=attribute(names[index]), y=objects_of(context, columns[index]))
        for index in members(chosen)
    ]
    lines.append(formula("C^* = {y}", y=objects_of(context, extent)))
    title, marked = say("fca.lattices.plain"), [context.objects.decode(extent)]
    diagram = hasse(
        context, view, key="conditions", title=title, marked=marked, legend=formula("C^*")
    )
    yield Group([Group([control, Formula(lines)]), diagram], "row")
    yield InWorkbench("fca-lattice", view={"lattice.around": context.attributes.decode(chosen)})

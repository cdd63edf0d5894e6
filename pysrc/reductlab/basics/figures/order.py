"""An order as a Hasse diagram, and the meet and join of some of its elements.

The elements are the table's objects. One is below another when it has all the other's marks.
"""

from collections.abc import Iterator, Sequence

from reductlab.core.bits import Bits, in_table_order, is_subset, members, pick, transpose
from reductlab.diagrams.orders import order_diagram
from reductlab.fca import Context
from reductlab.fca.model.incidence import Incidence
from reductlab.tables import Table
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import object_set, one_object
from reductlab.teaching.pieces import Group, Paragraph, Piece, View
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Piece]:
    context, everyone = Context(table.with_decision(())), table.objects
    present = switched_on(view, "elements", everyone, everyone) or list(everyone)
    rows = pick(context.incidence.rows, context.objects.encode(present))
    # Smaller elements have more marks, and come first. Equal rows are one element.
    marks = in_table_order(set(rows))[::-1]
    names = [present[rows.index(row)] for row in marks]
    below = [sum(is_subset(high, low) << i for i, low in enumerate(marks)) for high in marks]
    above = transpose(below, len(names))
    covers = [
        (low, high)
        for high, lower in enumerate(below)
        for low in members(lower)
        if (above[low] & lower).bit_count() == 2
    ]
    chosen = [names.index(name) for name in switched_on(view, "chosen", names, ())]
    text = [
        switches(
            say("basics.order.chosen"), "chosen", present, [names[i] for i in chosen], "objects"
        ),
        _bound("meet", names, below, chosen),
        _bound("join", names, above, chosen),
        switches(say("basics.order.elements"), "elements", everyone, present, "objects"),
    ]
    title, legend = say("basics.order.title"), say("basics.order.legend")
    diagram = order_diagram(
        names, covers, view, key="order", title=title, marked=chosen, legend=legend
    )
    yield Group([Group(text), diagram], "row")
    yield InWorkbench("fca-lattice", stays=["chosen", "elements"])


def _bound(kind: str, names: Sequence[str], beyond: Sequence[Bits], chosen: list[int]) -> Paragraph:
    """`beyond[i]` holds the elements below i for the meet, and those above it for the join."""
    bounds = Incidence(beyond, len(names)).extent(sum(1 << index for index in chosen))
    listed = object_set(pick(names, bounds))
    if bounds not in beyond:
        return Paragraph(say(f"basics.order.no_{kind}", set=listed), "warning")
    best = one_object(names[beyond.index(bounds)])
    return Paragraph(say(f"basics.order.{kind}", set=listed, element=best))

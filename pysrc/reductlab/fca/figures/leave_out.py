"""Leave objects out, and see which concepts go with them."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.fca import Context
from reductlab.fca.views.lattices import plain_lattice
from reductlab.fca.views.sets import attribute_family
from reductlab.tables import Table
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Group, Paragraph, Piece, View
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Piece]:
    whole = Context(table)
    names = whole.objects.names
    kept = switched_on(view, "objects", names, names)
    smaller = whole.transpose().subcontext(kept).transpose()
    left = set(smaller.lattice().intents)
    if lost := [intent for intent in whole.lattice().intents if intent not in left]:
        verdict = Paragraph(
            say("describe.left.lost", sets=attribute_family(whole, lost)), "warning"
        )
    else:
        verdict = Paragraph(say("describe.left.all", count=len(left)), "good")
    control = switches(say("describe.left.label"), "objects", names, kept, "objects")
    yield Group([Group([control, verdict]), finish(plain_lattice(smaller, view))], "row")
    yield InWorkbench("fca-lattice", stays=["objects"])

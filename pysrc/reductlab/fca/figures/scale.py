"""One scale for a small table. The view may hold an `order`, and `cuts` to choose from."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.fca import Context
from reductlab.fca.views.derived import cross_table
from reductlab.fca.views.lattices import plain_lattice
from reductlab.tables import Table, scale
from reductlab.tables.scaling import SCALES
from reductlab.teaching.controls import one_of
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Piece]:
    kind = view["scale"] if view.get("scale") in SCALES else SCALES[0]
    kinds = {each: say(f"scales.{each}") for each in SCALES}
    yield one_of(say("scales.scale_of"), "scale", kinds, kind)
    cut, order = view.get("cut", "none"), view.get("order", "")
    if offered := view.get("cuts"):
        cuts = {"none": say("describe.cut.none")}
        cuts |= {f"at:{points}": say("describe.cut.at", points=points) for points in offered}
        yield one_of(say("scales.cut.label"), "cut", cuts, cut)
    context = Context(scale(table, kind, cut=cut, order=order))
    yield from cross_table(context)
    yield finish(plain_lattice(context, view))
    yield InWorkbench("fca-scale", {"scale": kind, "cut": cut, "order": order})

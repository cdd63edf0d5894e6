"""Make a new context from the table, and see its lattice."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.fca import Context
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.derived import DerivedContext
from reductlab.fca.views.derived import cross_table
from reductlab.fca.views.lattices import plain_lattice
from reductlab.tables import Table
from reductlab.teaching.controls import one_of
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Piece]:
    source = Context(table)
    made: dict[str, BaseContext] = {
        "same": source,
        "transpose": source.transpose(),
        "complement": DerivedContext(source, "property-oriented"),
        "apposition": DerivedContext(source, "three-way-objects"),
        "subposition": DerivedContext(source, "three-way-attributes"),
    }
    chosen = next((name for name in made if name == view.get("operation")), "same")
    yield one_of([], "operation", {name: say(f"describe.made.{name}") for name in made}, chosen)
    context = made[chosen]
    columns = dict(zip(context.attributes, context.incidence.columns, strict=True))
    ordinary = BaseContext(context.objects, columns)
    yield from cross_table(ordinary)
    yield finish(plain_lattice(ordinary, view))
    yield InWorkbench("fca-compare-lattices", stays=["operation"])

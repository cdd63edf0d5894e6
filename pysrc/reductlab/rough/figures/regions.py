"""The positive region and γ, for the attributes that are switched on."""

from collections.abc import Iterator

from reductlab.rough.model.coded import CodedTable
from reductlab.rough.views.picture import attribute_switches, regrouping
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View


def figure(table: Table, view: View) -> Iterator[Piece]:
    data = CodedTable(table)
    control, using = attribute_switches(data, view)
    yield control
    yield from regrouping(data, using)
    yield InWorkbench("rough-regions", view={"using": data.attributes.decode(using)})

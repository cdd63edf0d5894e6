"""The positive region and γ, for the attributes that are switched on."""

from collections.abc import Iterator

from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, View
from reductlab.present.rough.picture import attribute_switches, regrouping
from reductlab.rough.coded import Coded
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    data = Coded(table)
    control, using = attribute_switches(data, view)
    yield control
    yield from regrouping(data, using)
    yield InWorkbench("rough-regions", view={"using": data.attributes.decode(using)})

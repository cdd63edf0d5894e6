"""The blocks of U/B, which regroup as attributes are switched on and off."""

from collections.abc import Iterator

from reductlab.rough.model.coded import CodedTable
from reductlab.rough.views.picture import (
    Region,
    attribute_switches,
    by_decision,
    partition,
    values_on,
)
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Formula, Piece, View
from reductlab.wording import formula, say


def figure(table: Table, view: View) -> Iterator[Piece]:
    data = CodedTable(table)
    control, using = attribute_switches(data, view)
    blocks = data.partition(using)
    yield control
    everything = Region("plain", say("rough.picture.blocks"), blocks)
    yield by_decision(data, [everything], values_on(data, using))
    yield Formula([formula("U/B = {blocks}", blocks=partition(data, blocks))])
    yield InWorkbench("rough-regions", view={"using": data.attributes.decode(using)})

"""Hunting for a reduct by hand: the verdict on the attributes that are switched on."""

from collections.abc import Iterator

from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, View
from reductlab.present.controls import switched_on
from reductlab.present.rough.reducts import trying_out
from reductlab.rough import DecisionTable
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    model = DecisionTable(table)
    names = model.conditions
    yield from trying_out(model.reduction(), view, None)
    yield InWorkbench("rough-check", {"set": switched_on(view, "using", names, names)})

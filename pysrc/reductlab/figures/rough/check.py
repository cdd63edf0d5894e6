"""Hunting for a reduct by hand: the verdict on the attributes that are switched on."""

from collections.abc import Iterator

from reductlab.present.blocks import Block, View
from reductlab.present.rough.reducts import trying_out
from reductlab.rough import DecisionTable
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    return trying_out(DecisionTable(table).reduction(), view, None)

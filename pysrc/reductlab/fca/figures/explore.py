"""An exploration that starts from the table's objects."""

from collections.abc import Iterator

from reductlab.fca import Context
from reductlab.fca.views.exploration import Session
from reductlab.tables import Table
from reductlab.teaching.blocks import Block, View
from reductlab.teaching.figure import InWorkbench


def figure(table: Table, view: View) -> Iterator[Block]:
    yield from Session(Context(table), view).blocks(view)
    yield InWorkbench("fca-explore", view=view)

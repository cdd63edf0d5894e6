"""An exploration that starts from the table's objects."""

from collections.abc import Iterator

from reductlab.fca import Context
from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, View
from reductlab.present.fca.exploration import Session
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    yield from Session(Context(table), view).blocks(view)
    yield InWorkbench("fca-explore", view=view)

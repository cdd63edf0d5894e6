"""An exploration that starts from the table's objects."""

from collections.abc import Iterator

from reductlab.fca import Context
from reductlab.fca.views.exploration import Session
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.pieces import Piece, View


def figure(table: Table, view: View) -> Iterator[Piece]:
    session = yield from meanwhile(Session.find(Context(table), view))
    yield from session.pieces(view)
    yield InWorkbench("fca-explore", view=view)

"""The matrix of the method that the reader chooses, and the core that it gives."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.methods import Cores
from reductlab.rough.views.core import choose_matrix, core_and_verdict, matrices
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View


def figure(table: Table, view: View) -> Iterator[Piece]:
    cores = Cores(CodedTable(table))
    control, method = choose_matrix(view)
    yield control
    yield from matrices(cores, method, view)
    yield from core_and_verdict(finish(cores.core(method)))
    yield InWorkbench("rough-core", {"method": method}, view)

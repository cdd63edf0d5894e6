"""The matrix of the method that the reader chooses, and the core that it gives."""

from collections.abc import Iterator

from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, View
from reductlab.present.rough.core import choose_matrix, core_and_verdict, matrices
from reductlab.rough.coded import Coded
from reductlab.rough.methods import Cores
from reductlab.search import finish
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    cores = Cores(Coded(table))
    control, method = choose_matrix(view)
    yield control
    yield from matrices(cores, method, view)
    yield from core_and_verdict(finish(cores.core(method)))
    yield InWorkbench("rough-core", {"method": method}, view)

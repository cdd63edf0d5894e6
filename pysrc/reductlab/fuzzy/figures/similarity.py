"""The similarity matrix, as the attributes and the radius change."""

from collections.abc import Iterator

from reductlab.fuzzy.figures._workbench import in_model
from reductlab.fuzzy.views.calculations import opened
from reductlab.fuzzy.views.knobs import tuned
from reductlab.fuzzy.views.model import chosen_subset, similarity_matrix
from reductlab.tables import Table
from reductlab.teaching.pieces import Piece, View


def figure(table: Table, view: View) -> Iterator[Piece]:
    fuzzy, controls = tuned(table, view, "radius")
    subset, switches = chosen_subset(fuzzy, view, 1)
    yield from [switches, *controls]
    yield from similarity_matrix(fuzzy, subset, view)
    yield in_model(fuzzy, subset)
    yield from opened(fuzzy, view)

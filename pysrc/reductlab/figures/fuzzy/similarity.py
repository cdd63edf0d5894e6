"""The similarity matrix, as the attributes and the radius change."""

from collections.abc import Iterator

from reductlab.figures.fuzzy._workbench import in_model
from reductlab.present.blocks import Block, View
from reductlab.present.fuzzy.calculations import opened
from reductlab.present.fuzzy.knobs import tuned
from reductlab.present.fuzzy.model import chosen_subset, similarity_matrix
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    fuzzy, controls = tuned(table, view, "radius")
    subset, switches = chosen_subset(fuzzy, view, 1)
    yield from [switches, *controls]
    yield from similarity_matrix(fuzzy, subset, view)
    yield in_model(fuzzy, subset)
    yield from opened(fuzzy, view)

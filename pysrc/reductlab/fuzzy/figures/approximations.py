"""One target's approximations and regions, with the threshold from the prior or from a slider."""

from collections.abc import Iterator

from reductlab.fuzzy.figures._workbench import in_model
from reductlab.fuzzy.views.calculations import opened
from reductlab.fuzzy.views.knobs import tuned
from reductlab.fuzzy.views.model import approximations, chosen_subset, chosen_target
from reductlab.tables import Table
from reductlab.teaching.pieces import Piece, View


def figure(table: Table, view: View) -> Iterator[Piece]:
    fuzzy, controls = tuned(table, view, "threshold")
    subset, switches = chosen_subset(fuzzy, view, 1)
    target, targets = chosen_target(fuzzy, view)
    yield from [switches, *targets, *controls]
    yield from approximations(fuzzy, subset, target, view)
    yield in_model(fuzzy, subset, target)
    yield from opened(fuzzy, view)

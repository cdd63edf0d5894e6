"""One granule's inclusion degree in one target, under each implication."""

from collections.abc import Iterator

from reductlab.fuzzy.figures._workbench import in_model
from reductlab.fuzzy.model.calculations import Inclusion
from reductlab.fuzzy.views.calculations import explain, opened
from reductlab.fuzzy.views.knobs import tuned
from reductlab.fuzzy.views.model import chosen_subset, chosen_target
from reductlab.tables import Table
from reductlab.teaching.controls import one_of, paginate, position
from reductlab.teaching.notation import one_object
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Piece]:
    fuzzy, controls = tuned(table, view, "implication")
    subset, switches = chosen_subset(fuzzy, view, 1)
    target, targets = chosen_target(fuzzy, view)
    row = position(view, "row", len(fuzzy.objects))
    shown, pager = paginate(view, "row_page", len(fuzzy.objects), 12)
    objects = {index: one_object(fuzzy.objects[index]) for index in shown}
    yield from [switches, one_of(say("fuzzy_figures.granule"), "row", objects, row), *pager]
    yield from [*targets, *controls]
    yield from explain(Inclusion(fuzzy, subset, row, target), view)
    yield in_model(fuzzy, subset, target, stays=["row"])
    yield from opened(fuzzy, view)

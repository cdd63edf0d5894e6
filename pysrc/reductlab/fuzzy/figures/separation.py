"""How far a set of attributes lies from the full set, and what each attribute would change."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.fuzzy.figures._workbench import in_model
from reductlab.fuzzy.model.settings import EPSILON
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.fuzzy.views import model
from reductlab.fuzzy.views.calculations import opened
from reductlab.fuzzy.views.knobs import slider, steps_of
from reductlab.fuzzy.views.options import options_of
from reductlab.fuzzy.views.steps import verdict
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Facts, Piece, View
from reductlab.wording import formula, say


def figure(table: Table, view: View) -> Iterator[Piece]:
    """The view's `part` is "distance", "significance" or "verdict"."""
    fuzzy, part = FuzzyTable(table), view.get("part")
    subset, switches = model.chosen_subset(fuzzy, view, 1)
    tolerance = slider(formula("ε"), "epsilon", steps_of(0, 50, 1), str(EPSILON), view)
    chosen, epsilon = fuzzy.universe.decode(subset), float(tolerance.value)
    yield switches
    if part == "significance":
        yield tolerance
        found = finish(fuzzy.evaluator.significances(subset))
        values = dict(zip(fuzzy.conditions, found, strict=True))
        yield from model.significance_bars(fuzzy, subset, values, epsilon)
        yield Facts([(say("fuzzy.reduct.core"), attribute_set(fuzzy.core(epsilon)))])
    elif part == "verdict":
        yield tolerance
        yield from verdict(fuzzy, chosen, fuzzy.check(chosen, epsilon), epsilon)
        yield Facts(model.measure_facts(fuzzy, subset, epsilon))
    else:
        yield from model.distributions(fuzzy, [subset, fuzzy.universe.all], view)
        yield Facts([(say("fuzzy_model.distance"), model.distance_link(fuzzy, subset, epsilon))])
    if part == "verdict" and chosen:
        asked = {"set": list(chosen), "epsilon": tolerance.value}
        yield InWorkbench("fuzzy-check", {**options_of(fuzzy.settings), **asked})
    else:
        yield in_model(fuzzy, subset, epsilon=tolerance.value)
    yield from opened(fuzzy, view)

"""The fast route: a clause for each object outside an extent, and the reducts that meet all."""

from collections.abc import Iterator

from reductlab.core import limits
from reductlab.core.bits import members
from reductlab.core.search import finish
from reductlab.fca import DecisionContext
from reductlab.fca.views.reduction import kinds
from reductlab.fca.views.sets import attribute_family, attributes_of, objects_of
from reductlab.tables import Table
from reductlab.teaching.controls import one_of, position
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import attribute_set, family, one_object
from reductlab.teaching.pieces import Facts, Grid, Piece, View
from reductlab.wording import formula, say


def figure(table: Table, view: View) -> Iterator[Piece]:
    criterion = DecisionContext(table).criterion()
    context, incidence = criterion.context, criterion.context.incidence
    if extents := [extent for extent in criterion.extents if extent != incidence.all_objects]:
        chosen = position(view, "extent", len(extents))
        labels = {index: objects_of(context, extent) for index, extent in enumerate(extents)}
        yield one_of(formula("X"), "extent", labels, chosen)
        intent = incidence.intent(extents[chosen])
        rows = [
            [
                one_object(table.objects[index]),
                attributes_of(context, intent & ~incidence.rows[index]),
            ]
            for index in members(incidence.all_objects ^ extents[chosen])
        ]
        caption = formula("X^* = {y}", y=attributes_of(context, intent))
        yield Grid([say("lessons.clauses.outsider"), say("lessons.clauses.clause")], rows, caption)
    reducts = finish(criterion.find_reducts(limits.REDUCTS))
    clauses = attribute_family(context, finish(criterion.find_clauses()))
    found = [
        (say("lessons.clauses.minimal"), clauses),
        (say("lessons.clauses.reducts"), family(reducts.reducts, attribute_set)),
    ]
    yield Facts([*found, *kinds(reducts).rows])
    yield InWorkbench("fca-reducts", stays=["extent"])

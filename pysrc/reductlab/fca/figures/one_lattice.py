"""One of the three lattices of a worked example, with its extents. The view's `of` says which."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.fca import DecisionContext
from reductlab.fca.views import lattices
from reductlab.fca.views.concepts import concept_count
from reductlab.fca.views.reduction import verdict
from reductlab.fca.views.sets import extent_family
from reductlab.tables import Table
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Formula, Piece, View
from reductlab.wording import formula


def figure(table: Table, view: View) -> Iterator[Piece]:
    context = DecisionContext(table)
    criterion, names = context.criterion(), context.conditions.attributes.names
    if view.get("of") == "decisions":
        shown, source = context.decisions, "L_U(U, T, J) = {sets}"
        yield finish(lattices.decision_lattice(shown, criterion, view))
    elif view.get("of") == "reduced":
        using = tuple(switched_on(view, "using", names, names))
        shown, source = context.conditions.subcontext(using), "L_U(U, B, I_B) = {sets}"
        yield finish(lattices.reduced_lattice(criterion, view, using))
        yield switches(formula("B"), "using", names, using)
        if using:
            yield verdict(criterion, using, context.check(using))
    else:
        shown, source = context.conditions, "L_U(U, A, I) = {sets}"
        yield finish(lattices.condition_lattice(criterion, view))
    lattice = shown.lattice()
    yield concept_count(lattice)
    yield Formula([formula(source, sets=extent_family(shown, lattice.extents))])
    yield InWorkbench("fca-reducts", view=view)

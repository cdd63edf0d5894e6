"""One of the three lattices of a worked example, with its extents. The view's `of` says which."""

from collections.abc import Iterator

from reductlab.fca import DecisionContext
from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, Formula, View
from reductlab.present.controls import switched_on, switches
from reductlab.present.fca import lattices
from reductlab.present.fca.concepts import concept_count
from reductlab.present.fca.reduction import verdict
from reductlab.present.fca.sets import extent_family
from reductlab.search import finish
from reductlab.tables import Table
from reductlab.wording import formula


def figure(table: Table, view: View) -> Iterator[Block]:
    context = DecisionContext(table)
    reduction, names = finish(context.search_reduction()), context.conditions.attributes.names
    if view.get("of") == "decisions":
        shown, source = context.decisions, "L_U(U, T, J) = {sets}"
        yield lattices.decision_lattice(shown, reduction, "decision", view)
    elif view.get("of") == "reduced":
        using = tuple(switched_on(view, "using", names, names))
        shown, source = context.conditions.subcontext(using), "L_U(U, B, I_B) = {sets}"
        yield lattices.reduced_lattice(reduction, "decision", view, using)
        yield switches(formula("B"), "using", names, using)
        if using:
            yield verdict(using, reduction.check(using))
    else:
        shown, source = context.conditions, "L_U(U, A, I) = {sets}"
        yield lattices.condition_lattice(reduction, "decision", view)
    lattice = shown.lattice()
    yield concept_count(lattice)
    yield Formula([formula(source, sets=extent_family(shown, lattice.extents))])
    yield InWorkbench("fca-reducts", view=view)

"""The condition, decision and reduced lattices, with switches for the attributes."""

from collections.abc import Iterator

from reductlab.core.names import Names
from reductlab.diagrams.piece import Diagram, linked
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.views.hasse import hasse
from reductlab.fca.views.reduction import survival
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_MARKED = 2_000


def _marked(
    context: BaseContext,
    reduction: KeptExtents,
    view: View,
    key: str,
    title: Rich,
    using: Names | None = None,
) -> Diagram:
    # No diagram has more nodes than this, and the largest extents are the ones drawn first.
    marked = [context.objects.decode(extent) for extent in reduction.extents[-_MARKED:]]
    keep = reduction.keep
    legend = None if keep == "decision" else say(f"keep.legend.{keep}")
    return hasse(context, view, key=key, title=title, marked=marked, legend=legend, using=using)


def condition_lattice(reduction: KeptExtents, view: View, using: Names | None = None) -> Diagram:
    title = say("fca.lattices.conditions")
    return _marked(reduction.context, reduction, view, "conditions", title, using)


def decision_lattice(decisions: BaseContext, reduction: KeptExtents, view: View) -> Diagram:
    return _marked(decisions, reduction, view, "decisions", say("fca.lattices.decisions"))


def reduced_lattice(reduction: KeptExtents, view: View, using: Names) -> Diagram:
    title = say("fca.lattices.reduced", set=attribute_set(using))
    return _marked(reduction.context.subcontext(using), reduction, view, "reduced", title)


def linked_lattices(
    reduction: KeptExtents, decisions: BaseContext | None, using: Names, view: View
) -> Piece:
    diagrams = [condition_lattice(reduction, view, using)]
    if decisions is not None and reduction.keep in ("decision", "rules"):
        diagrams.append(decision_lattice(decisions, reduction, view))
    return linked([*diagrams, reduced_lattice(reduction, view, using)])


def three_lattices(
    reduction: KeptExtents, decisions: BaseContext | None, default: Names, view: View
) -> Iterator[Piece]:
    names = reduction.context.attributes.names
    using = tuple(switched_on(view, "using", names, default))
    yield linked_lattices(reduction, decisions, using, view)
    yield switches(say("fca.lattices.using"), "using", names, using)
    yield from survival(reduction, using)


def plain_lattice(context: BaseContext, view: View) -> Diagram:
    return hasse(context, view, key="conditions", title=say("fca.lattices.plain"))


def before_and_after(context: BaseContext, reduced: BaseContext, view: View) -> Piece:
    after = hasse(reduced, view, key="reduced", title=say("clarify.reduced.title"))
    return linked([plain_lattice(context, view), after])

"""The condition, decision and reduced lattices, with switches for the attributes."""

from collections.abc import Iterator

from reductlab.core.names import Names
from reductlab.diagrams.piece import Diagram, linked
from reductlab.fca import Context, Reduction
from reductlab.fca.model.families import Keep
from reductlab.fca.views.hasse import hasse
from reductlab.fca.views.reduction import survival
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_MARKED = 2_000


def _marked(
    context: Context,
    reduction: Reduction,
    keep: Keep,
    view: View,
    key: str,
    title: Rich,
    using: Names | None = None,
) -> Diagram:
    # No diagram has more nodes than this, and the largest extents are the ones drawn first.
    marked = [context.objects.decode(extent) for extent in reduction.extents[-_MARKED:]]
    legend = None if keep == "decision" else say(f"keep.legend.{keep}")
    return hasse(context, view, key=key, title=title, marked=marked, legend=legend, using=using)


def condition_lattice(
    reduction: Reduction, keep: Keep, view: View, using: Names | None = None
) -> Diagram:
    title = say("fca.lattices.conditions")
    return _marked(reduction.context, reduction, keep, view, "conditions", title, using)


def decision_lattice(decisions: Context, reduction: Reduction, keep: Keep, view: View) -> Diagram:
    return _marked(decisions, reduction, keep, view, "decisions", say("fca.lattices.decisions"))


def reduced_lattice(reduction: Reduction, keep: Keep, view: View, using: Names) -> Diagram:
    title = say("fca.lattices.reduced", set=attribute_set(using))
    return _marked(reduction.context.subcontext(using), reduction, keep, view, "reduced", title)


def linked_lattices(
    reduction: Reduction, decisions: Context | None, keep: Keep, using: Names, view: View
) -> Piece:
    diagrams = [condition_lattice(reduction, keep, view, using)]
    if decisions is not None and keep in ("decision", "rules"):
        diagrams.append(decision_lattice(decisions, reduction, keep, view))
    return linked([*diagrams, reduced_lattice(reduction, keep, view, using)])


def three_lattices(
    reduction: Reduction, decisions: Context | None, keep: Keep, default: Names, view: View
) -> Iterator[Piece]:
    names = reduction.context.attributes.names
    using = tuple(switched_on(view, "using", names, default))
    yield linked_lattices(reduction, decisions, keep, using, view)
    yield switches(say("fca.lattices.using"), "using", names, using)
    yield from survival(reduction, using)


def plain_lattice(context: Context, view: View) -> Diagram:
    return hasse(context, view, key="conditions", title=say("fca.lattices.plain"))


def before_and_after(context: Context, reduced: Context, view: View) -> Piece:
    after = hasse(reduced, view, key="reduced", title=say("clarify.reduced.title"))
    return linked([plain_lattice(context, view), after])

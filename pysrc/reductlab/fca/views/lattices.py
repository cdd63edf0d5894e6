"""The condition, decision and reduced lattices, with switches for the attributes."""

from collections.abc import Iterable, Iterator

from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.diagrams.piece import Diagram, Linked
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.views.hasse import search_hasse
from reductlab.fca.views.reduction import survival
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say
from reductlab.wording.rich import Rich

_MARKED = 2_000


def _marked(
    context: BaseContext,
    criterion: KeptExtents,
    view: View,
    key: str,
    title: Rich,
    using: Names | None = None,
) -> Search[Diagram]:
    # No diagram has more nodes than this, and the largest extents are the ones drawn first.
    marked, keep = criterion.extents[-_MARKED:], criterion.keep
    legend = None if keep == "decision" else say(f"keep.legend.{keep}")
    return search_hasse(
        context, view, key=key, title=title, marked=marked, legend=legend, using=using
    )


def condition_lattice(
    criterion: KeptExtents, view: View, using: Names | None = None
) -> Search[Diagram]:
    title = say("fca.lattices.conditions")
    return _marked(criterion.context, criterion, view, "conditions", title, using)


def decision_lattice(decisions: BaseContext, criterion: KeptExtents, view: View) -> Search[Diagram]:
    return _marked(decisions, criterion, view, "decisions", say("fca.lattices.decisions"))


def reduced_lattice(criterion: KeptExtents, view: View, using: Names) -> Search[Diagram]:
    title = say("fca.lattices.reduced", set=attribute_set(using))
    return _marked(criterion.context.subcontext(using), criterion, view, "reduced", title)


def linked_lattices(criterion: KeptExtents, using: Names, view: View) -> Search[Piece]:
    diagrams = [(yield from condition_lattice(criterion, view, using))]
    if criterion.decisions is not None and criterion.keep in ("decision", "rules"):
        diagrams.append((yield from decision_lattice(criterion.decisions, criterion, view)))
    return Linked([*diagrams, (yield from reduced_lattice(criterion, view, using))])


def three_lattices(criterion: KeptExtents, default: Names, view: View) -> Iterator[Piece]:
    names = criterion.attributes.names
    using = tuple(switched_on(view, "using", names, default))
    yield (yield from meanwhile(linked_lattices(criterion, using, view)))
    yield switches(say("fca.lattices.using"), "using", names, using)
    yield from survival(criterion, using)


def kinds_side_by_side(criteria: Iterable[KeptExtents], view: View) -> Search[Piece]:
    diagrams = []
    for criterion in criteria:
        context = criterion.context
        title = say(f"lattices.title.{context.kind}")
        diagrams.append((yield from _marked(context, criterion, view, context.kind, title)))
    return Linked(diagrams)


def plain_lattice(context: BaseContext, view: View) -> Search[Diagram]:
    return search_hasse(context, view, key="conditions", title=say("fca.lattices.plain"))


def before_and_after(context: BaseContext, reduced: BaseContext, view: View) -> Search[Piece]:
    before = yield from plain_lattice(context, view)
    after = yield from search_hasse(
        reduced, view, key="reduced", title=say("clarify.reduced.title")
    )
    return Linked([before, after])

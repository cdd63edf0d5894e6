"""What a reduction costs: how many concepts, covers and rules are left."""

from typing import TYPE_CHECKING, NamedTuple

from reductlab import limits
from reductlab.fca.implications import search_basis, search_decision_implications
from reductlab.fca.lattice import search_lattice
from reductlab.fca.reduction import Reduction
from reductlab.names import Names
from reductlab.search import Progress, Search

if TYPE_CHECKING:
    from reductlab.fca.context import Context

MOST_REDUCTS = 1_000


class Size(NamedTuple):
    """A count is None when it is past its limit."""

    attributes: Names
    concepts: int | None
    covers: int | None
    rules: int | None


class Costs(NamedTuple):
    """The size `before`, and `after` each reduct. `all_reducts` is False if there are more."""

    before: Size
    after: list[Size]
    all_reducts: bool


def search_costs(reduction: Reduction, decisions: "Context | None", limit: int) -> Search[Costs]:
    reducts = yield from reduction.search_reducts(limit)
    costs = Costs((yield from _search_size(reduction.context, decisions)), [], reducts.complete)
    for done, reduct in enumerate(reducts):
        measuring = _search_size(reduction.context.subcontext(reduct), decisions)
        try:
            while next(measuring):
                yield Progress("keep.progress.costs", done, len(reducts))
        except StopIteration as end:
            costs.after.append(end.value)
    return costs


def _search_size(conditions: "Context", decisions: "Context | None") -> Search[Size]:
    """The rules are the decision implications or, with no decisions, those of the basis."""
    lattice = yield from search_lattice(conditions, limits.CONCEPTS)
    covers = yield from lattice.search_covers()
    size = Size(tuple(conditions.attributes.names), None, None, None)
    if lattice.complete:
        size = size._replace(concepts=len(lattice), covers=len(covers))
    if decisions is not None:
        rules = yield from search_decision_implications(conditions, decisions, limits.RULES)
    elif lattice.complete:
        rules = yield from search_basis(conditions, limits.RULES)
    else:
        return size
    return size._replace(rules=len(rules)) if rules.complete else size

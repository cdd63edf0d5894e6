"""What a reduction costs: how many concepts, covers and rules are left."""

from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.hitting import check_limit
from reductlab.core.names import Names
from reductlab.core.search import Progress, Search, with_progress
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.model.implications import search_basis, search_decision_implications
from reductlab.fca.model.lattice import search_cover_count, search_lattice


class Size(NamedTuple):
    """How much a context has, once it is cut down to some attributes.

    A count is None when it is past its limit.

    Attributes:
        attributes: The attributes that are kept.
        concepts: The number of concepts.
        covers: The number of edges in the Hasse diagram.
        rules: The number of decision implications or, with no decisions, the size of the basis.

    Examples:
        >>> from reductlab import DecisionContext, example
        >>> DecisionContext(example("xie-gao-1")).costs().after[0]
        Size(attributes=('d', 'e'), concepts=4, covers=4, rules=2)
    """

    attributes: Names
    concepts: int | None
    covers: int | None
    rules: int | None


class Costs(NamedTuple):
    """What each reduct saves, as `costs()` gives it.

    Attributes:
        before: The `attributes`, and the numbers of `concepts`, `covers` and `rules`, with all the
            conditions. A number is None when it is past its limit.
        after: The same for each reduct.
        all_reducts: False if a limit left some reducts out.

    Examples:
        >>> from reductlab import DecisionContext, example
        >>> costs = DecisionContext(example("xie-gao-1")).costs()
        >>> costs.before.concepts, [size.concepts for size in costs.after]
        (10, [4, 6])
    """

    before: Size
    after: list[Size]
    all_reducts: bool


def search_costs(kept: KeptExtents, limit: int | None) -> Search[Costs]:
    """The reducts share one allowance of concepts, or a thousand large ones would take an hour."""
    limit = check_limit(limit)
    reducts = yield from kept.find_reducts(limit)
    before = yield from _search_size(kept.context, kept.decisions)
    after: list[Size] = []
    allowance = limits.CONCEPTS * max(1, limit // limits.COSTED_REDUCTS)
    for done, reduct in enumerate(reducts):
        progress = Progress("keep.progress.costs", done, len(reducts))
        measuring = _search_size(kept.context.subcontext(reduct), kept.decisions)
        whole = reduct == before.attributes
        after.append(before if whole else (yield from with_progress(progress, measuring)))
        allowance -= after[-1].concepts or 0
        if None in after[-1] or allowance < 0:
            break
    return Costs(before, after, reducts.complete and len(after) == len(reducts))


def _search_size(conditions: BaseContext, decisions: BaseContext | None) -> Search[Size]:
    """The rules are the decision implications or, with no decisions, those of the basis."""
    lattice = yield from search_lattice(conditions, limits.CONCEPTS)
    covers = yield from search_cover_count(lattice)
    size = Size(conditions.conditions, len(lattice) if lattice.complete else None, covers, None)
    if decisions is not None:
        rules = yield from search_decision_implications(conditions, decisions, limits.RULES)
    elif lattice.complete:
        rules = yield from search_basis(conditions, limits.RULES)
    else:
        return size
    return size._replace(rules=len(rules)) if rules.complete else size

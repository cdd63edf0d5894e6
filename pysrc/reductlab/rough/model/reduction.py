"""The reducts of one kind: the minimal sets that keep differently labelled blocks apart."""

from dataclasses import dataclass
from fractions import Fraction

from reductlab.core.bits import Bits, in_table_order, members
from reductlab.core.hitting import check_limit
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts, Verdict, search_reducts
from reductlab.core.search import Progress, Search, unless
from reductlab.core.shortest import shortest_hitting_set
from reductlab.rough.model.clauses import minimal_cells
from reductlab.rough.model.coded import Coded
from reductlab.rough.model.labels import BETA, numbered_labels, read_beta
from reductlab.rough.model.separation import Separation

# What `short` may spend on listing clauses and then on searching them: about a second each.
_CLAUSE_EFFORT = 2_000_000
_CLAUSE_EFFORT_PER_ROW = 25
_SEARCH_EFFORT = 1_500_000


@dataclass(frozen=True)
class Check:
    """A verdict with its witness: a `spare` attribute, or a `pair` of objects that is confused."""

    verdict: Verdict
    spare: str | None = None
    pair: Names | None = None


class Reduction:
    def __init__(
        self, data: Coded, keep: str = "positive-region", beta: str | float | Fraction = BETA
    ) -> None:
        self.data = data
        self.keep = keep
        self.beta = read_beta(beta)
        labels = numbered_labels(data.blocks, keep, self.beta)
        self.separation = Separation(data.blocks.rows, labels)
        self._clauses: list[Bits] | None = None

    def clauses(self) -> Search[list[Bits]]:
        if self._clauses is None:
            core = yield from self.separation.core()
            self._clauses = in_table_order((yield from minimal_cells(self.separation, core)))
        return self._clauses

    def core(self) -> Search[Names]:
        return self.data.attributes.decode((yield from self.separation.core()))

    def all(self, limit: int) -> Search[Reducts]:
        check_limit(limit)
        return (yield from search_reducts(self.data.attributes, (yield from self.clauses()), limit))

    def shortest(self) -> Search[Names]:
        reduct, _ = yield from shortest_hitting_set((yield from self.clauses()))
        return self.data.attributes.decode(reduct)

    def short(self) -> Search[tuple[Names, bool]]:
        """The shortest reduct that a fixed effort finds, and whether none can be shorter."""
        separation, decode = self.separation, self.data.attributes.decode
        core = yield from separation.core()
        most = separation.effort + _CLAUSE_EFFORT + _CLAUSE_EFFORT_PER_ROW * len(separation.rows)
        clauses = yield from unless(lambda: separation.effort > most, self.clauses())
        if clauses is None:
            _, reduct = yield from separation.greedy()
            return decode(reduct), (reduct ^ core).bit_count() <= 1
        reduct, proved = yield from shortest_hitting_set(clauses, _SEARCH_EFFORT)
        if not proved:
            reduct = min(reduct, (yield from separation.greedy())[1], key=int.bit_count)
        return decode(reduct), proved

    def greedy(self) -> Search[Names]:
        _, reduct = yield from self.separation.greedy()
        return self.data.attributes.decode(reduct)

    def check(self, chosen: Bits) -> Search[Check]:
        data, separation = self.data, self.separation
        yield Progress("rough.progress.attributes", 0, chosen.bit_count())
        if mixed := separation.mixed(chosen):
            pair = data.witnesses(next(separation.pairs(mixed)))
            return Check("not-sufficient", pair=data.names(pair))
        needed = yield from separation.restricted(chosen).lone_pairs()
        for position, attribute in enumerate(members(chosen)):
            if position not in needed:
                return Check("not-minimal", spare=data.attributes.names[attribute])
        return Check("reduct")

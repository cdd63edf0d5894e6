"""The reducts of one kind: the minimal sets that keep differently labelled blocks apart."""

from fractions import Fraction
from functools import cached_property
from itertools import islice

from reductlab.core.bits import Bits, in_table_order, members, pick
from reductlab.core.check import Check
from reductlab.core.costly import MISSED_AT_ONCE, CostlyCriterion
from reductlab.core.discernibility import DiscernibilityMatrix
from reductlab.core.greedy import Measure
from reductlab.core.names import Names
from reductlab.core.search import Progress, Search, unless
from reductlab.core.shortest import shortest_hitting_set
from reductlab.rough.model import measures
from reductlab.rough.model.blocks import difference
from reductlab.rough.model.clauses import minimal_cells
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.labels import BETA, KINDS, numbered_labels, read_beta
from reductlab.rough.model.separation import LabelledRows
from reductlab.tables import Table
from reductlab.wording import Value, say

# What `short` may spend on listing clauses and then on searching them: about a second each.
_CLAUSE_EFFORT = 2_500_000
_SEARCH_EFFORT = 1_500_000
_MEASURES = {
    "quickreduct": (measures.PureShare, {"positive-region"}),
    "entropy": (measures.ConditionalEntropy, set(KINDS) - {"discernibility", "partition"}),
    "johnson": (measures.PairsLeft, set()),
}


class LabelCriterion(CostlyCriterion):
    """What must be kept under the equivalence. No two rows are compared unless they must be."""

    wording = "questions_rough"

    def __init__(
        self, data: CodedTable, keep: str = "positive-region", beta: str | float | Fraction = BETA
    ) -> None:
        super().__init__(data.attributes)
        self.data = data
        self.keep = keep
        self.beta = read_beta(beta)
        labels = numbered_labels(data.blocks, keep, self.beta)
        self.separation = LabelledRows(data.blocks.rows, labels)
        self.object_count = len(labels)

    def _effort(self) -> int:
        return self.separation.effort

    def find_clauses(self) -> Search[list[Bits]]:
        if self._clauses is None:
            core = yield from self.separation.core()
            self._clauses = in_table_order((yield from minimal_cells(self.separation, core)))
        return self._clauses

    def _find_clauses_among(self, enough: Bits) -> Search[list[Bits]]:
        part, bits = self.separation.restricted(enough), [1 << a for a in members(enough)]
        cells = yield from minimal_cells(part, (yield from part.core()))
        return [sum(pick(bits, cell)) for cell in cells]

    def _find_missed(self, chosen: Bits) -> Search[list[Bits]]:
        yield Progress("rough.progress.attributes", 0, chosen.bit_count())
        separation, rows = self.separation, self.separation.rows
        pairs = islice(separation.pairs(separation.mixed(chosen)), MISSED_AT_ONCE)
        return [difference(rows[x], rows[y]) for x, y in pairs]

    def find_core(self) -> Search[Names]:
        return self.attributes.decode((yield from self.separation.core()))

    def find_clauses_soon(self) -> Search[list[Bits] | None]:
        """The clauses, if a fixed effort finds them."""
        yield from self.separation.core()
        most = self.separation.effort + _CLAUSE_EFFORT
        return (yield from unless(lambda: self.separation.effort > most, self.find_clauses()))

    def find_short(self) -> Search[tuple[Names, bool]]:
        """The shortest reduct that a fixed effort finds, and whether none can be shorter."""
        core, decode = (yield from self.separation.core()), self.attributes.decode
        clauses = yield from self.find_clauses_soon()
        if clauses is None:
            grown = yield from self.find_greedy()
            return grown, len(grown) - core.bit_count() <= 1
        reduct, proved = yield from shortest_hitting_set(clauses, _SEARCH_EFFORT)
        if not proved:
            return min(decode(reduct), (yield from self.find_greedy()), key=len), False
        return decode(reduct), True

    def find_measure(self, method: str) -> Search[Measure]:
        """γ and H are those of the decision where it settles what is kept, else of the labels."""
        yield from ()
        if method == "greedy":
            return self._block_pairs
        data, (measure, by_decision) = self.data, _MEASURES[method]
        labels = list(map(self.label, range(len(data.rows))))
        return measure(
            LabelledRows(data.rows, data.decisions if self.keep in by_decision else labels)
        )

    def find_enough(self, chosen: Bits) -> Search[bool]:
        yield Progress("rough.progress.attributes", 0, chosen.bit_count())
        return not self._block_pairs.mixed(chosen)

    @cached_property
    def _block_pairs(self) -> measures.BlockPairsLeft:
        return measures.BlockPairsLeft(self.separation)

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        data, separation = self.data, self.separation
        yield Progress("rough.progress.attributes", 0, chosen.bit_count())
        if mixed := separation.mixed(chosen):
            pair = data.witnesses(next(separation.pairs(mixed)))
            return Check("not-sufficient", pair=data.names(pair))
        return None

    def find_spare(self, chosen: Bits) -> Search[Check | None]:
        needed = yield from self.separation.restricted(chosen).lone_pairs()
        for position, attribute in enumerate(members(chosen)):
            if position not in needed:
                return Check("not-minimal", spare=self.attributes.names[attribute])
        return None

    def label(self, x: int) -> int:
        """The label of an object's block."""
        return self.separation.labels[self.data.block_of[x]]

    def cell(self, x: int, y: int) -> Bits:
        rows = self.data.rows
        return 0 if self.label(x) == self.label(y) else difference(rows[x], rows[y])

    def matrix(self) -> DiscernibilityMatrix:
        return DiscernibilityMatrix(self.attributes, self.data.table.objects, self.cell)

    def facts(self) -> dict[str, Value]:
        return {"kind": say(f"questions_rough.kind.{self.keep}", beta=float(self.beta))}


def criterion_of(table: Table, keep: str, beta: str) -> LabelCriterion:
    """`partition` ignores a decision that would only be guessed."""
    return LabelCriterion(CodedTable(table, guess=keep != "partition"), keep, beta)

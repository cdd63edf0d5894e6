"""The reducts of one kind: the minimal sets that keep differently labelled blocks apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from reductlab.bits import Bits, in_table_order, members, union
from reductlab.hitting import check_limit, minimal_hitting_sets
from reductlab.names import Names
from reductlab.rough.clauses import minimal_cells
from reductlab.rough.coded import Coded
from reductlab.rough.labels import BETA, numbered_labels, read_beta
from reductlab.rough.separation import Separation
from reductlab.search import Progress, Search
from reductlab.shortest import shortest_hitting_set

_IN_REPR = 6


@dataclass(frozen=True)
class Reducts:
    """The reducts, shortest first. `core` and `unnecessary` are exact even if not `complete`."""

    reducts: list[Names]
    core: Names
    unnecessary: Names
    complete: bool

    def __iter__(self) -> Iterator[Names]:
        return iter(self.reducts)

    def __len__(self) -> int:
        return len(self.reducts)

    def __getitem__(self, index: int) -> Names:
        return self.reducts[index]

    def __repr__(self) -> str:
        shown = ", ".join(map(repr, self.reducts[:_IN_REPR]))
        rest = f", … {len(self)} in all" if len(self) > _IN_REPR else ""
        return f"Reducts([{shown}{rest}], core={self.core}, complete={self.complete})"


@dataclass(frozen=True)
class Check:
    """A verdict with its witness: a `spare` attribute, or a `pair` of objects that is confused."""

    verdict: Literal["reduct", "not-minimal", "not-sufficient"]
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
        attributes = self.data.attributes
        clauses = yield from self.clauses()
        found = yield from minimal_hitting_sets(clauses, limit)
        return Reducts(
            list(map(attributes.decode, found.sets)),
            (yield from self.core()),
            attributes.decode(attributes.all ^ union(clauses)),
            found.complete,
        )

    def shortest(self) -> Search[Names]:
        clauses = yield from self.clauses()
        return self.data.attributes.decode((yield from shortest_hitting_set(clauses)))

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

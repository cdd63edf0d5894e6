"""The library's entry to rough sets. It speaks in the names of objects and attributes."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias

from reductlab.core import limits
from reductlab.core.bits import members
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts
from reductlab.core.search import finish
from reductlab.rough.model import regions
from reductlab.rough.model.coded import Coded
from reductlab.rough.model.cuts import Cut, Points, cut_table
from reductlab.rough.model.labels import BETA
from reductlab.rough.model.methods import Core, Cores
from reductlab.rough.model.reduction import Check, Reduction
from reductlab.rough.model.rules import Rule, decision_rules
from reductlab.tables import TableSource, as_table

if TYPE_CHECKING:
    from reductlab.rough.model.comparison import Comparison

Attributes: TypeAlias = str | Iterable[str]
Beta: TypeAlias = str | float | Fraction

_DEFAULT = "positive-region"


class DecisionTable:
    """Objects U, condition attributes C and decision attributes D.

    The decision is by default a column named class or decision, else the last. With `guess=False`
    an unmarked table has no decision. `using` is a set B of conditions, by default all of C.
    """

    def __init__(
        self,
        source: TableSource,
        decision: Attributes | None = None,
        *,
        cut: Cut | None = None,
        guess: bool = True,
        **reading: Any,
    ) -> None:
        self.table = self._uncut = as_table(source, decision=decision, **reading)
        self._cut = cut = list(cut) if isinstance(cut, Iterator) else cut
        self.cuts: Points = {}
        if cut:
            decided = guess or self.table.decision
            conditions = self.table.split(guess=True)[0] if decided else self.table.columns
            self.table, self.cuts = cut_table(self.table, cut, conditions)
        self.coded = Coded(self.table, guess)
        self.objects: Names = tuple(self.table.objects)
        self.conditions: Names = tuple(self.coded.attributes.names)
        self.decision: Names = self.coded.decision_names

    @property
    def is_consistent(self) -> bool:
        """Whether objects that agree on all conditions always share their decision."""
        return self.coded.consistent

    def partition(self, using: Attributes | None = None) -> list[Names]:
        """U/B: the blocks of objects that agree on the attributes."""
        return list(map(self.coded.names, self.coded.partition(self.coded.choose(using))))

    def decision_classes(self) -> list[Names]:
        """U/D, in the order in which the decisions first appear."""
        return list(map(self.coded.names, self.coded.classes))

    def approximate(
        self, objects: Iterable[str], using: Attributes | None = None
    ) -> regions.Approximation:
        target = set(members(self.coded.universe.encode(objects)))
        return regions.approximate(self.coded, target, self.coded.choose(using))

    def positive_region(self, using: Attributes | None = None) -> Names:
        """POS_B(D): the objects whose decision the attributes settle."""
        return self.coded.names(regions.positive_region(self.coded, self.coded.choose(using)))

    def dependency(self, using: Attributes | None = None) -> Fraction:
        """γ_B: the share of the objects that is in the positive region."""
        return Fraction(len(self.positive_region(using)), len(self.objects))

    def significance(self) -> dict[str, Fraction]:
        """How far γ falls when each attribute alone is dropped."""
        return finish(regions.significance(self.coded))

    def core(self) -> Names:
        """The attributes that are in every reduct."""
        return self.core_by(_DEFAULT).core

    def core_by(self, method: str) -> Core:
        """What one of `METHODS` gives, beside the true core."""
        return finish(Cores(self.coded).core(method))

    def compare(self) -> "list[Comparison]":
        """Every method's core, cells and time."""
        from reductlab.rough.model.comparison import compare

        return finish(compare(Cores(self.coded)))

    def reducts(
        self, keep: str = _DEFAULT, beta: Beta = BETA, limit: int = limits.REDUCTS
    ) -> Reducts:
        return finish(self.reduction(keep, beta).all(limit))

    def shortest_reduct(self, keep: str = _DEFAULT, beta: Beta = BETA) -> Names:
        """The first of `reducts()`, found without listing the others."""
        return finish(self.reduction(keep, beta).shortest())

    def greedy_reduct(self, keep: str = _DEFAULT, beta: Beta = BETA) -> Names:
        """A reduct grown from the core. It is quick on any table, but need not be shortest."""
        return finish(self.reduction(keep, beta).greedy())

    def check(self, attributes: Attributes, keep: str = _DEFAULT, beta: Beta = BETA) -> Check:
        reduction = self.reduction(keep, beta)
        return finish(reduction.check(reduction.data.choose(attributes)))

    def rules(self, using: Attributes | None = None) -> list[Rule]:
        """The decision rules on some attributes: by default on the shortest reduct found."""
        chosen = self.coded.choose(finish(self.reduction().short())[0] if using is None else using)
        return finish(decision_rules(self.coded, chosen))

    def reduction(self, keep: str = _DEFAULT, beta: Beta = BETA) -> Reduction:
        """The searches behind the methods above. `partition` ignores a decision that is guessed."""
        undecided = keep == "partition" and self.decision and not self.table.decision
        model = DecisionTable(self._uncut, cut=self._cut, guess=False) if undecided else self
        return Reduction(model.coded, keep, beta)

    def __repr__(self) -> str:
        sizes = f"{len(self.objects)} × ({len(self.conditions)} + {len(self.decision)})"
        return f"<DecisionTable: {sizes}>"

    def _repr_html_(self) -> str:
        return self.table._repr_html_()

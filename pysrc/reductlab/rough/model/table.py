"""The library's entry to rough sets. It speaks in the names of objects and attributes."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from reductlab.core.approximate import within
from reductlab.core.bits import Bits
from reductlab.core.criterion import Criterion
from reductlab.core.errors import InputError
from reductlab.core.model import Attributes, Share
from reductlab.core.names import Names, Universe
from reductlab.core.search import finish
from reductlab.rough.model import regions
from reductlab.rough.model.choice import RelationChoice
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.given import Alike
from reductlab.rough.model.labels import BETA
from reductlab.rough.model.methods import Core, Cores
from reductlab.rough.model.relations import Equivalence, TableRelation
from reductlab.rough.model.rules import Rule
from reductlab.tables import ReadOptions, Table, TableSource, as_table
from reductlab.tables.cuts import Cut, Points, find_cuts, with_intervals
from reductlab.tables.model import TableModel

if TYPE_CHECKING:
    from reductlab.rough.model.comparison import Comparison
    from reductlab.rough.model.learning import Learner
    from reductlab.rough.model.three_way import GivenLosses, ThreeWay
    from reductlab.rough.model.validation import CrossValidation
    from reductlab.rough.model.voting import Prediction
    from reductlab.tables.order import Order

Beta: TypeAlias = str | float | Fraction

_DEFAULT = "positive-region"


class DecisionTable(TableModel):
    """Objects U, condition attributes C and decision attributes D, under a relation.

    The granule of an object x under a set B of conditions holds the objects that no attribute of B
    tells from x. A method's `using` is such a set, by default all of C.

    Args:
        source: A table, a file or its path, rows, columns or a data frame.
        decision: By default a column named class or decision, else the last.
        relation: When an attribute cannot tell y from x. Under `"equivalence"` the values are
            equal, and a gap is a value. Under `"tolerance"` they are equal or either is missing;
            that is the default if a condition has a gap. Under `"neighbourhood"` numbers need only
            be near. Under `"dominance"` y is at least as good as x. Under `"covering"` a cell
            lists blocks, as in `low|middle`, and y is in all those of x.

            A function `alike(attribute, u, v)` says whether an object with the value v lies in the
            granule of one with u. It must hold when u is v, but need not be symmetric or
            transitive. A numeric column gives it numbers, and any other column text. A missing
            value is its spelling, such as `"?"` or `"*"`.
        delta: For neighbourhoods, how near: a share of each column's range, by default 0.1.
        metric: For neighbourhoods, `"box"` (the default) or `"euclidean"`.
        cost: For dominance, the columns in which smaller is better.
        order: For dominance, the order of words: `"size=s<m<l"`, or a list for each column.
        cut: How to cut numeric columns into intervals: the command's text, such as `"mdl"`,
            or a rule for each column.
        guess: If False, a table with no marked decision has none.
        **reading: The options for reading a file.

    Attributes:
        objects: U.
        conditions: C.
        decision: D.
        cuts: The points at which each column was cut.
        relation: The one that was given or, by default, taken.

    Examples:
        >>> from reductlab import example
        >>> flu = DecisionTable(example("flu").table)
        >>> flu.conditions, flu.is_consistent
        (('headache', 'aches', 'fever'), False)
        >>> rows = [["U", "a", "b", "d"], ["x", 1, 0, "no"], ["y", 2, 5, "yes"]]
        >>> DecisionTable(rows).reducts().reducts
        [('a',), ('b',)]
        >>> def near(attribute, u, v):
        ...     return abs(u - v) <= 1
        >>> DecisionTable(rows, relation=near).reducts().reducts
        [('b',)]
        >>> cars = DecisionTable(example("cars").table)
        >>> cars.relation, cars.reducts().reducts
        ('tolerance', [('Size', 'Speed')])

    References:
        Pawlak's rough sets; Kryszkiewicz's tolerance; the neighbourhoods of Hu and others; the
        dominance of Greco, Matarazzo and Słowiński.
    """

    def __init__(
        self,
        source: TableSource,
        decision: Attributes | None = None,
        *,
        relation: str | Alike | None = None,
        delta: str | float | Fraction | None = None,
        metric: str | None = None,
        cost: Attributes | None = None,
        order: "Order | None" = None,
        cut: Cut | None = None,
        guess: bool = True,
        **reading: Any,
    ) -> None:
        uncut = as_table(source, decision=decision, **reading)
        cut = list(cut) if isinstance(cut, Iterator) else cut
        cuts = finish(find_cuts(uncut, cut, guess))
        coded = CodedTable(with_intervals(uncut, cuts), guess)
        self._take(uncut, cuts, coded, RelationChoice(relation, delta, metric, cost, order))
        self._cut: Cut | None = cut

    @classmethod
    def _from_coded(
        cls, uncut: Table, cuts: Points, coded: CodedTable, choice: RelationChoice
    ) -> "DecisionTable":
        """For a task, which has cut and coded the table while showing its progress."""
        model = cls.__new__(cls)
        model._take(uncut, cuts, coded, choice)
        return model

    def _take(self, uncut: Table, cuts: Points, coded: CodedTable, choice: RelationChoice) -> None:
        self._uncut, self.table, self.coded, self.choice = uncut, coded.table, coded, choice
        self.cuts: Points = cuts
        self._cut = cuts
        self.objects = tuple(self.table.objects)
        self.conditions = tuple(self.coded.attributes.names)
        self.decision = self.coded.decision_names
        self.granulation: TableRelation = self.choice.on(self.coded, self._uncut, self.cuts)
        self.relation = choice.relation if callable(choice.relation) else self.granulation.name

    def criterion(self, keep: str = _DEFAULT, beta: Beta = BETA, epsilon: float = 0) -> Criterion:
        """What a reduct must keep. `reducts`, `core`, `check` and `steps` take the same options.

        Args:
            keep: `positive-region`; `discernibility`, every pair with different decisions that C
                tells apart; `assignment`, the decisions in each granule; or `partition`, the
                granules themselves, which ignores a decision that was only guessed. Under the
                equivalence also `distribution`, `entropy`, `max-distribution` and `beta-lower`;
                unless another relation was named, these count a gap as a value.
            beta: For `beta-lower`, the share of a block that a decision must reach.
            epsilon: Above 0 it asks for Ślęzak's approximate reducts: the minimal sets B with
                γ_B ≥ (1 − ε) γ_C. Only for `positive-region`.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("hu-adds").table).core(keep="discernibility")
            ('c1', 'c2')
        """
        model = self
        if keep == "partition" and self.decision and not self.table.decision:
            model = DecisionTable(self._uncut, cut=self._cut, guess=False, **self.choice._asdict())
        relation = model.granulation
        if keep not in relation.keeps and self.choice.named is None:
            relation = Equivalence(model.coded)
        exact = relation.criterion(keep, beta)
        if (criterion := within(epsilon, exact)) is not exact and keep != _DEFAULT:
            raise InputError("greedy.error.epsilon_keep", keep=keep, option="epsilon")
        return criterion

    @property
    def is_consistent(self) -> bool:
        """Whether all the objects in each granule share their decision."""
        if isinstance(self.granulation, Equivalence):
            return self.coded.consistent
        return self.dependency() == 1

    def granule(self, name: str, using: Attributes | None = None) -> Names:
        """R_B(x): the objects that the attributes cannot tell from the one with this name.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).granule("p3", using=["fever"])
            ('p3', 'p6')
        """
        if str(name) not in self.objects:
            raise InputError("common.unknown_object", name=str(name))
        found = self.granulation.granule(self.objects.index(str(name)), self.coded.choose(using))
        return self.coded.universe.decode(found)

    def partition(self, using: Attributes | None = None) -> list[Names]:
        """U/B: the blocks of objects that agree on the attributes. A gap counts as a value.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).partition(["fever"])
            [('p1', 'p2', 'p5'), ('p3', 'p6'), ('p4',)]
        """
        data = self._partitioned("partition")
        return list(map(data.names, data.partition(data.choose(using))))

    def decision_classes(self) -> list[Names]:
        """U/D, in the order in which the decisions first appear.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).decision_classes()
            [('p1', 'p2', 'p3', 'p6'), ('p4', 'p5')]
        """
        return list(map(self.coded.names, self.coded.classes))

    def approximate(
        self, objects: Attributes, using: Attributes | None = None
    ) -> regions.Approximation:
        """The objects whose granules lie inside a set X (lower), and those whose meet it (upper).

        Args:
            objects: X. Under dominance it is taken as "at least so good", unless it is a union
                "at most this class", and its upper approximation is the union of its cones.
            using: The conditions B.

        Examples:
            >>> from reductlab import example
            >>> found = DecisionTable(example("flu").table).approximate(["p4", "p5"])
            >>> found.lower, found.upper
            (('p4',), ('p2', 'p4', 'p5'))
        """
        target, chosen = self.coded.universe.encode(objects), self.coded.choose(using)
        inside, across, outside = self.granulation.three_regions(target, chosen)
        found = (inside, sorted(inside + across), across, outside)
        return regions.Approximation(*map(self.coded.names, found))

    def positive_region(self, using: Attributes | None = None) -> Names:
        """POS_B(D): the objects whose granules have one decision.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).positive_region(["fever"])
            ('p3', 'p4', 'p6')
        """
        return self.coded.names(self.granulation.positive_region(self.coded.choose(using)))

    def dependency(self, using: Attributes | None = None) -> Fraction:
        """γ_B: the share of the objects that is in the positive region.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).dependency()
            Fraction(2, 3)
        """
        return Fraction(len(self.positive_region(using)), len(self.objects))

    def core_by(self, method: str) -> Core:
        """What one method takes for the core, beside the true core. A gap counts as a value.

        Args:
            method: `positive-region`, `skowron`, `hu`, `ye-chen`, `yang`, `zhang` or `graded`.

        Examples:
            >>> from reductlab import example
            >>> hu = DecisionTable(example("hu-adds").table).core_by("hu")
            >>> hu.core, hu.true_core
            (('c1', 'c2'), ('c2',))
        """
        return finish(Cores(self._partitioned("core_by")).core(method))

    def compare(self) -> "list[Comparison]":
        """Every method's core, cells and time. A gap counts as a value.

        Examples:
            >>> from reductlab import example
            >>> rows = DecisionTable(example("hu-adds").table).compare()
            >>> [(row.result.method, row.cells) for row in rows if not row.result.is_right]
            [('skowron', 25), ('hu', 4)]
        """
        from reductlab.rough.model.comparison import compare

        return finish(compare(Cores(self._partitioned("compare"))))

    def shortest_reduct(self, keep: str = _DEFAULT, beta: Beta = BETA) -> Names:
        """The first of `reducts()`, found without listing the others. See `criterion`.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).shortest_reduct()
            ('headache', 'fever')
        """
        return finish(self.criterion(keep, beta).find_shortest())

    def greedy_reduct(self, keep: str = _DEFAULT, beta: Beta = BETA) -> Names:
        """A reduct grown from the core: quick, but not always shortest.

        Each round adds the attribute that leaves the fewest pairs together that must
        stay apart. At the end, whatever can go is dropped. For the options, see `criterion`.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).greedy_reduct()
            ('headache', 'fever')
        """
        return finish(self.criterion(keep, beta).find_greedy())

    def rules(self, using: Attributes | None = None, method: str | None = None) -> list[Rule]:
        """The certain rules, and then the possible ones. None has a gap as a condition.

        Measurements that `cut` says nothing about are cut by the decision first. Under
        neighbourhoods, dominance or coverings they are not: a condition is a granule there, such as
        `≥ good`, and there is no `method` to choose.

        Args:
            using: The conditions that rules may use.
            method: `lem2`, the default with gaps or cuts by the decision; or `blocks`, a rule for
                each block, by default of the shortest reduct found. In a table too long for LEM2
                all conditions are used, unless that search is quick.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).rules()[1]
            <Rule fever=high → flu=yes: 2 of 2>

        References:
            J. W. Grzymała-Busse, “A new version of the rule induction system LERS”, *Fundamenta
            Informaticae* 31 (1997), 27–39.
        """
        return finish(self._learner("rules", using, method).learn(self._uncut)).rules

    def predict(
        self,
        new: TableSource,
        using: Attributes | None = None,
        method: str | None = None,
        **reading: Any,
    ) -> "list[Prediction]":
        """A decision for each new object, by the vote of the `rules`, here by default LEM2's.

        Args:
            new: Any source of a table. Its columns are found by their headings.
            using: See `rules`.
            method: See `rules`.
            **reading: The options for reading `new`.

        Examples:
            >>> from reductlab import example
            >>> days = DecisionTable(example("beach").table)
            >>> [each.decision for each in days.predict([{"wind": 5, "warmth": 27}])]
            ['swim']
        """
        from reductlab.rough.model.voting import Classifier

        classifier = Classifier(finish(self._learner("predict", using, method).learn(self._uncut)))
        return finish(classifier.predict(classifier.read(new, cast(ReadOptions, reading))))

    def cross_validate(
        self, folds: int = 10, using: Attributes | None = None, method: str | None = None
    ) -> "CrossValidation":
        """How well `predict` does: each fold is classified by cuts and rules from the others.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("beach").table).cross_validate().accuracy
            Fraction(1, 1)
        """
        from reductlab.rough.model.validation import cross_validate

        learner = self._learner("cross_validate", using, method)
        return finish(cross_validate(self._uncut, learner, folds))

    def three_way(
        self, target: object, losses: "GivenLosses", using: Attributes | None = None
    ) -> "ThreeWay":
        """Accept, defer or reject each block as `target`, whichever loses least. A gap is a value.

        Args:
            target: A value of the decision.
            losses: Those of accepting, deferring and rejecting a member of its class, and then of
                rejecting, deferring and accepting any other object.
            using: The conditions that make the blocks.

        Examples:
            >>> from reductlab import example
            >>> DecisionTable(example("flu").table).three_way("yes", "0,1,4,0,1,4").reject
            ('p4',)
        """
        from reductlab.rough.model.three_way import DecideThreeWays

        data = self._partitioned("three_way")
        return DecideThreeWays.of(data, target, losses, data.choose(using)).result()

    def _learner(self, caller: str, using: Attributes | None, method: str | None) -> "Learner":
        from reductlab.rough.model.learning import Learner

        if callable(self.relation):
            self._partitioned(caller)
        chosen = None if using is None else self.table.resolve(using)
        return Learner(self._cut, chosen, method, self.choice, predicting=caller != "rules")

    def _significances(self, chosen: Bits, conditions: Universe) -> Mapping[str, Share]:
        if chosen == conditions.all:
            return finish(self.granulation.find_significance())
        return super()._significances(chosen, conditions)

    def _partitioned(self, method: str) -> CodedTable:
        """The table, for a method that is defined for blocks only, in which a gap is a value."""
        if self.choice.named not in (None, "equivalence"):
            raise InputError("criterion.error.needs_equivalence", method=method)
        return self.coded

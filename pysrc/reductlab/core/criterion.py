"""What must be kept, as an object: a criterion says which sets of attributes are enough.

It is given as `Clauses`, as a `Relation` between two objects, or as a `SetTest`. The methods here
speak in bit sets and report their progress; `Model` turns them into the library's calls.
"""

from collections.abc import Iterable, Set
from typing import TYPE_CHECKING, Literal

from reductlab.core import limits
from reductlab.core.absorption import find_minimal_sets
from reductlab.core.bits import Bits, in_table_order, members, union
from reductlab.core.check import Check
from reductlab.core.errors import InputError
from reductlab.core.hitting import check_limit, forced, minimal_hitting_sets
from reductlab.core.names import Names, Universe, typed_names
from reductlab.core.reducts import Reducts, Shortest, attribute_kinds
from reductlab.core.search import Search, SoFar, finish
from reductlab.core.steps import Step
from reductlab.wording import Value

if TYPE_CHECKING:
    from reductlab.core.discernibility import DiscernibilityMatrix
    from reductlab.core.greedy import Measure
    from reductlab.core.heuristics import GreedyReduct


class Criterion:
    """Which sets of attributes are enough.

    A subclass writes `_find_clauses`, and replaces what else it does faster or explains better.
    Sets are integers here, in which bit i stands for attribute i. The `find_` methods yield their
    progress, and `finish` runs one to its answer.

    Examples:
        >>> from reductlab.core.search import Progress
        >>> class Neighbours(Criterion):  # one of any two neighbouring attributes is needed
        ...     def _find_clauses(self):
        ...         yield Progress("common.progress.sets", 0)
        ...         return [0b11 << place for place in range(len(self.attributes) - 1)]
        >>> kept = Neighbours(["a", "b", "c"])
        >>> finish(kept.find_clauses()), finish(kept.find_core()), finish(kept.find_shortest())
        ([3, 6], (), ('b',))
        >>> finish(kept.find_loss(0b001)).clause, finish(kept.find_spare(0b011)).spare
        (('b', 'c'), 'a')
        >>> finish(kept.find_verdict(0b101)).verdict, kept.facts()
        ('reduct', {})
        >>> print(kept.derivation(finish(kept.find_reducts(limit=None))))
        From the clauses to all reducts
        ...
    """

    wording = "questions"
    """The table of sentences for questions about it, which may use its `facts`."""
    symbol: Literal["A", "C"] = "C"
    """The letter for the set of all its attributes."""
    monotone = True
    """Whether every superset of a set that is enough is enough too."""

    def __init__(self, attributes: Universe | Iterable[str]) -> None:
        self.attributes = attributes if isinstance(attributes, Universe) else _universe(attributes)
        self._clauses: list[Bits] | None = None
        self._dependency: Measure | None = None
        self._written: list[Bits] = []
        """The clauses before absorption, if they are given outright."""

    def _find_clauses(self) -> Search[Iterable[Bits]]:
        """Sets of attributes such that a set is enough just when it meets them all."""
        raise NotImplementedError

    def find_clauses(self) -> Search[list[Bits]]:
        """The clauses after absorption, in table order."""
        if self._clauses is None:
            written = yield from self._find_clauses()
            self._clauses = in_table_order((yield from find_minimal_sets(written)))
        return self._clauses

    @property
    def has_clauses(self) -> bool:
        """Whether `find_clauses` has been run to its end.

        Examples:
            >>> kept = Clauses("a,b", ["a,b"])
            >>> kept.has_clauses, finish(kept.find_clauses()), kept.has_clauses
            (False, [3], True)
        """
        return self._clauses is not None

    def find_core(self) -> Search[Names]:
        """The attributes that are in every reduct."""
        return self.attributes.decode(forced((yield from self.find_clauses())))

    def find_reducts(self, limit: int | None) -> Search[Reducts]:
        """The reducts, up to the limit."""
        limit = check_limit(limit)
        clauses = yield from self.find_clauses()
        found = yield from minimal_hitting_sets(clauses, limit, absorbed=True)
        # After absorption, an attribute is in some reduct just when it is in some clause.
        kinds = attribute_kinds(self.attributes, forced(clauses), union(clauses))
        return Reducts(self.attributes.decode_all(found.sets), kinds, found.complete)

    def find_shortest(self) -> Search[Names]:
        """The first reduct, without the others. There must be one."""
        return (yield from self.find_shortest_or_stop()).reduct

    def find_shortest_or_stop(self) -> Search[Shortest]:
        """The same, with a bound. Whoever runs it may stop it, and gets the best so far.

        Examples:
            >>> finish(Clauses("a,b,c", ["a,b", "b,c"]).find_shortest_or_stop())
            Shortest(reduct=('b',), at_least=1, stopped=False)
        """
        from reductlab.core.shortest import ShortestSearch

        search = ShortestSearch((yield from self.find_clauses()), len(self.attributes))
        return (yield from search.shown(self.attributes, SoFar([])))

    def find_by(self, method: str) -> "Search[GreedyReduct]":
        """The reduct that a heuristic finds. See `Model.reduct_by`.

        Examples:
            >>> finish(Clauses("a,b,c", ["a,b", "b,c"]).find_by("johnson")).attributes
            ('b',)
        """
        from reductlab.core.heuristics import search_by

        return search_by(self, method)

    def find_greedy(self) -> Search[Names]:
        """A reduct that is grown from the core.

        Examples:
            >>> finish(Clauses("a,b,c", ["a", "b,c"]).find_greedy())
            ('a', 'b')
        """
        return (yield from self.find_by("greedy")).attributes

    def find_measure(self, method: str) -> "Search[Measure]":
        """What that heuristic chooses by. Clauses give only the number that are not met.

        Examples:
            >>> measure = finish(Clauses("a,b,c", ["a,b", "b,c"]).find_measure("johnson"))
            >>> finish(measure.find_scores([0b001, 0b010]))
            [1, 0]
        """
        from reductlab.core.measures import ClausesLeft

        if method not in ("johnson", "greedy"):
            raise InputError("greedy.error.no_measure", method=method)
        return ClausesLeft((yield from self.find_clauses()), len(self.attributes))

    def find_dependency(self, chosen: Bits) -> Search[float]:
        """γ of a set: the measure of `quickreduct`.

        Examples:
            >>> from reductlab import DecisionTable, example
            >>> finish(DecisionTable(example("flu").table).criterion().find_dependency(0b100))
            0.5
        """
        self._dependency = self._dependency or (yield from self.find_measure("quickreduct"))
        return (yield from self._dependency.find_scores([chosen]))[0]

    def find_enough(self, chosen: Bits) -> Search[bool]:
        """Whether the set is enough, with no witness.

        Examples:
            >>> finish(Clauses("a,b,c", ["a,b", "b,c"]).find_enough(0b010))
            True
        """
        return (yield from self.find_loss(chosen)) is None

    def find_loss(self, chosen: Bits) -> Search[Check | None]:
        """The verdict `not-sufficient` with its witness, or None if the set is enough."""
        for clause in (yield from self.find_clauses()):
            if not clause & chosen:
                return Check("not-sufficient", clause=self.attributes.decode(clause))
        return None

    def find_spare(self, chosen: Bits) -> Search[Check | None]:
        """For a set that is enough: the verdict `not-minimal` with its witness, or None."""
        for index in members(chosen):
            if (yield from self.find_loss(chosen ^ 1 << index)) is None:
                return Check("not-minimal", spare=self.attributes.names[index])
        return None

    def find_verdict(self, chosen: Bits) -> Search[Check]:
        """Whether the set is a reduct, with the witness of `find_loss` or `find_spare`."""
        for find_fault in (self.find_loss, self.find_spare):
            if (fault := (yield from find_fault(chosen))) is not None:
                return fault
        return Check("reduct")

    def matrix(self) -> "DiscernibilityMatrix":
        """The discernibility matrix, which only a criterion about pairs has.

        Examples:
            >>> from reductlab import DecisionTable, example
            >>> DecisionTable(example("flu").table).criterion().matrix()["p4", "p6"]
            ('fever',)
        """
        raise InputError("criterion.error.no_matrix")

    def steps_to(self, reducts: Reducts) -> Step:
        """The `derivation`, unless the list was found without all the clauses.

        Examples:
            >>> kept = Clauses("a,b", ["a,b"])
            >>> print(kept.steps_to(finish(kept.find_reducts(limit=None))))
            From the clauses to all reducts
            ...
        """
        from reductlab.core.derivation import SearchPart

        return self.derivation(reducts) if reducts.among is None else SearchPart(reducts)

    def derivation(self, reducts: Reducts) -> Step:
        """The way to these reducts, as steps."""
        from reductlab.core.derivation import AbsorbClauses, FindReducts

        minimal = finish(self.find_clauses())
        absorption = AbsorbClauses(self.attributes, self._written or minimal, minimal)
        return FindReducts(self, [], absorption, reducts)

    def facts(self) -> dict[str, Value]:
        """The values for the sentences in its `wording`."""
        return {}


class Clauses(Criterion):
    """What must be kept, as clauses: a set is enough when it has an attribute of each.

    Args:
        attributes: The names of all attributes, in the order that results follow.
        clauses: Sets of those names. One that contains another is absorbed.

    Examples:
        >>> from reductlab import Model
        >>> class Menu(Model):
        ...     conditions = ("soup", "salad", "fish")
        ...     def criterion(self):
        ...         return Clauses(self.conditions, [{"soup", "salad"}, {"fish"}])
        >>> Menu().check(["fish"]).clause
        ('soup', 'salad')
    """

    def __init__(self, attributes: Iterable[str], clauses: Iterable[Iterable[str]]) -> None:
        super().__init__(attributes)
        if isinstance(clauses, str) or not isinstance(clauses, Iterable):
            raise InputError("criterion.error.not_clauses", value=repr(clauses))
        self._written = list(dict.fromkeys(map(self.attributes.encode, clauses)))

    def _find_clauses(self) -> Search[list[Bits]]:
        yield from ()
        return self._written


def reducts_from_clauses(
    attributes: Iterable[str],
    clauses: Iterable[Iterable[str]],
    *,
    limit: int | None = limits.REDUCTS,
) -> Reducts:
    """The minimal sets of attributes that meet every clause.

    With no clauses, the empty set is the one reduct. No set meets an empty clause, so with one
    there are no reducts.

    Args:
        attributes: The names of all attributes, in the order that results follow.
        clauses: Sets of those names. One that contains another is absorbed.
        limit: The most reducts to list, or None for all.

    Raises:
        InputError: If an attribute is listed twice, or a clause names one that is not listed.

    Examples:
        >>> reducts_from_clauses(["a", "b", "c"], [{"a", "b"}, {"b", "c"}])
        Reducts([('b',), ('a', 'c')], core=(), complete=True)
        >>> reducts_from_clauses(["a", "b"], [{"a"}, {"a", "b"}]).unnecessary
        ('b',)

    References:
        The search is MMCS, by Murakami and Uno (2014).
    """
    return finish(Clauses(attributes, clauses).find_reducts(limit))


def _universe(given: Iterable[str]) -> Universe:
    if isinstance(given, str) or not isinstance(given, Iterable):
        given = typed_names(given, ())
    names = sorted(given, key=str) if isinstance(given, Set) else list(given)
    seen = set()
    for name in map(str, names):
        if name in seen:
            raise InputError("criterion.error.twice", name=name)
        seen.add(name)
    return Universe(names)

"""From a table to its rules: the cuts, the attributes in use, and the method."""

from typing import NamedTuple

from reductlab.core import limits
from reductlab.core.bits import Bits, members
from reductlab.core.errors import InputError, check_choice
from reductlab.core.model import Attributes
from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.rough.model.block_rules import block_rules, least_telling_first
from reductlab.rough.model.choice import RelationChoice
from reductlab.rough.model.coded import CodedTable, find_coded
from reductlab.rough.model.granule_rules import granule_rules
from reductlab.rough.model.lem2 import Lem2, fits_lem2
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.model.relations import TableRelation
from reductlab.rough.model.rules import Rule, blank_objects
from reductlab.tables import Table
from reductlab.tables.cuts import (
    BY_DECISION,
    Cut,
    Cutting,
    Points,
    is_measurement,
)

METHODS = ("lem2", "blocks")


class Learnt(NamedTuple):
    """The rules of a table, and how they came about."""

    cutting: Cutting
    cuts: Points
    data: CodedTable
    """The cut table."""
    using: Names
    proved_shortest: bool | None
    """None unless a short reduct was searched for."""
    lem2: Lem2 | None
    rules: list[Rule]
    relation: TableRelation | None = None
    """The one whose granules are the conditions, unless those are values."""

    @property
    def method(self) -> str:
        return "granules" if self.relation else "lem2" if self.lem2 else "blocks"

    @property
    def blank(self) -> Names:
        """The objects that give no rule, since none of their values in use is known."""
        usable = self.data.attributes.encode(self.using)
        usable = usable if self.relation else _usable(self.data, usable, self.cuts)
        return self.data.names(sorted(blank_objects(self.data, members(usable))))

    @property
    def matched(self) -> Table:
        """The table whose values the conditions speak of. Only granules take intervals as words."""
        return self.data.table if self.relation else self.cutting.table


class Learner(NamedTuple):
    """The user's choices, from which the same way leads to rules on a table or on a part of it."""

    cut: Cut | None = None
    using: Attributes | None = None
    method: str | None = None
    choice: RelationChoice = RelationChoice()
    predicting: bool = False
    """Whether LEM2 is the default on every table, and not only with gaps or cuts by decision."""

    @property
    def tolerant(self) -> bool:
        """Whether a gap may hide any value."""
        return self.choice.named != "equivalence"

    def learn(self, table: Table, classes: Points | None = None) -> Search[Learnt]:
        """`classes` are the cuts of the decision, if they were made on a larger table."""
        if self.method is not None:
            check_choice("method", self.method, METHODS)
        cutting = Cutting(table, self.cut, table.split(guess=True)[0])
        cutting.cut_at(classes or {})
        by = self._by_granules if self.choice.rules_by_granules else self._by_values
        return (yield from by(table, cutting))

    def _by_granules(self, table: Table, cutting: Cutting) -> Search[Learnt]:
        if self.method is not None:
            raise InputError("granules.errors.rule_method", method=self.method, option="method")
        cuts = yield from cutting.find_points()
        data = yield from find_coded(table, cuts)
        relation, using = self.choice.on(data, table, cuts), data.choose(self.using)
        rules = yield from granule_rules(relation, using)
        return Learnt(
            cutting, cuts, data, data.attributes.decode(using), None, None, rules, relation
        )

    def _by_values(self, table: Table, cutting: Cutting) -> Search[Learnt]:
        cuts = yield from cut_by_decision(cutting, self.using)
        data = yield from find_coded(table, cuts)
        offered = data.choose(self.using)
        usable = _usable(data, offered, cuts)
        gaps = any(data.gaps[a] is not None for a in members(usable))
        preferred = self.predicting or gaps or any(map(cutting.by, BY_DECISION))
        lem2 = proved = None
        if self.method == "lem2" or (not self.method and preferred and fits_lem2(data, usable)):
            lem2 = Lem2(data, usable, cuts, self.tolerant)
            rules = yield from lem2.rules()
        else:
            # In a long table a handful of columns of noise tell any object from all others. Rules
            # would keep just those, if they came last or if a heuristic's reduct held no others.
            long = is_long(table)
            if self.using is None and not data.missing:
                criterion = LabelCriterion(data)
                if not long or (yield from criterion.find_clauses_soon()) is not None:
                    reduct, proved = yield from criterion.find_short()
                    offered = usable = data.attributes.encode(reduct)
            order = (yield from least_telling_first(data, usable)) if long else members(usable)
            rules = yield from block_rules(data, order, cuts, self.tolerant)
        return Learnt(cutting, cuts, data, data.attributes.decode(offered), proved, lem2, rules)


def is_long(table: Table) -> bool:
    return len(table.objects) > limits.LEM2_OBJECTS


def _usable(data: CodedTable, offered: Bits, cuts: Points) -> Bits:
    """Of a column that has no cut, a rule could only ask that it be known."""
    return offered & ~data.attributes.encode(
        [n for n in data.attributes.names if cuts.get(n) == ()]
    )


def cut_by_decision(cutting: Cutting, using: Attributes | None = None) -> Search[Points]:
    """Measurements that `cutting` says nothing about are cut by MDL.

    That may keep no cut at all: in a small table, or where columns matter only together. Then
    they are cut by discernibility.
    """
    table, conditions = cutting.table, cutting.conditions
    if using is not None:
        names = table.resolve(using)
        cutting.conditions = conditions = tuple(c for c in conditions if c.name in names)
    left = [c for c in conditions if c.name not in cutting.rules and is_measurement(c)]
    cutting.choose(left, "mdl")
    cuts = yield from cutting.find_points()
    if left and not any(cuts[c.name] for c in left) and not is_long(table):
        cutting.choose(left, "discernibility")
        cuts = yield from cutting.find_points()
    return cuts

"""The decision rules of a table, on a shortest reduct or on the attributes that are named."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.rough import Check, Rule
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.model.rules import decision_rules
from reductlab.rough.views.outcome import CUT, RoughOutcome, open_table
from reductlab.rough.views.reducts import verdict
from reductlab.rough.views.rules import RuleTable, rule_count, rules_table
from reductlab.tables import Table
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import say


class RulesOutcome(RoughOutcome):
    criterion: LabelCriterion
    using: Names
    proved_shortest: bool | None
    """None when the user chose the attributes."""
    check: Check | None
    """Of the attributes that the user chose."""
    rules: list[Rule]

    def answer_keys(self) -> dict[str, Any]:
        rules = (
            {
                "conditions": rule.conditions,
                "decision": rule.decision,
                "certain": rule.certain,
                "support": rule.support,
                "confidence": float(rule.confidence),
                "coverage": float(rule.coverage),
            }
            for rule in self.rules
        )
        return {"using": self.using, "proved_shortest": self.proved_shortest, "rules": rules}

    def answer(self, view: View) -> Iterator[Piece]:
        if self.check is not None:
            yield verdict(self.criterion, self.using, self.check)
        else:
            key = "shortest" if self.proved_shortest else "short"
            yield Paragraph(say(f"rough.rules.{key}", set=attribute_set(self.using)))
        yield rule_count(self.rules)
        yield RuleTable(self.model.coded, self.rules, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield rules_table(self.rules, self.using, self.model.decision)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = open_table(table, options)
    data, criterion = model.coded, LabelCriterion(model.coded)
    shortest = check = None
    if options["using"] is not None:
        using = data.choose(options["using"])
        check = yield from criterion.find_verdict(using)
    else:
        names, shortest = yield from criterion.find_short()
        using = data.attributes.encode(names)
    rules = yield from decision_rules(data, using)
    return RulesOutcome(model, criterion, data.attributes.decode(using), shortest, check, rules)


_USING = Option("using", "rough.rules.using", "columns", follows="reduct")

TASK = Task(_run, [_USING, CUT])

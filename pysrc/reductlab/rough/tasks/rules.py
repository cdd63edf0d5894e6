"""The decision rules of a table."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough import Check
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.views.granules import is_drawn, under
from reductlab.rough.views.learnt import METHOD, LearntOutcome, cut_model, learner_of
from reductlab.rough.views.outcome import CUT
from reductlab.rough.views.reducts import verdict
from reductlab.rough.views.relations import RELATION_OPTIONS
from reductlab.rough.views.rules import RuleTable, rule_count
from reductlab.tables import Table
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.reducts import names_among
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import say


class RulesOutcome(LearntOutcome):
    check: Check | None
    """Of the attributes that the user chose, in a table without gaps."""

    def answer_keys(self) -> dict[str, Any]:
        return {}

    def answer(self, view: View) -> Iterator[Piece]:
        learnt = self.learnt
        if self.check is not None:
            yield verdict(self.model.granulation, "positive-region", learnt.using, self.check)
        elif learnt.proved_shortest is not None:
            key = "shortest" if learnt.proved_shortest else "short"
            yield Paragraph(say(f"rough.rules.{key}", set=attribute_set(learnt.using)))
        if learnt.lem2:
            yield Paragraph(say("rules.by_lem2"))
        yield rule_count(learnt.rules)
        yield RuleTable(learnt.matched, learnt.rules, view)
        if learnt.relation:
            yield Paragraph(say(f"granules.rules.{learnt.relation.name}"), "quiet")
        yield from names_among(learnt.data.columns)

    def panels(self, view: View) -> Iterator[Piece]:
        if self.learnt.relation and is_drawn(relation := self.model.granulation):
            yield from under(relation, self.model.coded.choose(self.learnt.using), view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield self.rules_table()

    def derivation(self) -> Step:
        from reductlab.rough.model.rule_steps import LearnRules, ReadRules

        if self.learnt.relation:
            return ReadRules(self.learnt.matched, self.learnt.rules)
        return LearnRules(self.learnt)


def _run(table: Table, options: Options) -> Search[Outcome]:
    learner = learner_of(options)
    learnt = yield from learner.learn(table)
    check = None
    if learner.using is not None and not learnt.data.missing and not learnt.relation:
        criterion = LabelCriterion(learnt.data)
        check = yield from criterion.find_verdict(learnt.data.choose(learner.using))
    model = yield from cut_model(learnt, learner.choice)
    return RulesOutcome(model, learnt, learner.tolerant, check)


_USING = Option("using", "rough.rules.using", "columns", follows="reduct")

TASK = Task(_run, [_USING, CUT, METHOD, *RELATION_OPTIONS], steps=True, results=["rules"])

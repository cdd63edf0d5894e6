"""What the tasks that learn rules share: their options, and saying how the rules came about."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import Search
from reductlab.rough import DecisionTable
from reductlab.rough.model.choice import RelationChoice
from reductlab.rough.model.learning import METHODS, Learner, Learnt
from reductlab.rough.views.outcome import RoughOutcome
from reductlab.rough.views.relations import consistency, relation_notes, unused_settings
from reductlab.rough.views.rules import rule_keys, rules_table
from reductlab.tables.cuts import BY_DECISION, Cutting
from reductlab.teaching.notation import name_list
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Option, Options
from reductlab.wording import say

METHOD = Option("method", "rules.method", "choice", None, METHODS, rare=True)


def learner_of(options: Options, predicting: bool = False) -> Learner:
    choice = RelationChoice.among(options)
    return Learner(options["cut"], options["using"], options["method"], choice, predicting)


def cut_model(learnt: Learnt, choice: RelationChoice) -> Search[DecisionTable]:
    """Rules of values compare no pairs of objects, so their report does not either."""
    choice = choice if learnt.relation else choice._replace(relation="equivalence")
    model = DecisionTable._from_coded(learnt.cutting.table, learnt.cuts, learnt.data, choice)
    yield from model.granulation.find_positive(model.coded.attributes.all)
    return model


def how_cut(cutting: Cutting) -> str:
    """The wording that names the method, if all columns are cut by the decision in one way."""
    methods = {rule.method for rule in cutting.rules.values()} - {"none"}
    return (
        f"cutting.made.{methods.pop()}"
        if len(methods) == 1 and methods < {*BY_DECISION}
        else "rough.cut.made"
    )


class LearntOutcome(RoughOutcome):
    learnt: Learnt
    tolerant: bool

    def takes_relation(self) -> bool:
        return True

    def to_json(self) -> dict[str, Any]:
        learnt = self.learnt
        keys = super().to_json()
        if self.tolerant and learnt.data.missing and not learnt.relation:
            keys |= {"relation": "tolerance", "consistent": all(r.certain for r in learnt.rules)}
        return {
            **keys,
            "method": learnt.method,
            "using": learnt.using,
            "proved_shortest": learnt.proved_shortest,
            "rules": map(rule_keys, learnt.rules),
        }

    def report(self, view: View) -> Iterator[Piece]:
        yield self.roles
        yield from self.cuts_made(how_cut(self.learnt.cutting))
        if self.learnt.relation:
            yield from self._exact_measurements()
            yield from relation_notes(self.model, others_apply=True)
            yield consistency(self.model.granulation)
        else:
            yield from unused_settings(self.model)
            if gaps := self.learnt.data.missing:
                key = "tolerant" if self.tolerant else "as_values"
                yield Paragraph(say(f"rules.gaps.{key}", count=gaps), "quiet")
        if blank := self.learnt.blank:
            yield Paragraph(say("rules.gaps.blank", objects=name_list(blank)), "quiet")
        yield from self.answer(view)

    def rules_table(self) -> ResultTable:
        return rules_table(self.learnt.rules, self.learnt.using, self.model.decision)

"""Association rules, with their support and confidence."""

from collections.abc import Iterator
from typing import Any

from reductlab.core import limits
from reductlab.core.search import Search
from reductlab.fca import Association, Rules
from reductlab.fca.model.associations import CONFIDENCE, default_support, search_associations
from reductlab.fca.views.rules import association_list, rules_table
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import CUT_SHORT, DONE, Option, Options, Outcome, Task, limit_option


class AssociationsOutcome(ModelOutcome):
    model: SplitContext
    support: int
    confidence: str
    found: Rules[Association]

    def status(self) -> int:
        return DONE if self.found.complete else CUT_SHORT

    def answer_keys(self) -> dict[str, Any]:
        return {
            "least_support": self.support,
            "least_confidence": float(self.confidence),
            "rules": ({**rule._asdict(), "confidence": rule.confidence} for rule in self.found),
            "complete": self.found.complete,
        }

    def answer(self, view: View) -> Iterator[Piece]:
        yield from association_list(self.found, self.support, self.confidence, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield rules_table("association-rules", self.found.rules, ["support", "confidence"])


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model, support, confidence = SplitContext(table), options["support"], options["confidence"]
    if support is None:
        support = default_support(len(table.objects))
    sides = model.conditions, model.decisions or model.conditions
    found = yield from search_associations(*sides, support, confidence, options["limit"])
    return AssociationsOutcome(model, support, confidence, found)


_OPTIONS = [
    Option("support", "implications.option.support", "integer"),
    Option("confidence", "implications.option.confidence", "decimal", CONFIDENCE),
    limit_option(limits.RULES),
]

TASK = Task(_run, _OPTIONS, results=["association-rules"])

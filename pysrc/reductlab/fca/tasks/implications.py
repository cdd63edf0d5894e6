"""The Duquenne–Guigues basis or, for a table with decisions, the decision implications."""

from collections.abc import Iterator
from typing import Any, Literal

from reductlab.core import limits
from reductlab.core.search import Progress, Search
from reductlab.fca import Implication, Rules
from reductlab.fca.model.implications import search_basis, search_decision_implications
from reductlab.fca.views.rules import RuleList, rules_table
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import CUT_SHORT, DONE, Option, Options, Outcome, Task, limit_option
from reductlab.wording import say

_SPELT_OUT = 32
_RULES_PER_TICK = 500


class ImplicationsOutcome(ModelOutcome):
    model: SplitContext
    kind: Literal["basis", "decision"]
    found: Rules[Implication]
    limit: int

    def status(self) -> int:
        return DONE if self.found.complete else CUT_SHORT

    def answer_keys(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "implications": map(self._as_json, self.found),
            "complete": self.found.complete,
        }

    def _as_json(self, rule: Implication) -> dict[str, Any]:
        """A long conclusion is null if it is all other attributes, as it is with no support."""
        is_long = self.kind == "basis" and not rule.support and len(rule.conclusion) > _SPELT_OUT
        return {**rule._asdict(), "conclusion": None} if is_long else rule._asdict()

    def answer(self, view: View) -> Iterator[Piece]:
        count = len(self.found)
        if self.found.complete:
            key = f"implications.{self.kind}.{'count' if count else 'none'}"
            yield Paragraph(say(key, count=count))
        elif count < self.limit:
            most = max(self.limit, limits.CONCEPTS)
            yield Paragraph(say("implications.past_intents", count=count, limit=most), "warning")
        else:
            yield Paragraph(say("implications.cut_short", count=count), "warning")
        width = len(self.model.conditions.attributes) if self.kind == "basis" else None
        yield RuleList(self.found.rules, view, width)
        if (yield from meanwhile(self._find_unsupported())):
            yield Paragraph(say("implications.no_support"), "quiet")

    def _find_unsupported(self) -> Search[bool]:
        for done, rule in enumerate(self.found):
            if not rule.support:
                return True
            if not (done + 1) % _RULES_PER_TICK:
                yield Progress("implications.progress.rules", done, len(self.found))
        return False

    def results(self, view: View) -> Iterator[ResultTable]:
        yield rules_table("implications", self.found.rules, ["support"])


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model, limit = SplitContext(table), options["limit"]
    if model.decisions is None or options["basis"]:
        return ImplicationsOutcome(
            model, "basis", (yield from search_basis(model.conditions, limit)), limit
        )
    found = yield from search_decision_implications(model.conditions, model.decisions, limit)
    return ImplicationsOutcome(model, "decision", found, limit)


_BASIS = Option("basis", "implications.option.basis", "flag", False)

TASK = Task(_run, [_BASIS, limit_option(limits.RULES)], results=["implications"])

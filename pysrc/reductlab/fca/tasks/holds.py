"""Does this implication hold? If not, a counter-example."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.fca.model.chaining import typed_attributes
from reductlab.fca.views.holding import holding
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.notation import plain_set
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.results import ResultTable, result_table, yes_or_no
from reductlab.teaching.task import DONE, NO, Option, Options, Outcome, Task


class HoldsOutcome(ModelOutcome):
    model: SplitContext
    premise: Names
    conclusion: Names

    def status(self) -> int:
        return DONE if self.model.conditions.holds(self.premise, self.conclusion) else NO

    def answer_keys(self) -> dict[str, Any]:
        context = self.model.conditions
        return {
            "premise": self.premise,
            "conclusion": [name for name in self.conclusion if name not in self.premise],
            "holds": self.status() == DONE,
            "support": len(context.extent(self.premise)),
            "counterexample": context.counterexample(self.premise, self.conclusion),
        }

    def answer(self, view: View) -> Iterator[Piece]:
        yield from holding(self.model.conditions, self.premise, self.conclusion)

    def results(self, view: View) -> Iterator[ResultTable]:
        answer = self.answer_keys()
        sides = plain_set(self.premise), plain_set(self.conclusion)
        holds = yes_or_no(answer["holds"])
        row = *sides, holds, answer["support"], answer["counterexample"]
        yield result_table("implication", "premise conclusion holds support counterexample", [row])


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    sides = (typed_attributes(table, options[side]) for side in ("premise", "conclusion"))
    return HoldsOutcome(SplitContext.of_all_columns(table), *sides)


_OPTIONS = [
    Option("premise", "implications.option.premise", "columns", with_decisions=True),
    Option(
        "conclusion",
        "implications.option.conclusion",
        "columns",
        required=True,
        with_decisions=True,
    ),
]

TASK = Task(_run, _OPTIONS, results=["implication"])

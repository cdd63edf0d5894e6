"""All that follows from a set of attributes, under the basis or under typed implications."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeAlias

from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.fca import Implication
from reductlab.fca.model.chaining import (
    Chain,
    by_derivation,
    parse_implications,
    search_basis_for,
    typed_attributes,
)
from reductlab.fca.views.rules import RuleList, rules_table
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.notation import attribute_set, plain_set
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import say

Under: TypeAlias = Literal["typed", "basis", "derivation"]


class ClosureOutcome(ModelOutcome):
    model: SplitContext
    chain: Chain
    under: Under

    def answer_keys(self) -> dict[str, Any]:
        chain = self.chain
        used = [step.implication._asdict() for step in chain.applied]
        return {"set": chain.start, "closure": chain.closure, "under": self.under, "used": used}

    def answer(self, view: View) -> Iterator[Piece]:
        start, closure = attribute_set(self.chain.start), attribute_set(self.chain.closure)
        key = f"implications.closure.{self.under}"
        yield Paragraph(say(key, set=start, closure=closure), "good")
        if used := [step.implication for step in self.chain.applied]:
            yield Paragraph(say("implications.closure.used", count=len(used)))
            yield RuleList(used, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        row = plain_set(self.chain.start), plain_set(self.chain.closure)
        yield result_table("closure", "set closure", [row])
        used = (step.implication for step in self.chain.applied)
        yield rules_table("implications", used, ["support"])

    def derivation(self) -> Step:

        return self.chain


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model, start = SplitContext.of_all_columns(table), typed_attributes(table, options["set"])
    context, text = model.conditions, str(options["under"] or "").strip()
    under: Under
    implications: Sequence[Implication] | None
    if text:
        under, implications = "typed", parse_implications(table, context, text)
    else:
        under, implications = "basis", (yield from search_basis_for(context, start))
    if implications is None:
        under, implications = "derivation", [by_derivation(context, start)]
    return ClosureOutcome(model, Chain(context.attributes, start, implications), under)


_OPTIONS = [
    Option("set", "implications.option.set", "columns", with_decisions=True),
    Option("under", "implications.option.under", "text"),
]

TASK = Task(_run, _OPTIONS, steps=True, results=["closure", "implications"])

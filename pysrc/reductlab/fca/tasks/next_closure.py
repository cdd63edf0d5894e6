"""The concepts in the order in which Next Closure finds them."""

from collections.abc import Iterator, Sequence
from typing import Any

from reductlab.core import limits
from reductlab.core.hitting import Listing
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.fca import Concept
from reductlab.fca.model.lattice import search_lattice
from reductlab.fca.model.next_closure import NextClosure, concepts_of, search_lectic
from reductlab.fca.views.concepts import Concepts, concepts_table, past_default_limit, sample_note
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import say


class NextClosureOutcome(ModelOutcome):
    model: SplitContext
    intents: Listing
    sampled_from: int | None

    def status(self) -> int:
        return DONE if self.intents.complete else CUT_SHORT

    def answer_keys(self) -> dict[str, Any]:
        concepts = (concept._asdict() for concept in self._concepts)
        return {"concepts": concepts, "complete": self.intents.complete}

    def answer(self, view: View) -> Iterator[Piece]:
        if self.sampled_from:
            yield sample_note(self.sampled_from)
        elif self.intents.complete:
            yield Paragraph(say("lectic.count", count=len(self.intents.sets)))
        else:
            yield Paragraph(say("lectic.cut_short", count=len(self.intents.sets)), "warning")
        yield Concepts(self._concepts, view)

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import plain_lattice

        yield (yield from meanwhile(plain_lattice(self.model.conditions, view)))

    def results(self, view: View) -> Iterator[ResultTable]:
        yield concepts_table(self._concepts)

    def derivation(self) -> Step:

        return NextClosure(self.model.conditions, self.intents.sets)

    @property
    def _concepts(self) -> Sequence[Concept]:
        return concepts_of(self.model.conditions, self.intents.sets)


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model, limit = SplitContext(table), options["limit"]
    # Counting is far quicker than Next Closure, so it tells first whether the end can be reached.
    counted = yield from search_lattice(model.conditions, limit)
    if sampled_from := past_default_limit(counted, limit):
        limit = limits.SAMPLED_CONCEPTS
    intents = yield from search_lectic(model.conditions.incidence, limit)
    return NextClosureOutcome(model, intents, sampled_from)


TASK = Task(_run, [limit_option(limits.CONCEPTS)], steps=True, results=["concepts"])

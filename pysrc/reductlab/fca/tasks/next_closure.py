"""The concepts in the order in which Next Closure finds them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from reductlab.core import limits
from reductlab.core.hitting import Listing
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.fca import Concept
from reductlab.fca.model.lattice import search_lattice
from reductlab.fca.model.next_closure import NextClosure, concepts_of, search_lectic
from reductlab.fca.views.concepts import Concepts, concepts_table, past_default_limit, sample_note
from reductlab.fca.views.setting import Setting
from reductlab.tables import Table
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import say


@dataclass
class Enumerated(Outcome):
    setting: Setting
    intents: Listing
    sampled_from: int | None

    def status(self) -> int:
        return DONE if self.intents.complete else CUT_SHORT

    def to_json(self) -> dict[str, Any]:
        concepts = (concept._asdict() for concept in self._concepts)
        return {
            **self.setting.roles.keys(),
            "concepts": concepts,
            "complete": self.intents.complete,
        }

    def report(self, view: View) -> Iterator[Piece]:
        yield self.setting.roles
        if self.sampled_from:
            yield sample_note(self.sampled_from)
        elif self.intents.complete:
            yield Paragraph(say("lectic.count", count=len(self.intents.sets)))
        else:
            yield Paragraph(say("lectic.cut_short", count=len(self.intents.sets)), "warning")
        yield Concepts(self._concepts, view)

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import plain_lattice

        yield plain_lattice(self.setting.conditions, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield concepts_table(self._concepts)

    def derivation(self) -> Step:

        return NextClosure(self.setting.conditions, self.intents.sets)

    @property
    def _concepts(self) -> Sequence[Concept]:
        return concepts_of(self.setting.conditions, self.intents.sets)


def _run(table: Table, options: Options) -> Search[Outcome]:
    setting, limit = Setting(table), options["limit"]
    # Counting is far quicker than Next Closure, so it tells first whether the end can be reached.
    counted = yield from search_lattice(setting.conditions, limit)
    if sampled_from := past_default_limit(counted, limit):
        limit = limits.SAMPLED_CONCEPTS
    intents = yield from search_lectic(setting.conditions.incidence, limit)
    return Enumerated(setting, intents, sampled_from)


TASK = Task(_run, [limit_option(limits.CONCEPTS)], steps=True)

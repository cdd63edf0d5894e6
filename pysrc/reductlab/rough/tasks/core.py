"""The core of a decision table, by one of seven methods."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough import METHODS, Core
from reductlab.rough.model.methods import Cores
from reductlab.rough.views.core import core_and_verdict, core_keys, matrices
from reductlab.rough.views.outcome import CUT, RoughOutcome, open_table
from reductlab.rough.views.results import core_table, matrix_tables
from reductlab.tables import Table
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import say


class CoreOutcome(RoughOutcome):
    cores: Cores
    result: Core

    def answer_keys(self) -> dict[str, Any]:
        data = self.model.coded
        return {"positive_region": data.names(data.positive), **core_keys(self.result)}

    def answer(self, view: View) -> Iterator[Piece]:
        yield from core_and_verdict(self.result)
        if self.result.method != METHODS[0]:
            yield Paragraph(say(f"rough.standing.{self.result.method}"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.rough.views.picture import switchable_regions

        if self.result.method == METHODS[0]:
            yield from switchable_regions(self.model.coded, view)
        else:
            yield from matrices(self.cores, self.result.method, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield core_table(self.model.coded, self.result)
        yield from matrix_tables(self.cores, self.result.method)

    def derivation(self) -> Step:
        from reductlab.rough.model.core_steps import FindCore

        return FindCore(self.cores, self.result)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = open_table(table, options)
    cores = Cores(model.coded)
    return CoreOutcome(model, cores, (yield from cores.core(options["method"])))


TASK = Task(
    _run, [Option("method", "rough.method", "choice", METHODS[0], METHODS), CUT], steps=True
)

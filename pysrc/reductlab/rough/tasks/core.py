"""The core of a decision table, by one of seven methods."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.bits import Bits
from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough import METHODS, Core
from reductlab.rough.model.methods import Cores
from reductlab.rough.model.relations import Equivalence, GranuleCriterion
from reductlab.rough.views.core import core_and_verdict, core_keys, matrices
from reductlab.rough.views.granules import switchable
from reductlab.rough.views.outcome import CUT, RoughOutcome, open_table
from reductlab.rough.views.relations import RELATION_OPTIONS
from reductlab.rough.views.results import core_table, matrix_tables, pair_matrix_table
from reductlab.tables import Table
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import say

_EXPORTED_MATRIX = 300


class CoreOutcome(RoughOutcome):
    cores: Cores
    result: Core

    def takes_relation(self) -> bool:
        return self.result.method == METHODS[0]

    def answer_keys(self) -> dict[str, Any]:
        return {"positive_region": self.model.positive_region(), **core_keys(self.result)}

    def answer(self, view: View) -> Iterator[Piece]:
        yield from core_and_verdict(self.result)
        if self.result.method != METHODS[0]:
            yield Paragraph(say(f"rough.standing.{self.result.method}"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        if self.result.method == METHODS[0]:
            yield from switchable(self.model.granulation, view)
        else:
            yield from matrices(self.cores, self.result.method, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield core_table(self.model.coded, self.result)
        yield from matrix_tables(self.cores, self.result.method)

    def derivation(self) -> Step:
        from reductlab.rough.model.core_steps import FindCore

        return FindCore(self.cores, self.result)


class GranuleCoreOutcome(CoreOutcome):
    lost: dict[int, Bits]

    def results(self, view: View) -> Iterator[ResultTable]:
        yield from super().results(view)
        criterion = self.model.criterion()
        if isinstance(criterion, GranuleCriterion) and len(criterion.objects) <= _EXPORTED_MATRIX:
            yield pair_matrix_table(criterion.matrix())

    def derivation(self) -> Step:
        from reductlab.rough.model.granule_steps import FindCore

        return FindCore(self.model.granulation, self.lost)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model, method = (yield from open_table(table, options)), options["method"]
    cores = Cores(model.coded)
    if isinstance(model.granulation, Equivalence):
        return CoreOutcome(model, cores, (yield from cores.core(method)))
    if method != METHODS[0]:
        raise InputError("criterion.error.needs_equivalence", method=method, option="method")
    lost = yield from model.granulation.find_losses()
    core = tuple(model.conditions[attribute] for attribute in lost)
    return GranuleCoreOutcome(model, cores, Core(method, core, core), lost)


_METHOD = Option("method", "rough.method", "choice", METHODS[0], METHODS)

TASK = Task(
    _run, [_METHOD, CUT, *RELATION_OPTIONS], steps=True, results=["core", "matrix", "graded"]
)

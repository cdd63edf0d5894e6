"""Where a table's measurements are cut, and why there."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough import DecisionTable
from reductlab.rough.model.choice import RelationChoice
from reductlab.rough.model.coded import find_coded
from reductlab.rough.model.cut_steps import FindCuts
from reductlab.rough.model.learning import cut_by_decision
from reductlab.rough.views.learnt import how_cut
from reductlab.rough.views.number_line import NumberLine
from reductlab.rough.views.outcome import CUT, RoughOutcome
from reductlab.rough.views.picture import ratio
from reductlab.rough.views.relations import relation_notes
from reductlab.tables import Table
from reductlab.tables.cuts import Cutting
from reductlab.teaching.controls import paginate
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import Options, Outcome, Task
from reductlab.wording import say

_LINES_PER_PAGE = 4


class CutsOutcome(RoughOutcome):
    cutting: Cutting

    def answer_keys(self) -> dict[str, Any]:
        methods = {name: self.cutting.rules[name].method for name in self.model.cuts}
        return {"methods": methods, "dependency": float(self.model.dependency())}

    def report(self, view: View) -> Iterator[Piece]:
        yield self.roles
        if not self.model.cuts:
            yield Paragraph(say("cutting.nothing"))
            return
        yield from self.cuts_made(how_cut(self.cutting))
        share = ratio(self.model.dependency(), len(self.model.objects))
        yield Paragraph(say("cutting.dependency", share=share))
        yield from relation_notes(self.model, others_apply=False)

    def panels(self, view: View) -> Iterator[Piece]:
        cuts, data = list(self.model.cuts.items()), self.model.coded
        shown, pager = paginate(view, "line_page", len(cuts), _LINES_PER_PAGE)
        for name, points in map(cuts.__getitem__, shown):
            yield NumberLine(data, self.cutting.table.column(name), points)
        yield from pager

    def results(self, view: View) -> Iterator[ResultTable]:
        rows = (
            (name, self.cutting.rules[name].method, None if point is None else float(point))
            for name, points in self.model.cuts.items()
            for point in points or [None]
        )
        yield result_table("cuts", "column method point", rows, "cutting")

    def derivation(self) -> Step:
        return FindCuts(self.cutting, self.model.cuts)


def _run(table: Table, options: Options) -> Search[Outcome]:
    cutting = Cutting(table, options["cut"], table.split(guess=True)[0])
    cuts = yield from cut_by_decision(cutting)
    coded, choice = (yield from find_coded(table, cuts)), RelationChoice("equivalence")
    return CutsOutcome(DecisionTable._from_coded(table, cuts, coded, choice), cutting)


TASK = Task(_run, [CUT], steps=True, results=["cuts"])

"""Approximations of the decision classes, the dependency γ, and each attribute's significance."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from reductlab.core.search import Search
from reductlab.rough.model.regions import lower, significance, upper
from reductlab.rough.views.outcome import CUT, RoughOutcome, open_table
from reductlab.rough.views.picture import ratio, switchable_regions
from reductlab.rough.views.results import region_tables
from reductlab.tables import Table
from reductlab.teaching.controls import page_note, paginate
from reductlab.teaching.notation import attribute, object_set
from reductlab.teaching.pieces import Formula, Grid, Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Options, Outcome, Task
from reductlab.wording import formula, say
from reductlab.wording.rich import name

_CLASSES_PER_PAGE = 30


class RegionsOutcome(RoughOutcome):
    significance: dict[str, Fraction]

    def answer_keys(self) -> dict[str, Any]:
        data = self.model.coded
        classes = (
            {
                "decision": dict(zip(data.decision_names, values, strict=True)),
                "lower": data.names(lower(data, decision)),
                "upper": data.names(upper(data, decision)),
            }
            for decision, values in enumerate(data.decision_values)
        )
        return {
            "partition": self.model.partition(),
            "positive_region": data.names(data.positive),
            "boundary": data.names(data.boundary),
            "dependency": len(data.positive) / len(data.rows),
            "significance": {each: float(share) for each, share in self.significance.items()},
            "classes": classes,
        }

    def answer(self, view: View) -> Iterator[Piece]:
        data = self.model.coded
        total = len(data.rows)
        inside = object_set(data.names(data.positive), total)
        share = ratio(Fraction(len(data.positive), total), total)
        yield Formula([formula("POS_C(D) = {x}", x=inside), formula("γ_C = {x}", x=share)])
        yield from self._classes(view)
        head = [say("rough.regions.attribute"), say("rough.regions.significance")]
        rows = [[attribute(a), ratio(fall, total)] for a, fall in self.significance.items()]
        yield Grid(head, rows)
        yield Paragraph(say("rough.regions.note"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        yield from switchable_regions(self.model.coded, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        return region_tables(self.model.coded, self.significance)

    def _classes(self, view: View) -> Iterator[Piece]:
        data = self.model.coded
        shown, pager = paginate(view, "class_page", len(data.classes), _CLASSES_PER_PAGE)
        rows = []
        for decision in shown:
            sure, possible = lower(data, decision), upper(data, decision)
            accuracy = ratio(Fraction(len(sure), len(possible)), len(possible))
            sets = (object_set(data.names(objects)) for objects in (sure, possible))
            rows.append([name(data.decision_text(decision)), *sets, accuracy])
        keys = ("decision", "lower", "upper", "accuracy")
        yield Grid([say(f"rough.regions.{key}") for key in keys], rows)
        if pager:
            yield page_note("rough.regions.page", shown, len(data.classes))
        yield from pager


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = open_table(table, options)
    return RegionsOutcome(model, (yield from significance(model.coded)))


TASK = Task(_run, [CUT])

"""Approximations of the decision classes, the dependency γ, and each attribute's significance."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any

from reductlab.core.bits import members
from reductlab.core.search import Progress, Search, finish, with_progress
from reductlab.rough.model.relations import Equivalence, Target
from reductlab.rough.views.granules import switchable
from reductlab.rough.views.outcome import CUT, RoughOutcome, open_table
from reductlab.rough.views.picture import ratio
from reductlab.rough.views.relations import RELATION_OPTIONS
from reductlab.rough.views.results import region_tables, target_text
from reductlab.tables import Table
from reductlab.teaching.controls import page_note, paginate
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute, object_set
from reductlab.teaching.pieces import Formula, Grid, Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Options, Outcome, Task
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich, name

_CLASSES_PER_PAGE = 30
_LISTED_GRANULES = 1_000


class RegionsOutcome(RoughOutcome):
    significance: dict[str, Fraction]

    def takes_relation(self) -> bool:
        return True

    def answer_keys(self) -> dict[str, Any]:
        model, relation = self.model, self.model.granulation
        by_blocks = isinstance(relation, Equivalence)
        listed = not by_blocks and len(model.objects) <= _LISTED_GRANULES
        return {
            "partition": model.partition() if by_blocks else None,
            "granules": {x: model.granule(x) for x in model.objects} if listed else None,
            "positive_region": model.positive_region(),
            "boundary": model.coded.names(members(relation.everyone ^ relation.positive)),
            "dependency": float(model.dependency()),
            "significance": {each: float(share) for each, share in self.significance.items()},
            "classes": map(self._class_keys, relation.targets()),
        }

    def _class_keys(self, target: Target) -> dict[str, Any]:
        data = self.model.coded
        values = data.decision_values[target.decision]
        lower, upper = map(data.names, finish(self.model.granulation.approximate_target(target)))
        keys = {"decision": dict(zip(data.decision_names, values, strict=True))}
        sign = {} if target.sign == "=" else {"sign": target.sign}
        return {**keys, **sign, "lower": lower, "upper": upper}

    def answer(self, view: View) -> Iterator[Piece]:
        total = len(self.model.objects)
        inside = object_set(self.model.positive_region(), total)
        share = ratio(self.model.dependency(), total)
        yield Formula([formula("POS_C(D) = {x}", x=inside), formula("γ_C = {x}", x=share)])
        yield from self._classes(view)
        head = [say("rough.regions.attribute"), say("rough.regions.significance")]
        rows = [[attribute(a), ratio(fall, total)] for a, fall in self.significance.items()]
        yield Grid(head, rows)
        yield Paragraph(say("rough.regions.note"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        yield from switchable(self.model.granulation, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        return region_tables(self.model.granulation, self.significance)

    def _classes(self, view: View) -> Iterator[Piece]:
        data, relation = self.model.coded, self.model.granulation
        count = sum(1 for _ in relation.targets())
        shown, pager = paginate(view, "class_page", count, _CLASSES_PER_PAGE)
        rows: list[list[Rich]] = []
        for target in islice(relation.targets(), shown.start, shown.stop):
            progress = Progress("rough.progress.classes", len(rows), len(shown))
            finding = with_progress(progress, relation.approximate_target(target))
            sure, possible = yield from meanwhile(finding)
            accuracy = ratio(Fraction(len(sure), len(possible)), len(possible))
            sets = (object_set(data.names(objects)) for objects in (sure, possible))
            rows.append([name(target_text(data, target)), *sets, accuracy])
        keys = ("decision", "lower", "upper", "accuracy")
        yield Grid([say(f"rough.regions.{key}") for key in keys], rows)
        if pager:
            yield page_note("rough.regions.page", shown, count)
        yield from pager


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = yield from open_table(table, options)
    return RegionsOutcome(model, (yield from model.granulation.find_significance()))


TASK = Task(_run, [CUT, *RELATION_OPTIONS], results=["classes", "objects", "significance"])

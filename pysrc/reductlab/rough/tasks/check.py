"""Is this set of attributes a reduct of a decision table?"""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import Search
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.views.outcome import BETA_OPTION, CUT, KEEP, RoughOutcome, open_table
from reductlab.rough.views.picture import regrouping
from reductlab.rough.views.reducts import Standing, against_default, kind_notes, verdict
from reductlab.tables import Table
from reductlab.teaching.checking import SET
from reductlab.teaching.model_tasks import CheckOutcome
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.task import Options, Outcome, Task


class RoughCheckOutcome(RoughOutcome, CheckOutcome):
    criterion: LabelCriterion
    standing: Standing

    def answer_keys(self) -> dict[str, Any]:
        return {"keep": self.criterion.keep, **super().answer_keys()}

    def verdict(self) -> Paragraph:
        return verdict(self.criterion, self.chosen, self.check)

    def answer(self, view: View) -> Iterator[Piece]:
        yield from kind_notes(self.criterion, self.standing)
        yield self.verdict()

    def panels(self, view: View) -> Iterator[Piece]:
        data = self.model.coded
        return regrouping(data, data.attributes.encode(self.chosen))


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = open_table(table, options)
    chosen = model.coded.choose(options["set"])
    criterion = LabelCriterion(model.coded, options["keep"], options["beta"])
    standing = yield from against_default(criterion)
    check = yield from criterion.find_verdict(chosen)
    return RoughCheckOutcome(model, criterion, criterion.attributes.decode(chosen), check, standing)


TASK = Task(_run, [SET, KEEP, BETA_OPTION, CUT])

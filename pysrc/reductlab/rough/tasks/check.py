"""Is this set of attributes a reduct of a decision table?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.rough import Check
from reductlab.rough.model.reduction import Reduction
from reductlab.rough.views.outcome import BETA_OPTION, CUT, KEEP, RoughOutcome, open_table
from reductlab.rough.views.picture import regrouping
from reductlab.rough.views.reducts import Standing, against_default, kind_notes, verdict
from reductlab.tables import Table
from reductlab.teaching.checking import SET, check_keys, check_status, check_table
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Options, Outcome, Task


@dataclass
class Checked(RoughOutcome):
    reduction: Reduction
    standing: Standing
    chosen: Names
    check: Check

    def status(self) -> int:
        return check_status(self.check.verdict)

    def answer_keys(self) -> dict[str, Any]:
        check = self.check
        found = check_keys(self.chosen, check.verdict, check.spare, {"objects": check.pair})
        return {"keep": self.reduction.keep, **found}

    def answer(self, view: View) -> Iterator[Piece]:
        yield from kind_notes(self.reduction, self.standing)
        yield verdict(self.reduction, self.chosen, self.check)

    def panels(self, view: View) -> Iterator[Piece]:
        data = self.reduction.data
        return regrouping(data, data.attributes.encode(self.chosen))

    def results(self, view: View) -> Iterator[ResultTable]:
        reason = verdict(self.reduction, self.chosen, self.check).text
        yield check_table(self.chosen, self.check.verdict, reason)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = open_table(table, options)
    chosen = model.coded.choose(options["set"])
    reduction = model.reduction(options["keep"], options["beta"])
    standing = yield from against_default(reduction)
    check = yield from reduction.check(chosen)
    return Checked(model, reduction, standing, model.coded.attributes.decode(chosen), check)


TASK = Task(_run, [SET, KEEP, BETA_OPTION, CUT])

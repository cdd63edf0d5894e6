"""Is this set of attributes a reduct of a decision table?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab.names import Names
from reductlab.present.blocks import Block, View
from reductlab.present.checking import SET, check_keys, check_status
from reductlab.present.rough.outcome import BETA_OPTION, CUT, KEEP, RoughOutcome, open_table
from reductlab.present.rough.picture import regrouping
from reductlab.present.rough.reducts import against_default, verdict
from reductlab.rough import Check
from reductlab.rough.reduction import Reduction
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import Options, Outcome, Task


@dataclass
class Checked(RoughOutcome):
    reduction: Reduction
    notes: list[Block]
    chosen: Names
    check: Check

    def status(self) -> int:
        return check_status(self.check.verdict)

    def answer_keys(self) -> dict[str, Any]:
        check = self.check
        found = check_keys(self.chosen, check.verdict, check.spare, {"objects": check.pair})
        return {"keep": self.reduction.keep, **found}

    def answer(self, view: View) -> Iterator[Block]:
        yield from self.notes
        yield from verdict(self.reduction, self.chosen, self.check)

    def panels(self, view: View) -> Iterator[Block]:
        data = self.reduction.data
        return regrouping(data, data.attributes.encode(self.chosen))


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = open_table(table, options)
    chosen = model.coded.choose(options["set"])
    reduction = model.reduction(options["keep"], options["beta"])
    notes = yield from against_default(reduction)
    check = yield from reduction.check(chosen)
    return Checked(model, reduction, notes, model.coded.attributes.decode(chosen), check)


TASK = Task(_run, [SET, KEEP, BETA_OPTION, CUT])

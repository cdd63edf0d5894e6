"""Is this set of attributes a reduct of a decision table?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab.names import Names
from reductlab.present.blocks import Block, View
from reductlab.present.rough.outcome import BETA_OPTION, CUT, KEEP, RoughOutcome, open_table
from reductlab.present.rough.picture import regrouping
from reductlab.present.rough.reducts import against_default, verdict
from reductlab.rough import Check
from reductlab.rough.reduction import Reduction
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import DONE, NO, Option, Options, Outcome, Task


@dataclass
class Checked(RoughOutcome):
    reduction: Reduction
    notes: list[Block]
    chosen: Names
    check: Check

    def status(self) -> int:
        return DONE if self.check.verdict == "reduct" else NO

    def answer_keys(self) -> dict[str, Any]:
        check = self.check
        witness = {
            "reduct": None,
            "not-minimal": {"attribute": check.spare},
            "not-sufficient": {"objects": check.pair},
        }[check.verdict]
        asked = {"keep": self.reduction.keep, "set": self.chosen}
        return {**asked, "verdict": check.verdict, "witness": witness}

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


TASK = Task(_run, [Option("set", "common.set", "columns", required=True), KEEP, BETA_OPTION, CUT])

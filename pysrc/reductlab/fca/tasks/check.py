"""Is this set of attributes a reduct of a formal context?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.fca import Check, Reduction
from reductlab.fca.model.families import Keep
from reductlab.fca.views.reduction import survival, survival_table, verdict
from reductlab.fca.views.setting import KEEP, Setting
from reductlab.tables import Table
from reductlab.teaching.checking import SET, check_keys, check_status, check_table
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Options, Outcome, Task


@dataclass
class Checked(Outcome):
    setting: Setting
    keep: Keep
    reduction: Reduction
    chosen: Names
    check: Check

    def status(self) -> int:
        return check_status(self.check.verdict)

    def to_json(self) -> dict[str, Any]:
        check = self.check
        loss = {"extent": check.lost, "object": check.intruder}
        found = check_keys(self.chosen, check.verdict, check.spare, loss)
        return {**self.setting.roles.keys(), "keep": self.keep, **found}

    def report(self, view: View) -> Iterator[Piece]:
        yield self.setting.roles
        yield from survival(self.reduction, self.chosen)

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import linked_lattices

        yield linked_lattices(self.reduction, self.setting.decisions, self.keep, self.chosen, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield check_table(self.chosen, self.check.verdict, verdict(self.chosen, self.check).text)
        if not self.reduction.whole_lattice or self.reduction.family.complete:
            yield survival_table(self.reduction, self.chosen)


def _run(table: Table, options: Options) -> Search[Outcome]:
    keep = options["keep"]
    setting = Setting(table, keep)
    attributes = setting.conditions.attributes
    chosen = attributes.decode(attributes.encode(table.resolve(options["set"])))
    reduction = yield from setting.search_reduction(keep)
    return Checked(setting, keep, reduction, chosen, reduction.check(chosen))


TASK = Task(_run, [SET, KEEP])

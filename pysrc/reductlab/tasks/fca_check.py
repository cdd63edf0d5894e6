"""Is this set of attributes a reduct of a formal context?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab.fca import Check, Reduction
from reductlab.fca.families import Keep
from reductlab.names import Names
from reductlab.present.blocks import Block, View
from reductlab.present.fca.reduction import survival
from reductlab.present.fca.setting import KEEP, Setting
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import DONE, NO, Option, Options, Outcome, Task


@dataclass
class Checked(Outcome):
    setting: Setting
    keep: Keep
    reduction: Reduction
    chosen: Names
    check: Check

    def status(self) -> int:
        return DONE if self.check.verdict == "reduct" else NO

    def to_json(self) -> dict[str, Any]:
        check = self.check
        witness = {
            "reduct": None,
            "not-minimal": {"attribute": check.spare},
            "not-sufficient": {"extent": check.lost, "object": check.intruder},
        }[check.verdict]
        keys = {**self.setting.roles.keys(), "keep": self.keep}
        return {**keys, "set": self.chosen, "verdict": check.verdict, "witness": witness}

    def report(self, view: View) -> Iterator[Block]:
        yield self.setting.roles
        yield from survival(self.reduction, self.chosen)

    def panels(self, view: View) -> Iterator[Block]:
        from reductlab.present.fca.lattices import three_lattices

        return three_lattices(self.reduction, self.setting.decisions, self.keep, self.chosen, view)


def _run(table: Table, options: Options) -> Search[Outcome]:
    keep = options["keep"]
    setting = Setting(table, keep)
    attributes = setting.conditions.attributes
    chosen = attributes.decode(attributes.encode(table.resolve(options["set"])))
    reduction = yield from setting.search_reduction(keep)
    return Checked(setting, keep, reduction, chosen, reduction.check(chosen))


TASK = Task(_run, [Option("set", "common.set", "columns", required=True), KEEP], context=True)

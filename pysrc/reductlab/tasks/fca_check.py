"""Is this set of attributes a reduct of a decision formal context?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab.fca import Check, DecisionContext, Reduction
from reductlab.names import Names
from reductlab.present.blocks import Block, View
from reductlab.present.fca.reduction import roles, survival
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import DONE, NO, Option, Options, Outcome, Task


@dataclass
class Checked(Outcome):
    context: DecisionContext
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
        keys = roles(self.context).keys()
        return {**keys, "set": self.chosen, "verdict": check.verdict, "witness": witness}

    def report(self, view: View) -> Iterator[Block]:
        yield roles(self.context)
        yield from survival(self.reduction, self.chosen)

    def panels(self, view: View) -> Iterator[Block]:
        from reductlab.present.fca.lattices import three_lattices

        return three_lattices(self.context, self.reduction, self.chosen, view)


def _run(table: Table, options: Options) -> Search[Outcome]:
    context = DecisionContext(table)
    attributes = context.conditions.attributes
    chosen = attributes.decode(attributes.encode(table.resolve(options["set"])))
    reduction = yield from context.search_reduction()
    return Checked(context, reduction, chosen, reduction.check(chosen))


TASK = Task(_run, [Option("set", "common.set", "columns", required=True)], context=True)

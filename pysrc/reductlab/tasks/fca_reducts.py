"""All reducts of a decision formal context."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from reductlab import limits
from reductlab.bits import Bits
from reductlab.fca import DecisionContext, Reduction, Reducts
from reductlab.hitting import Listing
from reductlab.present.blocks import Block, Formula, Paragraph, View
from reductlab.present.fca.reduction import consistency, reducts_and_kinds, roles
from reductlab.present.fca.sets import extent_family
from reductlab.search import Search, finish
from reductlab.steps import Step
from reductlab.tables import Table
from reductlab.tasks import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import formula, say


@dataclass
class Found(Outcome):
    context: DecisionContext
    reduction: Reduction
    reducts: Reducts
    limit: int
    generators: list[tuple[Bits, Listing]] | None = None

    @property
    def complete(self) -> bool:
        return self.reducts.complete and all(each.complete for _, each in self.generators or ())

    def status(self) -> int:
        return DONE if self.complete else CUT_SHORT

    def to_json(self) -> dict[str, Any]:
        conditions = self.context.conditions
        answer = {
            **roles(self.context).keys(),
            "consistent": self.context.is_consistent,
            "regular": conditions.is_regular and self.context.decisions.is_regular,
            "preserved": self.reduction.preserved,
            "reducts": self.reducts.reducts,
            "core": self.reducts.core,
            "kinds": self.reducts.kinds,
            "complete": self.complete,
        }
        if self.generators is not None:
            answer["generators"] = [
                {
                    "extent": conditions.objects.decode(extent),
                    "minimal": list(map(conditions.attributes.decode, minimal.sets)),
                    "complete": minimal.complete,
                }
                for extent, minimal in self.generators
            ]
        return answer

    def report(self, view: View) -> Iterator[Block]:
        conditions = self.context.conditions
        yield roles(self.context)
        yield consistency(self.context)
        yield Formula([formula("V_A = {x}", x=extent_family(conditions, self.reduction.extents))])
        yield from reducts_and_kinds(self.reduction, self.reducts, view)
        if not (conditions.is_regular and self.context.decisions.is_regular):
            yield Paragraph(say("fca.irregular"), "quiet")

    def panels(self, view: View) -> Iterator[Block]:
        from reductlab.present.controls import position
        from reductlab.present.fca.lattices import three_lattices

        chosen = self.reducts[position(view, "reduct", len(self.reducts))]
        return three_lattices(self.context, self.reduction, chosen, view)

    def derivation(self) -> Step:
        return self._root

    @cached_property
    def _root(self) -> Step:
        import reductlab.present.fca.algorithm  # noqa: F401  (registers the frames)
        from reductlab.fca.algorithm import AlgorithmOne, SharedExtents

        candidates = finish(self.context.search_decision_lattice()).extents
        first = SharedExtents(self.context, candidates, self.reduction.extents)
        return AlgorithmOne(first, self.reduction, self.reducts, self.limit)


def _run(table: Table, options: Options) -> Search[Outcome]:
    context, limit = DecisionContext(table), options["limit"]
    reduction = yield from context.search_reduction()
    found = Found(context, reduction, (yield from reduction.search_reducts(limit)), limit)
    if options["steps"]:
        found.generators = []
        for extent in reduction.extents:
            if extent != context.conditions.objects.all:
                minimal = yield from context.conditions.search_generators(extent, limit)
                found.generators.append((extent, minimal))
    return found


TASK = Task(_run, [limit_option(limits.REDUCTS)], context=True, steps=True)

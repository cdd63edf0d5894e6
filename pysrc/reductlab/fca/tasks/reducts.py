"""All reducts of a formal context: those that keep the decision, or another family of extents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from reductlab.core import limits
from reductlab.core.bits import Bits
from reductlab.core.hitting import Listing
from reductlab.core.search import Search, finish
from reductlab.core.steps import Step
from reductlab.fca import Reduction, Reducts
from reductlab.fca.model.families import Keep
from reductlab.fca.views.reduction import consistency, reducts_and_kinds
from reductlab.fca.views.sets import extent_family
from reductlab.fca.views.setting import KEEP, Setting
from reductlab.tables import Table
from reductlab.teaching.controls import position
from reductlab.teaching.notation import plain_set
from reductlab.teaching.pieces import Formula, Paragraph, Piece, View
from reductlab.teaching.reducts import reducts_table
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import formula, say


@dataclass
class Found(Outcome):
    setting: Setting
    keep: Keep
    reduction: Reduction
    reducts: Reducts
    limit: int
    generators: list[tuple[Bits, Listing]] | None = None

    @property
    def complete(self) -> bool:
        return self.reducts.complete and all(each.complete for _, each in self.generators or ())

    def status(self) -> int:
        return DONE if self.complete else CUT_SHORT

    @cached_property
    def preserved(self) -> Listing:
        """All the kept extents. A lattice past its limit is given by its irreducible ones."""
        if self.keep == "lattice" and (lattice := self.setting.conditions.lattice()).complete:
            return Listing(lattice.extents, complete=True)
        return Listing(list(self.reduction.extents), complete=self.keep != "lattice")

    def to_json(self) -> dict[str, Any]:
        setting, conditions = self.setting, self.setting.conditions
        answer = {
            **setting.roles.keys(),
            "keep": self.keep,
            "consistent": setting.decided.is_consistent if setting.decided else None,
            "regular": setting.is_regular,
            "preserved": map(conditions.objects.decode, self.preserved.sets),
            "all_preserved_listed": self.preserved.complete,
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

    def report(self, view: View) -> Iterator[Piece]:
        setting, kept = self.setting, extent_family(self.setting.conditions, self.reduction.extents)
        yield setting.roles
        if self.keep == "decision" and setting.decided:
            yield consistency(setting.decided)
            yield Formula([formula("V_A = {x}", x=kept)])
        else:
            yield Paragraph(say(f"keep.kept.{self.keep}"))
            yield Formula([kept])
        yield from reducts_and_kinds(self.reduction, self.reducts, self.keep, view)
        if self.keep == "decision" and not setting.is_regular:
            yield Paragraph(say("fca.irregular"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import three_lattices

        chosen = self.reducts[position(view, "reduct", len(self.reducts))]
        return three_lattices(self.reduction, self.setting.decisions, self.keep, chosen, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield reducts_table(self.reducts.reducts)
        kinds = ((name, say(f"fca.kind.{kind}")) for name, kind in self.reducts.kinds.items())
        yield result_table("attributes", "attribute kind", kinds)
        decode = self.setting.conditions.objects.decode
        extents = ([plain_set(decode(extent))] for extent in self.reduction.extents)
        yield result_table("irreducible" if self.keep == "lattice" else "kept", "extent", extents)

    def derivation(self) -> Step:
        return self._root

    @cached_property
    def _root(self) -> Step:
        from reductlab.fca.model.algorithm import AlgorithmOne

        first = self._first_step(self.reduction.extents)
        return AlgorithmOne(first, self.keep, self.reduction, self.reducts, self.limit)

    def _first_step(self, extents: Sequence[Bits]) -> Step:
        from reductlab.fca.model import first_steps as steps

        conditions, decided = self.setting.conditions, self.setting.decided
        if self.keep == "lattice":
            return steps.Irreducibles(conditions, extents)
        if self.keep == "granules" or decided is None:
            return steps.Granules(conditions, extents)
        targets = finish(decided.search_decision_lattice()).extents
        if self.keep == "rules":
            return steps.RuleExtents(conditions, targets, extents)
        return steps.SharedExtents(decided, targets, extents)


def _run(table: Table, options: Options) -> Search[Outcome]:
    keep, limit = options["keep"], options["limit"]
    setting = Setting(table, keep)
    reduction = yield from setting.search_reduction(keep)
    found = Found(setting, keep, reduction, (yield from reduction.search_reducts(limit)), limit)
    if options["steps"]:
        found.generators = []
        for extent in found.preserved.sets:
            if extent != setting.conditions.objects.all:
                minimal = yield from setting.conditions.search_generators(extent, limit)
                found.generators.append((extent, minimal))
    return found


TASK = Task(_run, [KEEP, limit_option(limits.REDUCTS)], steps=True)

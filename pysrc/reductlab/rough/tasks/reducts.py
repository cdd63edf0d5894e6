"""The reducts of a decision table: all of them, a shortest one, or one by a heuristic."""

from collections.abc import Iterator
from typing import Any

from reductlab.core import limits
from reductlab.core.approximate import epsilon_of
from reductlab.core.criterion import Criterion
from reductlab.core.heuristics import HEURISTICS, FindGreedily
from reductlab.core.names import Names
from reductlab.core.reducts import Shortest
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough import DecisionTable
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.model.relations import TableRelation
from reductlab.rough.views.outcome import (
    BETA_OPTION,
    CUT,
    EPSILON,
    KEEP,
    RoughOutcome,
    compare_objects,
    open_table,
)
from reductlab.rough.views.reducts import Standing, against_default, kind_notes, trying_out
from reductlab.rough.views.relations import RELATION_OPTIONS
from reductlab.tables import Table, table_bytes
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.teaching.controls import position
from reductlab.teaching.greedy_outcome import GreedyOutcome
from reductlab.teaching.model_tasks import ReductsOutcome
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Facts, Paragraph, Piece, View
from reductlab.teaching.reducts import ReductList, reducts_table
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import (
    CUT_SHORT,
    DONE,
    File,
    Option,
    Options,
    Outcome,
    Task,
    limit_option,
)
from reductlab.wording import say


class _Reducing(RoughOutcome):
    criterion: Criterion
    keep: str

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "epsilon": epsilon_of(self.criterion)}

    def takes_relation(self) -> bool:
        return self.keep in TableRelation.keeps

    def trying_out(self, view: View, reduct: Names) -> Iterator[Piece]:
        return trying_out(self.model.granulation, self.keep, self.criterion, view, reduct)

    def first_reduct(self) -> Names:
        raise NotImplementedError

    def export(self, name: str, view: View) -> File:
        if name != "reduced":
            return super().export(name, view)
        table, kind = self.taken.reduced_to(self.first_reduct()), view.get("format", "csv")
        return File(f"{name}.{kind}", MEDIA_TYPES[kind], table_bytes(table, kind))


class AllReductsOutcome(_Reducing, ReductsOutcome):
    standing: Standing

    def answer_keys(self) -> dict[str, Any]:
        return {"keep": self.keep, "find": "all", **super().answer_keys()}

    def answer(self, view: View) -> Iterator[Piece]:
        yield from kind_notes(self.criterion, self.standing)
        yield from super().answer(view)

    def advice(self) -> Iterator[Piece]:
        if not self.reducts.complete:
            yield Paragraph(say("rough.reducts.too_many"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        chosen = position(view, "reduct", len(self.reducts))
        return self.trying_out(view, self.reducts[chosen])

    def first_reduct(self) -> Names:
        return self.reducts[0]


class _OneReduct(_Reducing):
    standing: Standing
    core: Names

    def keys_for(self, find: str) -> dict[str, Any]:
        found = {"reducts": [self.first_reduct()], "core": self.core, "complete": self._is_only}
        return {"keep": self.keep, "find": find, **found}

    @property
    def _is_only(self) -> bool:
        return self.first_reduct() == self.core


class HeuristicOutcome(GreedyOutcome, _OneReduct):
    model: DecisionTable

    def first_reduct(self) -> Names:
        return self.found.attributes

    def answer_keys(self) -> dict[str, Any]:
        return {**self.keys_for(self.found.method), **super().answer_keys()}

    def answer(self, view: View) -> Iterator[Piece]:
        yield from kind_notes(self.criterion, self.standing)
        yield from super().answer(view)
        key = "is_core" if self._is_only else "others"
        yield Paragraph(say(f"rough.reducts.{key}", core=attribute_set(self.core)), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        yield from super().panels(view)
        yield from self.trying_out(view, self.first_reduct())

    def derivation(self) -> Step:
        from reductlab.rough.model.reduct_steps import LabelBlocks

        by_labels = self.found.method == "greedy" or self.keep != KEEP.default
        if by_labels and isinstance(self.criterion, LabelCriterion):
            return FindGreedily(self.found, [LabelBlocks(self.criterion)])
        return super().derivation()


class ShortestOutcome(_OneReduct):
    shortest: Shortest

    def first_reduct(self) -> Names:
        return self.shortest.reduct

    def status(self) -> int:
        return CUT_SHORT if self.stopped() else DONE

    def stopped(self) -> bool:
        return self.shortest.stopped

    def answer_keys(self) -> dict[str, Any]:
        return {**self.keys_for("shortest"), "at_least": self.shortest.at_least}

    def answer(self, view: View) -> Iterator[Piece]:
        yield from kind_notes(self.criterion, self.standing)
        yield Paragraph(say("rough.reducts.only")) if self._is_only else self._claim()
        yield ReductList([self.first_reduct()], view)
        yield Facts([(say("criterion.kind.core"), attribute_set(self.core))])

    def panels(self, view: View) -> Iterator[Piece]:
        return self.trying_out(view, self.first_reduct())

    def results(self, view: View) -> Iterator[ResultTable]:
        yield reducts_table([self.first_reduct()])

    def _claim(self) -> Paragraph:
        reduct, least, _ = self.shortest
        if len(reduct) == least:
            return Paragraph(say("rough.reducts.shortest", count=len(reduct)))
        return Paragraph(say("rough.reducts.unproved", count=len(reduct), least=least), "warning")

    def derivation(self) -> Step:
        from reductlab.core.derivation import CloseIn
        from reductlab.rough.model import granule_steps, reduct_steps

        criterion, reduct = self.criterion, self.shortest.reduct
        if self.stopped() or not criterion.has_clauses:
            return CloseIn(self.shortest)
        if isinstance(criterion, LabelCriterion):
            return reduct_steps.FindShortest(criterion, reduct)
        return granule_steps.FindShortest(criterion, self.model.granulation, self.keep, reduct)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = yield from open_table(table, options)
    find, keep = options["find"], options["keep"]
    criterion = model.criterion(keep, options["beta"], options["epsilon"])
    if find in HEURISTICS:
        yield from criterion.find_measure(find)  # which refuses a heuristic that does not apply
    yield from compare_objects(model)
    standing = yield from against_default(criterion)
    if find == "all":
        reducts = yield from criterion.find_reducts(options["limit"])
        return AllReductsOutcome(model, criterion, reducts, keep, standing)
    known = model, criterion, keep, standing, (yield from criterion.find_core())
    if find in HEURISTICS:
        return HeuristicOutcome(*known, (yield from criterion.find_by(find)))
    return ShortestOutcome(*known, (yield from criterion.find_shortest_or_stop()))


_FIND = Option("find", "rough.find", "choice", "all", ("all", "shortest", *HEURISTICS))

TASK = Task(
    _run,
    [KEEP, BETA_OPTION, _FIND, EPSILON, limit_option(limits.REDUCTS), CUT, *RELATION_OPTIONS],
    steps=True,
    exports=["reduced"],
    results=["reducts", "attributes", "rounds"],
)

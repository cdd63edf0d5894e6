"""The reducts of a decision table: all of them, a shortest one, or a greedy one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from reductlab.core import limits
from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough import Reducts
from reductlab.rough.model.reduction import Reduction
from reductlab.rough.views.outcome import BETA_OPTION, CUT, KEEP, RoughOutcome, open_table
from reductlab.rough.views.reducts import (
    Standing,
    against_default,
    attribute_kinds,
    kind_notes,
    trying_out,
)
from reductlab.rough.views.results import attributes_table
from reductlab.tables import Table, table_bytes
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Facts, Paragraph, Piece, View
from reductlab.teaching.reducts import Reducts as ReductList
from reductlab.teaching.reducts import reduct_count, reducts_table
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


@dataclass
class _Reduced(RoughOutcome):
    reduction: Reduction
    standing: Standing

    def first_reduct(self) -> Names:
        raise NotImplementedError

    def export(self, name: str, view: View) -> File:
        if name != "reduced":
            return super().export(name, view)
        table, kind = self.taken.reduced_to(self.first_reduct()), view.get("format", "csv")
        return File(f"{name}.{kind}", MEDIA_TYPES[kind], table_bytes(table, kind))


@dataclass
class AllFound(_Reduced):
    reducts: Reducts

    def status(self) -> int:
        return DONE if self.reducts.complete else CUT_SHORT

    def answer_keys(self) -> dict[str, Any]:
        keys = ("reducts", "core", "unnecessary", "complete")
        found = {key: getattr(self.reducts, key) for key in keys}
        return {"keep": self.reduction.keep, "find": "all", **found}

    def answer(self, view: View) -> Iterator[Piece]:
        reducts = self.reducts
        yield from kind_notes(self.reduction, self.standing)
        yield reduct_count(len(reducts), reducts.complete)
        yield ReductList(reducts.reducts, view)
        if not reducts[0]:
            yield Paragraph(say("rough.reducts.empty"), "quiet")
        if not reducts.complete:
            yield Paragraph(say("rough.reducts.too_many"), "quiet")
        yield attribute_kinds(reducts)

    def panels(self, view: View) -> Iterator[Piece]:
        chosen = ReductList(self.reducts.reducts, view).chosen
        return trying_out(self.reduction, view, self.reducts[chosen])

    def results(self, view: View) -> Iterator[ResultTable]:
        yield reducts_table(self.reducts.reducts)
        yield attributes_table(self.model.coded, self.reducts)

    def first_reduct(self) -> Names:
        return self.reducts[0]

    def derivation(self) -> Step:
        return self._root

    @cached_property
    def _root(self) -> Step:
        from reductlab.rough.model import reduct_steps as steps

        return steps.FindReducts(self.reduction, self.reducts)


@dataclass
class OneFound(_Reduced):
    find: str
    reduct: Names
    core: Names

    def answer_keys(self) -> dict[str, Any]:
        # A reduct that is the core is the only one.
        found = {"reducts": [self.reduct], "core": self.core, "complete": self.reduct == self.core}
        return {"keep": self.reduction.keep, "find": self.find, **found}

    def answer(self, view: View) -> Iterator[Piece]:
        yield from kind_notes(self.reduction, self.standing)
        key = "only" if self.reduct == self.core else self.find
        yield Paragraph(say(f"rough.reducts.{key}", count=len(self.reduct)))
        yield ReductList([self.reduct], view)
        yield Facts([(say("rough.reducts.in.core"), attribute_set(self.core))])

    def panels(self, view: View) -> Iterator[Piece]:
        return trying_out(self.reduction, view, self.reduct)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield reducts_table([self.reduct])

    def first_reduct(self) -> Names:
        return self.reduct

    def derivation(self) -> Step:
        return self._root

    @cached_property
    def _root(self) -> Step:
        from reductlab.rough.model import reduct_steps as steps

        if self.find == "greedy":
            return steps.FindGreedy(self.reduction)
        return steps.FindShortest(self.reduction, self.reduct)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model, find = open_table(table, options), options["find"]
    reduction = model.reduction(options["keep"], options["beta"])
    standing = yield from against_default(reduction)
    if find == "all":
        return AllFound(model, reduction, standing, (yield from reduction.all(options["limit"])))
    reduct = yield from (reduction.greedy() if find == "greedy" else reduction.shortest())
    return OneFound(model, reduction, standing, find, reduct, (yield from reduction.core()))


_FIND = Option("find", "rough.find", "choice", "all", ("all", "shortest", "greedy"))

TASK = Task(
    _run,
    [KEEP, BETA_OPTION, _FIND, limit_option(limits.REDUCTS), CUT],
    steps=True,
    exports=["reduced"],
)

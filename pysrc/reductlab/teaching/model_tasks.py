"""The tasks `reducts` and `check` of any model of a table, and the outcomes to build others on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from reductlab.core import limits
from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.names import Names
from reductlab.core.reducts import Reducts
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.tables import Table
from reductlab.tables.model import TableModel
from reductlab.teaching.checking import SET, verdict_on
from reductlab.teaching.notation import plain_set
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.reducts import (
    ReductList,
    Roles,
    attributes_by_kind,
    reduct_count,
    reducts_table,
)
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import (
    CUT_SHORT,
    DONE,
    NO,
    Option,
    Options,
    Outcome,
    Task,
    limit_option,
)
from reductlab.wording import say


class ModelOutcome(Outcome):
    """An answer that begins with which columns were taken as what."""

    model: TableModel

    def answer_keys(self) -> dict[str, Any]:
        raise NotImplementedError

    def answer(self, view: View) -> Iterator[Piece]:
        raise NotImplementedError

    def to_json(self) -> dict[str, Any]:
        return {**self.roles.keys(), **self.answer_keys()}

    def report(self, view: View) -> Iterator[Piece]:
        yield self.roles
        yield from self.answer(view)

    @property
    def roles(self) -> Roles:
        return Roles(self.model.table, self.model.conditions, self.model.decision)


class ReductsOutcome(ModelOutcome):
    criterion: Criterion
    reducts: Reducts

    kind_wording: ClassVar[str] = "criterion.kind"

    def status(self) -> int:
        return DONE if self.reducts.complete else CUT_SHORT

    def stopped(self) -> bool:
        return self.reducts.stopped

    def answer_keys(self) -> dict[str, Any]:
        keys = ("reducts", "core", "unnecessary", "complete")
        answer = {key: getattr(self.reducts, key) for key in keys}
        undecided = self.reducts.of_kind("undecided")
        return {**answer, "undecided": undecided} if undecided else answer

    def answer(self, view: View) -> Iterator[Piece]:
        reducts = self.reducts
        if not reducts:
            yield Paragraph(say("criterion.reducts.none"), "warning")
            return
        yield reduct_count(len(reducts), reducts.complete, reducts.stopped)
        yield ReductList(reducts.reducts, view)
        if not reducts[0]:
            yield Paragraph(say("criterion.reducts.empty"), "quiet")
        yield from self.advice()
        yield attributes_by_kind(reducts, self.kind_wording)

    def advice(self) -> Iterator[Piece]:
        """What a model has to say right under the list."""
        yield from ()

    def results(self, view: View) -> Iterator[ResultTable]:
        yield reducts_table(self.reducts.reducts)
        kinds = (
            (name, say(f"{self.kind_wording}.{kind}")) for name, kind in self.reducts.kinds.items()
        )
        yield result_table("attributes", "attribute kind", kinds)

    def derivation(self) -> Step:
        return self.criterion.steps_to(self.reducts)


class CheckOutcome(ModelOutcome):
    criterion: Criterion
    chosen: Names
    check: Check

    def status(self) -> int:
        return DONE if self.check else NO

    def answer_keys(self) -> dict[str, Any]:
        return {"set": self.chosen, "verdict": self.check.verdict, "witness": self._witness()}

    def _witness(self) -> Mapping[str, Any] | None:
        if self.check:
            return None
        if self.check.spare is not None:
            return {"attribute": self.check.spare}
        return self.loss() if self.check.smaller is None else {"subset": self.check.smaller}

    def loss(self) -> Mapping[str, Any] | None:
        """The JSON's witness that the set is not enough."""
        found = {"objects": self.check.pair, "clause": self.check.clause}
        return {key: names for key, names in found.items() if names is not None} or None

    def verdict(self) -> Paragraph:
        return verdict_on(self.chosen, self.check)

    def answer(self, view: View) -> Iterator[Piece]:
        yield self.verdict()

    def results(self, view: View) -> Iterator[ResultTable]:
        verdict = say(f"results.verdict.{self.check.verdict}")
        row = plain_set(self.chosen), verdict, self.verdict().text
        yield result_table("check", "set verdict reason", [row])


def reducts_task(model_of: Callable[[Table], TableModel], options: Sequence[Option] = ()) -> Task:
    """All reducts of a model, with steps and practice.

    Args:
        model_of: The model's class, or any function from a table to a model.
        options: The model's `criterion` gets their values by name.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> from reductlab.core.search import finish
        >>> outcome = finish(reducts_task(DecisionTable).start(example("flu").table, {}))
        >>> outcome.to_json()["reducts"]
        [('headache', 'fever'), ('aches', 'fever')]
    """

    def run(table: Table, given: Options) -> Search[Outcome]:
        model = model_of(table)
        criterion = model.criterion(**{option.name: given[option.name] for option in options})
        return ReductsOutcome(model, criterion, (yield from criterion.find_reducts(given["limit"])))

    return Task(
        run, [*options, limit_option(limits.REDUCTS)], steps=True, results=["reducts", "attributes"]
    )


def check_task(model_of: Callable[[Table], TableModel], options: Sequence[Option] = ()) -> Task:
    """Whether a set is a reduct of a model, with a witness if it is not.

    Args:
        model_of: The model's class, or any function from a table to a model.
        options: The model's `criterion` gets their values by name.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> from reductlab.core.search import finish
        >>> search = check_task(DecisionTable).start(example("flu").table, {"set": "fever"})
        >>> finish(search).to_json()["witness"]
        {'objects': ('p1', 'p5')}
    """

    def run(table: Table, given: Options) -> Search[Outcome]:
        model = model_of(table)
        criterion = model.criterion(**{option.name: given[option.name] for option in options})
        chosen = criterion.attributes.encode(table.resolve(given["set"]))
        check = yield from criterion.find_verdict(chosen)
        return CheckOutcome(model, criterion, criterion.attributes.decode(chosen), check)

    return Task(run, [SET, *options], results=["check"])

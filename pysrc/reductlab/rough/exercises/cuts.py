"""Questions on cuts that look at the decision."""

from typing import Any

from reductlab.core.errors import InputError
from reductlab.core.steps import Step
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.cut_steps import FindSplit, SplitColumn, SplitStep, TakeCut, WeighSplit
from reductlab.rough.views.cut_steps import tally
from reductlab.rough.views.picture import partition
from reductlab.tables.decision_cuts import ROUNDING, RankedDecisions, entropy
from reductlab.teaching.numbers import number
from reductlab.teaching.practice.forms import NumberForm
from reductlab.teaching.practice.named import Given, NamedQuestions
from reductlab.teaching.practice.question import Mistake, Question, number_question
from reductlab.teaching.practice.statement import Statement, Topic


def ask_find_split(step: FindSplit, root: Step) -> Question[float]:
    """Any number between the same two values is the same cut."""
    column, split = step.column, step.split
    says = Topic("cutting.ask.find", a=column.name, **step.ends)
    decisions = RankedDecisions(column, step.data.decisions)

    def judge(given: float) -> Mistake | None:
        cut = sum(float(value) < given for value in column.values)
        if cut not in split.ranks[1:]:
            return Mistake("other", says("outside"))
        after = decisions.split_at(split.ranks, cut).after
        worse = after > split.after + ROUNDING
        return Mistake("other", says("worse", after=number(after))) if worse else None

    def is_tie(given: float) -> bool:
        return sum(float(value) < given for value in column.values) != split.cut

    working = [says("best", point=step.point), _sides(step)]
    return Question(says, NumberForm(0), float(step.point), judge, working, is_tie=is_tie)


def ask_weigh_split(step: WeighSplit, root: Step) -> Question[float]:
    says = Topic("cutting.ask.gain", a=step.column.name, point=step.point, **step.ends)
    bits = {key: number(getattr(step.split, key)) for key in ("before", "after", "gain")}
    return number_question(
        says, step.split.gain, lambda _: _sides(step), [_sides(step), says("done", **bits)]
    )


def _sides(step: SplitStep) -> Statement:
    facts: dict[str, Any] = {}
    for key, side in {"below": step.split.below, "above": step.split.above}.items():
        facts |= {key: tally(step.data, side), f"{key}_bits": number(entropy(side))}
    return Statement("cutting.ask.sides", facts)


def ask_take_cut(step: TakeCut, root: Step) -> Question[float]:
    groups = partition(step.data, step.mixed.groups())
    says = Topic("cutting.ask.pairs", a=step.column.name, point=step.point, groups=groups)
    ranks, cut = step.column.ranks, step.taken.cut
    objects = sorted([x for group in step.mixed.groups() for x in group])
    below = step.data.names(x for x in objects if 0 <= ranks[x] < cut)
    sides = says("sides", X=below, Y=step.data.names(x for x in objects if ranks[x] >= cut))
    count = step.taken.separated
    return number_question(says, count, lambda _: sides, [sides, says("done", count=count)], 0)


def _first_split(given: Given) -> tuple[FindSplit, WeighSplit]:
    [name] = given.attributes()
    match SplitColumn(CodedTable(given.table), name).children:
        case [FindSplit() as find, WeighSplit() as weigh, *_]:
            return find, weigh
    raise InputError("cuts.not_numeric", column=name)


def _best_cut(given: Given) -> Question[Any]:
    find, _ = _first_split(given)
    return ask_find_split(find, find)


def _gain(given: Given) -> Question[Any]:
    _, weigh = _first_split(given)
    return ask_weigh_split(weigh, weigh)


NAMED: NamedQuestions = {"best-cut": _best_cut, "gain": _gain}

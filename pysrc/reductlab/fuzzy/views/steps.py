"""A reduction's verdict, and the frames of its steps."""

from collections.abc import Iterator

from reductlab.core.check import Check
from reductlab.core.names import Names
from reductlab.fuzzy.model.calculations import LOWER, Membership
from reductlab.fuzzy.model.results import FoundReduct
from reductlab.fuzzy.model.settings import at_most
from reductlab.fuzzy.model.space import ApproximationSpace
from reductlab.fuzzy.model.steps import Conclusion, FindReduct, Goal, Round
from reductlab.fuzzy.views.links import link
from reductlab.fuzzy.views.model import (
    distance_link,
    distributions,
    measure_facts,
    separation_bars,
    thresholds,
)
from reductlab.fuzzy.views.pieces import openable
from reductlab.teaching.notation import attribute, attribute_set, focus, one_object
from reductlab.teaching.numbers import number
from reductlab.teaching.pieces import Facts, Paragraph, Piece, Title
from reductlab.wording import say
from reductlab.wording.rich import Rich, name


def verdict(
    table: ApproximationSpace, chosen: Names, check: Check, epsilon: float
) -> Iterator[Paragraph]:
    subset = table.universe.encode(chosen)
    values = {
        "set": attribute_set(chosen),
        "rho": distance_link(table, subset, epsilon),
        "epsilon": number(epsilon, 9),
    }
    if check.verdict == "reduct":
        key = "fuzzy.check.reduct" if len(chosen) > 1 else "fuzzy.check.single"
        yield Paragraph(say(key, **values), "good")
    elif check.spare is not None:
        rest = distance_link(table, subset ^ table.universe.encode(check.spare), epsilon)
        text = say("fuzzy.check.not_minimal", spare=attribute(check.spare), rest=rest, **values)
        yield Paragraph(text, "warning")
    elif check.gap is None:
        yield Paragraph(say("fuzzy.check.empty"), "warning")
    else:
        yield Paragraph(say("fuzzy.check.not_sufficient", **values), "warning")
        gap = check.gap
        place = table.rows[gap.object], table.targets.index(gap.target)
        own, whole = (
            link(number(value), Membership(table, each, *place, LOWER))
            for each, value in ((subset, gap.membership), (table.universe.all, gap.full_membership))
        )
        where = {"object": one_object(gap.object), "target": name(gap.target)}
        yield Paragraph(say("fuzzy.check.gap", own=own, whole=whole, **where))


def result_facts(table: ApproximationSpace, result: FoundReduct) -> Piece:
    subset = table.universe.encode(result.attributes)
    core = say("fuzzy.reduct.core"), attribute_set(result.core)
    return Facts([*measure_facts(table, subset, result.epsilon), core])


def show_find_reduct(step: FindReduct) -> Iterator[Piece]:
    result = step.result
    yield Title(say(f"fuzzy_steps.{result.algorithm}.title"))
    epsilon = number(result.epsilon, 9)
    yield Paragraph(say(f"fuzzy_steps.{result.algorithm}.plan", epsilon=epsilon))


@openable
def show_goal(step: Goal) -> Iterator[Piece]:
    yield Title(say("fuzzy_steps.goal.title"))
    yield Paragraph(say("fuzzy_steps.goal.text", thresholds=thresholds(step.table)))
    yield from distributions(step.table, [step.table.universe.all], None)


@openable
def show_round(step: Round) -> Iterator[Piece]:
    kind, chosen, epsilon = step.move.kind, step.chosen, step.result.epsilon
    values: dict[str, Rich] = {
        "before": attribute_set(step.before),
        "after": attribute_set(step.after),
        "chosen": attribute(chosen or ""),
        "tied": attribute_set(step.allowed),
        "seed": [str(step.result.seed)],
    }
    # Titles and their highlights give nothing away, so that a class can be asked first.
    yield Title(say(f"fuzzy_steps.{kind}.title", number=step.number), focus((), step.before))
    if step.scores:
        scores = {each: (value, step.calculation(each)) for each, value in step.scores.items()}
        heading, marked = say(f"fuzzy_steps.{kind}.score"), set() if chosen is None else {chosen}
        yield from separation_bars(heading, scores, marked, epsilon, kind != "grow")
    if kind == "drop" and len(step.scores) < len(step.before):
        yield Paragraph(say("fuzzy_steps.drop.latest", count=len(step.scores)), "quiet")
    yield Paragraph(say(f"fuzzy_steps.{kind}.{_case(step)}", **values))


def _case(step: Round) -> str:
    if step.chosen is None:
        return "stop" if step.scores else "exhausted"
    if step.move.kind == "add" and at_most(step.scores[step.chosen], step.result.epsilon):
        return "enough"
    return "tie" if step.move.kind == "grow" and len(step.allowed) > 1 else "text"


@openable
def show_conclusion(step: Conclusion) -> Iterator[Piece]:
    table, result = step.table, step.result
    yield Title(say("fuzzy_steps.conclusion"))
    yield from verdict(table, result.attributes, result.check, result.epsilon)
    yield result_facts(table, result)

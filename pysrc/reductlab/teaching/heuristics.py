"""The frames of a heuristic's steps, and the pictures of its scores."""

from collections.abc import Iterator, Mapping

from reductlab.core import heuristics as steps
from reductlab.core.approximate import Approximate
from reductlab.core.criterion import Criterion
from reductlab.core.greedy import TOLERANCE, Measure
from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.teaching.bars import Bar, Bars
from reductlab.teaching.checking import verdict_on
from reductlab.teaching.notation import attribute, attribute_set, focus
from reductlab.teaching.numbers import beside, number
from reductlab.teaching.pieces import Facts, Paragraph, Piece, Title
from reductlab.teaching.shortening import more_line, shortened
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich

_BARS = 60


def criterion_of(found: steps.GreedyReduct) -> Criterion:
    assert isinstance(found.criterion, Criterion)
    return found.criterion


def score_text(measure: Measure, score: float, *others: float) -> Rich:
    return number(score, 0) if measure.counts else beside(score, *others)


def merits(measure: Measure, before: float, scores: Mapping[str, float]) -> dict[str, float]:
    """What a reader compares: the score, or for a count how much an attribute takes off it."""
    return {name: before - score if measure.counts else score for name, score in scores.items()}


def candidate_bars(
    measure: Measure, before: float, scores: Mapping[str, float], marked: Names
) -> Iterator[Piece]:
    """A bar for each candidate. Of very many, the best."""
    ranked = sorted(scores, key=scores.__getitem__, reverse=measure.higher_is_better)
    leading, more = shortened(ranked, _BARS)
    kept, values = set(leading), merits(measure, before, scores)
    best = values[ranked[0]]
    bars = [
        Bar(
            label=attribute(name),
            value=round(value, 6),
            text=score_text(measure, value, *(values.values() if name in marked else [best])),
            marked=name in marked,
        )
        for name, value in values.items()
        if name in kept
    ]
    line = None if measure.counts else (before, say("greedy.so_far", value=number(before)))
    yield Bars((say("greedy.attribute"), say(f"{measure.wording}.candidate")), bars, line)
    yield from more_line(more)


def growth_bars(found: steps.GreedyReduct) -> Iterator[Piece]:
    """The score at the start, after each addition, and after the last pass."""
    growth, measure, attributes = found.growth, found.measure, found.criterion.attributes
    stages = [(attribute_set(attributes.decode(growth.start)), growth.start)]
    for before, _, added in growth.additions:
        stages.append((formula("+ {a}", a=attribute(attributes.names[added])), before | 1 << added))
    if found.dropped:
        stages.append((formula("− {b}", b=attribute_set(found.dropped)), growth.reduct))
    goal, name = found.score(attributes.all), say("greedy.with_all")
    if isinstance(found.criterion, Approximate) and found.method == "quickreduct":
        goal, name = finish(found.criterion.find_needed()), formula("(1 − ε) γ_C")
    shown, more = shortened(stages, _BARS)
    bars = [
        Bar(
            label=label,
            value=round(found.score(chosen), 6),
            text=score_text(measure, found.score(chosen), goal),
            marked=chosen == growth.reduct,
        )
        for label, chosen in shown
    ]
    line = (round(goal, 6), name) if goal > TOLERANCE else None
    yield Bars((say("greedy.stage"), say(f"{measure.wording}.label")), bars, line)
    yield from more_line(more)


def approximate_goal(criterion: Approximate) -> Paragraph:
    needed = finish(criterion.find_needed())
    values = {"needed": number(needed), "whole": number(needed / (1 - criterion.epsilon))}
    return Paragraph(say("greedy.goal", epsilon=number(criterion.epsilon, 9), **values))


def against_goal(criterion: Approximate, chosen: Names) -> Paragraph:
    needed = finish(criterion.find_needed())
    own = finish(criterion.find_dependency(criterion.attributes.encode(chosen)))
    values = {"own": beside(own, needed), "needed": beside(needed, own)}
    key = "greedy.reaches" if own >= needed - TOLERANCE else "greedy.falls_short"
    return Paragraph(say(key, set=attribute_set(chosen), **values))


def before_and_after(found: steps.GreedyReduct) -> Facts:
    grown = found.criterion.attributes.decode(found.growth.grown)
    sets = {"before": grown, "dropped": found.dropped, "after": found.attributes}
    return Facts([(say(f"greedy.pass.{key}"), attribute_set(each)) for key, each in sets.items()])


def show_find_greedily(step: steps.FindGreedily) -> Iterator[Piece]:
    found = step.found
    yield Title(say(f"greedy.method.{found.method}.name"))
    yield Paragraph(say(f"greedy.method.{found.method}.plan"))
    if isinstance(found.criterion, Approximate):
        yield approximate_goal(found.criterion)


def show_start(step: steps.Start) -> Iterator[Piece]:
    found, measure = step.found, step.found.measure
    start, everything = found.growth.start, found.criterion.attributes.all
    kind, core = "core" if found.method == "greedy" else "empty", found.added[: start.bit_count()]
    yield Title(say(f"greedy.start.{kind}.title"))
    yield Paragraph(say(f"greedy.start.{kind}.text", set=attribute_set(core)))
    own, whole = (score_text(measure, found.score(each)) for each in (start, everything))
    yield Paragraph(say(f"{measure.wording}.start", own=own, whole=whole))


def show_add_best(step: steps.AddBest) -> Iterator[Piece]:
    found, tied, scores = step.found, step.tied, step.scores
    before, decode = step.addition.before, found.criterion.attributes.decode
    # The title and its highlight give nothing away, so that a class can be asked first.
    yield Title(say("greedy.add.title", number=step.number), focus((), step.before))
    yield from candidate_bars(found.measure, found.score(before), scores, tied[:1])
    idle = abs(scores[tied[0]] - found.score(before)) <= TOLERANCE
    case = "idle" if idle else "tie" if len(tied) > 1 else "best"
    grown = before | 1 << step.addition.attribute
    yield Paragraph(say(f"greedy.add.{case}", chosen=attribute(tied[0]), tied=attribute_set(tied)))
    ending = "enough" if grown == found.growth.grown else "go_on"
    yield Paragraph(say(f"greedy.add.{ending}", set=attribute_set(decode(grown))))


def show_last_pass(step: steps.LastPass) -> Iterator[Piece]:
    yield Title(say("greedy.pass.title"))
    yield Paragraph(say("greedy.pass.text"))
    yield before_and_after(step.found)


def show_try_without(step: steps.TryWithout) -> Iterator[Piece]:
    criterion, measure = criterion_of(step.found), step.found.measure
    tried = attribute(step.attribute)
    rest = criterion.attributes.encode(step.rest)
    yield Title(say("greedy.trial.title", a=tried), focus((), step.rest))
    if isinstance(criterion, Approximate):
        yield against_goal(criterion, step.rest)
    elif not step.trial.dropped and (loss := finish(criterion.find_loss(rest))) is not None:
        yield Paragraph(verdict_on(step.rest, loss).text)
        yield Facts(
            [(say(f"{measure.wording}.label"), score_text(measure, step.found.score(rest)))]
        )
    key = "greedy.trial.dropped" if step.trial.dropped else "greedy.trial.stays"
    yield Paragraph(say(key, a=tried, set=attribute_set(step.rest)))

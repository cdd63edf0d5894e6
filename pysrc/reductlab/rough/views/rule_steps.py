"""The frames in which rules are grown, and in which they vote."""

from collections.abc import Iterator

from reductlab.core.bits import Bits, members
from reductlab.rough.model import rule_steps as steps
from reductlab.rough.model.learning import is_long
from reductlab.rough.model.lem2 import Condition, Lem2
from reductlab.rough.model.rules import matching_objects
from reductlab.rough.views.predictions import verdict_and_voters
from reductlab.rough.views.rules import condition, implication, measures
from reductlab.teaching.notation import focus, object_set, one_object
from reductlab.teaching.pieces import Formula, Grid, Paragraph, Piece, Title
from reductlab.teaching.shortening import more_line, shortened
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, math, span

_CANDIDATES = 6


def objects_of(lem2: Lem2, objects: Bits) -> Rich:
    return object_set(lem2.data.names(members(objects)))


def condition_of(lem2: Lem2, each: Condition) -> Rich:
    name = lem2.data.attributes.names[each.attribute]
    lit = focus(lem2.data.names(members(each.meeting)), [name])
    return span(math(condition(name, each.value)), focus=lit)


def scores(step: steps.AddCondition, each: Condition) -> tuple[int, int]:
    """How many of the aim meet a condition, and how many strangers it lets in."""
    return (each.meeting & step.aim).bit_count(), (each.let_in & step.strangers).bit_count()


def candidates(step: steps.AddCondition) -> list[Condition]:
    """The conditions that would help, the best first."""
    meeting = (each for each in step.lem2.conditions if each.meeting & step.aim)
    found = (each for each in meeting if step.strangers & ~each.let_in)
    return sorted(found, key=lambda each: (-scores(step, each)[0], scores(step, each)[1]))


def show_learn_rules(step: steps.LearnRules) -> Iterator[Piece]:
    yield Title(say("rules.step.all.title"))
    method = step.learnt.method
    long = method == "blocks" and is_long(step.learnt.data.table)
    yield Paragraph(say(f"rules.step.all.{'long' if long else method}"))


def show_read_rules(step: steps.ReadRules) -> Iterator[Piece]:
    yield Title(say("rules.step.read.title"))
    yield Paragraph(say("rules.step.read.text"))


def show_read_rule(step: steps.ReadRule) -> Iterator[Piece]:
    names = [step.table.objects[x] for x in matching_objects(step.table, step.rule)]
    yield Title(
        say("rules.step.one.title", number=step.number), focus(names, [*step.rule.conditions])
    )
    yield Formula([implication(step.rule)])
    yield Paragraph(say("rules.step.one.text", set=object_set(names), measures=measures(step.rule)))


def show_cover_class(step: steps.CoverClass) -> Iterator[Piece]:
    lem2, cover = step.lem2, step.cover
    key = f"rules.step.{'certain' if cover.certain else 'possible'}"
    yield Title(say(f"{key}.title", decision=lem2.data.decision_text(cover.decision)))
    goal, strangers = objects_of(lem2, cover.goal), objects_of(lem2, cover.strangers)
    yield Paragraph(say(f"{key}.text", goal=goal, strangers=strangers))


def show_grow_rule(step: steps.GrowRule) -> Iterator[Piece]:
    yield Title(say("rules.step.grow.title"))
    yield Paragraph(say("rules.step.grow.text", goal=objects_of(step.lem2, step.growth.goal)))


def show_add_condition(step: steps.AddCondition) -> Iterator[Piece]:
    lem2, chosen = step.lem2, step.condition
    yield Title(say("rules.step.add.title"))
    shown, more = shortened(candidates(step), _CANDIDATES)
    head = [say(f"rules.step.add.{key}") for key in ("condition", "aim", "strangers")]
    yield Grid(
        head, [[condition_of(lem2, c), *(math(str(n)) for n in scores(step, c))] for c in shown]
    )
    yield from more_line(more)
    left = step.strangers & chosen.let_in
    facts = {"condition": condition_of(lem2, chosen), "set": objects_of(lem2, left)}
    yield Paragraph(say(f"rules.step.add.{'more' if left else 'enough'}", **facts))


def show_finish_rule(step: steps.FinishRule) -> Iterator[Piece]:
    lem2, growth = step.lem2, step.growth
    yield Title(say("rules.step.finish.title"))
    if spare := [condition_of(lem2, each) for each in growth.added if each not in growth.kept]:
        yield Paragraph(say("rules.step.finish.spare", conditions=joined(comma(), spare)))
    yield Formula([implication(lem2.rule(growth.kept, step.cover.decision))])
    yield Paragraph(say("rules.step.finish.text", set=objects_of(lem2, growth.covered)))


def show_drop_rules(step: steps.DropRules) -> Iterator[Piece]:
    yield Title(say("rules.step.drop.title"))
    yield Paragraph(say("rules.step.drop.text"))
    spare = (each for each in step.cover.grown if each not in step.cover.needed)
    yield Formula([implication(step.lem2.rule(each.kept, step.cover.decision)) for each in spare])


def show_classify_objects(step: steps.ClassifyObjects) -> Iterator[Piece]:
    yield Title(say("predict.step.all.title"))
    yield Paragraph(say(f"predict.step.all.{'held_out' if step.held_out else 'new'}"))


def show_vote(step: steps.Vote) -> Iterator[Piece]:
    prediction = step.prediction
    yield Title(say("predict.step.vote.title", object=one_object(prediction.object)))
    yield from verdict_and_voters(prediction)
    if prediction.actual is not None:
        right = prediction.actual == prediction.decision
        text = say(f"predict.step.vote.{'right' if right else 'wrong'}", actual=prediction.actual)
        yield Paragraph(text, "plain" if right else "warning")

"""The frames of Next Closure."""

from collections.abc import Iterator

from reductlab.core.bits import Bits
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.next_closure import FirstIntent, NextClosure, NextIntent, TryAttribute
from reductlab.fca.views.sets import attributes_of, objects_of, rectangle
from reductlab.teaching.notation import attribute
from reductlab.teaching.pieces import Formula, Paragraph, Piece, Title
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich


def show_start(step: NextClosure) -> Iterator[Piece]:
    yield Title(say("lectic.start.title"))
    yield Paragraph(say("lectic.start.text"))


def show_first(step: FirstIntent) -> Iterator[Piece]:
    yield _title(step.context, say("lectic.first.title"), step.intent)
    yield Paragraph(say("lectic.first.text"))
    yield from _concept(step.context, step.intent)


def show_next(step: NextIntent) -> Iterator[Piece]:
    context, previous = step.context, attributes_of(step.context, step.previous)
    yield _title(context, say("lectic.next.title", set=previous), step.intent)
    last = step.children[-1]
    assert isinstance(last, TryAttribute)
    added = attribute(context.attributes.names[last.attempt.attribute])
    intent = attributes_of(context, step.intent)
    yield Paragraph(say("lectic.next.text", attribute=added, set=intent))
    yield from _concept(context, step.intent)


def show_try(step: TryAttribute) -> Iterator[Piece]:
    context, attempt, names = step.context, step.attempt, step.context.attributes.names
    added = attribute(names[attempt.attribute])
    yield _title(context, say("lectic.try.title", attribute=added), attempt.closure)
    start, closure = attributes_of(context, attempt.start), attributes_of(context, attempt.closure)
    previous = attributes_of(context, step.previous)
    yield Paragraph(say("lectic.try.text", attribute=added, set=previous))
    yield Formula([formula("{x}^[**] = {y}", x=start, y=closure)])
    if attempt.too_early is None:
        yield Paragraph(say("lectic.try.accepted", attribute=added), "good")
    else:
        earlier = attribute(names[attempt.too_early])
        yield Paragraph(say("lectic.try.refused", attribute=added, earlier=earlier), "warning")


def _title(context: BaseContext, text: Rich, intent: Bits) -> Title:
    return Title(text, rectangle(context, context.incidence.extent(intent), intent))


def _concept(context: BaseContext, intent: Bits) -> Iterator[Piece]:
    extent = objects_of(context, context.incidence.extent(intent))
    yield Formula([formula("({x}, {y})", x=extent, y=attributes_of(context, intent))])
    if intent == context.attributes.all:
        yield Paragraph(say("lectic.done"), "good")

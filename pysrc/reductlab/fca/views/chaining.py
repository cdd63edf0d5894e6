"""The frames of closing a set under implications."""

from collections.abc import Iterator

from reductlab.fca.model.chaining import Apply, Chain, Closed
from reductlab.fca.views.rules import implication
from reductlab.teaching.notation import attribute_set, focus
from reductlab.teaching.pieces import Formula, Paragraph, Piece, Title
from reductlab.wording import formula, say


def show_chain(step: Chain) -> Iterator[Piece]:
    start = attribute_set(step.start)
    yield Title(say("implications.chain.title", set=start), focus(attributes=step.start))
    yield Paragraph(say("implications.chain.text"))


def show_apply(step: Apply) -> Iterator[Piece]:
    premise, conclusion, _ = step.implication
    rule = implication(premise, conclusion)
    yield Title(say("implications.apply.title", rule=rule), focus(attributes=step.after))
    yield Paragraph(say("implications.apply.text"))
    before, added, after = map(attribute_set, (step.before, conclusion, step.after))
    yield Formula([formula("{x} ∪ {y} = {z}", x=before, y=added, z=after)])


def show_closed(step: Closed) -> Iterator[Piece]:
    yield Title(say("implications.closed.title"), focus(attributes=step.closure))
    yield Paragraph(say("implications.closed.text", set=attribute_set(step.closure)), "good")

"""Why an implication holds in a context, or the object that refutes it."""

from collections.abc import Iterator

from reductlab.core.names import Names
from reductlab.fca.model.base import BaseContext
from reductlab.fca.views.rules import implication
from reductlab.teaching.notation import attribute_set, object_set, one_object
from reductlab.teaching.pieces import Formula, Paragraph, Piece
from reductlab.wording import formula, say


def holding(context: BaseContext, premise: Names, conclusion: Names) -> Iterator[Piece]:
    count, rule = len(context.objects), implication(premise, conclusion)
    yield Formula(
        [
            formula("{x}^* = {y}", x=attribute_set(side), y=object_set(context.extent(side), count))
            for side in (premise, conclusion)
        ]
    )
    if (witness := context.counterexample(premise, conclusion)) is not None:
        has = context.intent([witness])
        lacking = attribute_set([name for name in conclusion if name not in has])
        text = say("implications.fails", rule=rule, object=one_object(witness), set=lacking)
        yield Paragraph(text, "warning")
    elif support := len(context.extent(premise)):
        yield Paragraph(say("implications.holds", rule=rule, count=support), "good")
    else:
        yield Paragraph(say("implications.holds_vacuously", rule=rule), "good")

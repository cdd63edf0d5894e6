"""Is this set an intent, a pseudo-intent, or neither?"""

from collections.abc import Iterator

from reductlab.fca import Context
from reductlab.fca.views.choosing import choose_attributes
from reductlab.fca.views.rules import implication
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Formula, Paragraph, Piece, View
from reductlab.wording import formula, say


def figure(table: Table, view: View) -> Iterator[Piece]:
    context = Context(table)
    bits, control = choose_attributes(context, view, "attributes", formula("P"))
    chosen = context.attributes.decode(bits)
    closed = context.intent(context.extent(chosen))
    yield control
    yield Formula([formula("P^[**] = {y}", y=attribute_set(closed))])
    inside = (rule for rule in context.implications() if set(rule.premise) < set(chosen))
    broken = next((rule for rule in inside if not set(rule.conclusion) <= set(chosen)), None)
    if closed == chosen:
        yield Paragraph(say("lessons.pseudo_intent.intent"))
    elif broken:
        rule = implication(broken.premise, broken.conclusion)
        yield Paragraph(say("lessons.pseudo_intent.neither", rule=rule))
    else:
        rule = implication(chosen, tuple(name for name in closed if name not in chosen))
        yield Paragraph(say("lessons.pseudo_intent.pseudo", rule=rule), "good")
    yield InWorkbench("fca-closure", {"set": chosen})

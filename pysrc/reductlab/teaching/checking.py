"""What all models' checks of a set of attributes share."""

from reductlab.core.check import Check
from reductlab.core.names import Names
from reductlab.teaching.notation import attribute, attribute_set, focus, one_object
from reductlab.teaching.pieces import Paragraph
from reductlab.teaching.task import Option
from reductlab.wording import say
from reductlab.wording.rich import span

SET = Option("set", "common.set", "columns", required=True, follows="reduct")


def verdict_on(chosen: Names, check: Check) -> Paragraph:
    """The verdict in words, with the witness that clauses, a relation or a test can give."""
    shown = attribute_set(chosen)
    if check:
        return Paragraph(say("criterion.check.reduct", set=shown), "good")
    if check.spare is not None:
        spare, rest = attribute(check.spare), [each for each in chosen if each != check.spare]
        return Paragraph(
            say("criterion.check.spare", set=shown, spare=spare, rest=attribute_set(rest))
        )
    if check.smaller is not None:
        return Paragraph(
            say("criterion.check.smaller", set=shown, rest=attribute_set(check.smaller))
        )
    if check.pair:
        x, y = map(one_object, check.pair)
        text = say("criterion.check.confused", set=shown, x=x, y=y)
        return Paragraph(span(text, focus=focus(check.pair, chosen)), "warning")
    key, needed = "unmet" if check.clause else "fails", attribute_set(check.clause or ())
    return Paragraph(say(f"criterion.check.{key}", set=shown, clause=needed), "warning")

"""What all models' checks of a set of attributes share."""

from collections.abc import Mapping
from typing import Any

from reductlab.core.check import Check, Verdict
from reductlab.core.names import Names
from reductlab.teaching.notation import attribute, attribute_set, focus, one_object, plain_set
from reductlab.teaching.pieces import Paragraph
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import DONE, NO, Option
from reductlab.wording import say
from reductlab.wording.rich import Rich, span

SET = Option("set", "common.set", "columns", required=True, follows="reduct")


def check_status(verdict: Verdict) -> int:
    return DONE if verdict == "reduct" else NO


def check_keys(
    chosen: Names, verdict: Verdict, spare: str | None, loss: Mapping[str, Any] | None
) -> dict[str, Any]:
    """For the JSON. The witness is the attribute that can go, or what the model says is lost."""
    witness = {"reduct": None, "not-minimal": {"attribute": spare}, "not-sufficient": loss}
    return {"set": chosen, "verdict": verdict, "witness": witness[verdict]}


def check_table(chosen: Names, verdict: Verdict, reason: Rich) -> ResultTable:
    row = plain_set(chosen), say(f"results.verdict.{verdict}"), reason
    return result_table("check", "set verdict reason", [row])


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

"""What the three models' checks of a set of attributes share."""

from collections.abc import Mapping
from typing import Any

from reductlab.core.names import Names
from reductlab.core.reducts import Verdict
from reductlab.teaching.notation import plain_set
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import DONE, NO, Option
from reductlab.wording import say
from reductlab.wording.rich import Rich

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

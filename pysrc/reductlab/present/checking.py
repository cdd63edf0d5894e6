"""What the three models' checks of a set of attributes share."""

from collections.abc import Mapping
from typing import Any

from reductlab.names import Names
from reductlab.reducts import Verdict
from reductlab.tasks import DONE, NO, Option

SET = Option("set", "common.set", "columns", required=True)


def check_status(verdict: Verdict) -> int:
    return DONE if verdict == "reduct" else NO


def check_keys(
    chosen: Names, verdict: Verdict, spare: str | None, loss: Mapping[str, Any] | None
) -> dict[str, Any]:
    """For the JSON. The witness is the attribute that can go, or what the model says is lost."""
    witness = {"reduct": None, "not-minimal": {"attribute": spare}, "not-sufficient": loss}
    return {"set": chosen, "verdict": verdict, "witness": witness[verdict]}

"""The calculation behind a number in a step, which has no view of its own."""

from typing import Any

from reductlab.api import Request
from reductlab.api.tasks import outcome_of
from reductlab.present.fuzzy.calculations import opened
from reductlab.present.fuzzy.outcomes import Modelled
from reductlab.search import Search


def _calculation(request: Request) -> Search[dict[str, Any]]:
    outcome = yield from outcome_of(request)
    assert isinstance(outcome, Modelled)
    return {"blocks": list(opened(outcome.table, request["view"]))}


OPERATIONS = {"calculation": _calculation}

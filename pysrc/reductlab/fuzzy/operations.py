"""The calculation behind a number in a step, which has no view of its own."""

from typing import Any

from reductlab.bridge import Request
from reductlab.bridge.tasks import outcome_of
from reductlab.core.search import Search
from reductlab.fuzzy.views.calculations import opened
from reductlab.fuzzy.views.outcomes import Modelled


def _calculation(request: Request) -> Search[dict[str, Any]]:
    outcome = yield from outcome_of(request)
    assert isinstance(outcome, Modelled)
    return {"pieces": list(opened(outcome.table, request["view"]))}


OPERATIONS = {"calculation": _calculation}

"""The calculation behind a number in a step, which has no view of its own."""

from reductlab.core.search import Search
from reductlab.fuzzy.views.calculations import opened
from reductlab.fuzzy.views.outcomes import FuzzyOutcome
from reductlab.teaching.requests import PieceList, TaskRequest, outcome_of


def _calculation(request: TaskRequest) -> Search[PieceList]:
    outcome = yield from outcome_of(request)
    assert isinstance(outcome, FuzzyOutcome)
    return {"pieces": list(opened(outcome.model, request["view"]))}


OPERATIONS = {"calculation": _calculation}

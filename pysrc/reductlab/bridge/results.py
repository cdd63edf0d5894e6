"""Exports a table of results: a task's request, with the "result" to write and its "format"."""

from typing import Any

from reductlab.bridge import Request
from reductlab.bridge.tasks import outcome_of
from reductlab.core.search import Search
from reductlab.teaching.provenance import provenance
from reductlab.teaching.result_files import results_file


def _export(request: Request) -> Search[dict[str, Any]]:
    outcome = yield from outcome_of(request)
    made_under = provenance(request["task"], request.get("options") or {}, outcome)
    view = request.get("view") or {}
    file = yield from results_file(outcome, made_under, request["format"], request["result"], view)
    return file._asdict()


OPERATIONS = {"export": _export}

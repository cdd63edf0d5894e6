"""Exports a table of results: a task's request, with the "result" to write and its "format"."""

from typing import Any

from reductlab.api import Request
from reductlab.api.tasks import outcome_of
from reductlab.present.provenance import provenance
from reductlab.present.result_files import results_file
from reductlab.search import Search


def _export(request: Request) -> Search[dict[str, Any]]:
    outcome = yield from outcome_of(request)
    made_under = provenance(request["task"], request.get("options") or {}, outcome)
    view = request.get("view") or {}
    file = yield from results_file(outcome, made_under, request["format"], request["result"], view)
    return file._asdict()


OPERATIONS = {"export": _export}

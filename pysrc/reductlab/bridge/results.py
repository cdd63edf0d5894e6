"""Exports a table of results."""

from reductlab.core.search import Search
from reductlab.tables.options import Format
from reductlab.teaching.provenance import provenance
from reductlab.teaching.requests import TaskRequest, outcome_of
from reductlab.teaching.result_files import results_file
from reductlab.teaching.task import File


class ResultRequest(TaskRequest):
    result: str
    format: Format


def _export(request: ResultRequest) -> Search[File]:
    outcome = yield from outcome_of(request)
    made_under = provenance(request["task"], request.get("options") or {}, outcome)
    view = request.get("view") or {}
    writing = results_file(outcome, made_under, request["format"], request["result"], view)
    return (yield from writing)


OPERATIONS = {"export": _export}

"""Operations on a task: {"table": document, "task": name, "options": {…}, "view": {…}}."""

from typing import Any

from reductlab.bridge import Request
from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.tables import Document, Table
from reductlab.teaching.figure import InWorkbench, load_figure
from reductlab.teaching.frames import frame
from reductlab.teaching.results import result_downloads
from reductlab.teaching.task import Option, Outcome, load_task, task_names, wording_key
from reductlab.wording import entry, language, plain

_REMEMBERED = 4
_recent: list[tuple[tuple[Any, ...], Outcome]] = []


def outcome_of(request: Request) -> Search[Outcome]:
    """The report, the panels and every step of one question share one computation."""
    options = request.get("options") or {}
    question = (language.get(), request["task"], options, request["table"])
    for asked, outcome in _recent:
        if asked == question:
            return outcome
    table = Table.from_document(request["table"])
    outcome = yield from load_task(request["task"]).start(table, options)
    _recent[:] = [(question, outcome), *_recent[: _REMEMBERED - 1]]
    return outcome


def derivation_of(request: Request) -> Search[Step]:
    root = (yield from outcome_of(request)).derivation()
    if root is None:
        raise InputError("common.no_steps")
    return root


def _describe_option(option: Option) -> dict[str, Any]:
    return {
        "name": option.name,
        "kind": option.kind,
        "default": option.default,
        "required": option.required,
        "follows": option.follows,
        "with_decisions": option.with_decisions,
        "own_control": option.own_control,
        "label": plain(f"{option.wording}.label"),
        "help": plain(f"{option.wording}.help"),
        "choices": [{"value": c, "label": plain(f"{option.wording}.{c}")} for c in option.choices],
    }


def _describe_task(name: str) -> dict[str, Any]:
    task = load_task(name)
    return {
        "name": name,
        "title": plain(f"{wording_key(name)}.title"),
        "summary": plain(f"{wording_key(name)}.summary"),
        "context": task.context,
        "steps": task.steps,
        "instead": entry(wording_key(name), language.get()).get("instead", {}),
        "options": [_describe_option(option) for option in task.options if not option.command_only],
    }


def _list(request: Request) -> list[dict[str, Any]]:
    return [_describe_task(name) for name in task_names()]


def _report(request: Request) -> Search[dict[str, Any]]:
    outcome = yield from outcome_of(request)
    view = request.get("view") or {}
    return {"pieces": [*outcome.report(view), *result_downloads(outcome.results(view))]}


def _panels(request: Request) -> Search[dict[str, Any]]:
    outcome = yield from outcome_of(request)
    return {"pieces": list(outcome.panels(request.get("view") or {}))}


def _frame(request: Request) -> Search[dict[str, Any]]:
    return frame((yield from derivation_of(request)), tuple(request.get("path") or ()))


def _export(request: Request) -> Search[dict[str, Any]]:
    outcome = yield from outcome_of(request)
    return outcome.export(request["export"], request.get("view") or {})._asdict()


def _table(request: Request) -> Search[Document]:
    outcome = yield from outcome_of(request)
    return outcome.as_taken(Table.from_document(request["table"])).to_document()


def _figure(request: Request) -> dict[str, Any]:
    table = Table.from_document(request["table"])
    response: dict[str, Any] = {"pieces": []}
    for piece in load_figure(request["figure"])(table, request.get("view") or {}):
        if isinstance(piece, InWorkbench):
            response["workbench"] = piece
        else:
            response["pieces"].append(piece)
    return response


OPERATIONS = {
    "list": _list,
    "report": _report,
    "panels": _panels,
    "frame": _frame,
    "export": _export,
    "table": _table,
    "figure": _figure,
}

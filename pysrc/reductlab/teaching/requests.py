"""What the page's requests about a task have in common."""

from typing import NotRequired, TypedDict

from reductlab.core.search import Search
from reductlab.tables import Document, Table
from reductlab.tables.read_document import find_table
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.task import Options, Outcome, load_task, runs_code
from reductlab.wording import language

_REMEMBERED = 4
_recent: list[tuple[object, Outcome]] = []


class TaskQuestion(TypedDict):
    table: Document
    task: str
    options: NotRequired[Options]
    consent: NotRequired[bool]
    """The user has asked to run the code in the options. No link or file can say so."""


class TaskRequest(TaskQuestion, total=False):
    view: View


class PieceList(TypedDict):
    pieces: list[Piece]


def table_of(request: TaskQuestion) -> Search[Table]:
    """A claim is about all tables, so it comes with an empty one."""
    if runs_code(request["task"]) and not request["table"]["objects"]:
        return Table((), ())
    return (yield from find_table(request["table"]))


class Report(PieceList, total=False):
    stopped: bool


def forget_stopped() -> None:
    """So that the same question starts the search again."""
    _recent[:] = [(asked, outcome) for asked, outcome in _recent if not outcome.stopped()]


def outcome_of(request: TaskQuestion) -> Search[Outcome]:
    """The report, the panels and every step of one question share one computation."""
    options = request.get("options") or {}
    consent = request.get("consent") is True
    question = (language.get(), request["task"], options, request["table"], consent)
    for asked, outcome in _recent:
        if asked == question:
            return outcome
    task = load_task(request["task"])
    table = yield from table_of(request)
    outcome = yield from (task.with_consent() if consent else task).start(table, options)
    _recent[:] = [(question, outcome), *_recent[: _REMEMBERED - 1]]
    return outcome

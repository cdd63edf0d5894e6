"""Operations on a task."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.core.steps import Path, Step
from reductlab.subjects import subject_of, subjects
from reductlab.tables import Document
from reductlab.tables.read_document import from_document
from reductlab.teaching.figure import InWorkbench, load_figure
from reductlab.teaching.frames import Frame, find_frame
from reductlab.teaching.meanwhile import gather
from reductlab.teaching.pieces import View
from reductlab.teaching.requests import (
    PieceList,
    Report,
    TaskQuestion,
    TaskRequest,
    forget_stopped,
    outcome_of,
)
from reductlab.teaching.results import result_downloads
from reductlab.teaching.task import File, Option, load_task, wording_key
from reductlab.wording import entry, language, plain


class FrameRequest(TaskRequest):
    path: Path


class ExportRequest(TaskRequest):
    export: str


class FigureRequest(TypedDict):
    table: Document
    figure: str
    view: NotRequired[View]


class DrawnFigure(PieceList, total=False):
    workbench: InWorkbench


class OptionChoice(TypedDict):
    value: str
    label: str


@dataclass(frozen=True, kw_only=True)
class OptionInfo(Option):
    """An option with its wording."""

    label: str
    help: str
    menu: list[OptionChoice]


class TaskInfo(TypedDict):
    name: str
    title: str
    summary: str
    context: bool
    steps: bool
    resumes: str | None
    instead: dict[str, str]
    """The reading options that it does without, each with the words that offer it instead."""
    options: list[OptionInfo]


def derivation_of(request: TaskQuestion) -> Search[Step]:
    root = (yield from outcome_of(request)).first_step
    if root is None:
        raise InputError("common.no_steps")
    return root


def _describe_option(option: Option) -> OptionInfo:
    def worded(key: str) -> str:
        return plain(f"{option.wording}.{key}")

    menu = [OptionChoice(value=choice, label=worded(choice)) for choice in option.choices]
    return OptionInfo(**vars(option), label=worded("label"), help=worded("help"), menu=menu)


def describe_task(name: str) -> TaskInfo:
    task = load_task(name)
    return {
        "name": name,
        "title": plain(f"{wording_key(name)}.title"),
        "summary": plain(f"{wording_key(name)}.summary"),
        "context": subject_of(name).context,
        "steps": task.steps,
        "resumes": task.resumes,
        "instead": entry(wording_key(name), language.get()).get("instead", {}),
        "options": [_describe_option(option) for option in task.options if not option.command_only],
    }


def _list(request: object) -> list[TaskInfo]:
    return [describe_task(name) for subject in subjects() for name in subject.tasks()]


def _report(request: TaskRequest) -> Search[Report]:
    outcome = yield from outcome_of(request)
    view = request.get("view") or {}
    pieces = (yield from gather(outcome.report(view))) + result_downloads(outcome.results(view))
    return {"pieces": pieces, "stopped": True} if outcome.stopped() else {"pieces": pieces}


def _forget_stopped(request: object) -> None:
    forget_stopped()


def _panels(request: TaskRequest) -> Search[PieceList]:
    outcome = yield from outcome_of(request)
    return {"pieces": (yield from gather(outcome.panels(request.get("view") or {})))}


def _frame(request: FrameRequest) -> Search[Frame]:
    root = yield from derivation_of(request)
    return (yield from find_frame(root, tuple(request["path"])))


def _export(request: ExportRequest) -> Search[File]:
    outcome = yield from outcome_of(request)
    return outcome.export(request["export"], request.get("view") or {})


def _table(request: TaskQuestion) -> Search[Document]:
    outcome = yield from outcome_of(request)
    return outcome.as_taken(from_document(request["table"])).to_document()


def _figure(request: FigureRequest) -> Search[DrawnFigure]:
    table = from_document(request["table"])
    response: DrawnFigure = {"pieces": []}
    drawing = load_figure(request["figure"])(table, request.get("view") or {})
    for piece in (yield from gather(drawing)):
        if isinstance(piece, InWorkbench):
            response["workbench"] = piece
        else:
            response["pieces"].append(piece)
    return response


OPERATIONS = {
    "list": _list,
    "report": _report,
    "forget_stopped": _forget_stopped,
    "panels": _panels,
    "frame": _frame,
    "export": _export,
    "table": _table,
    "figure": _figure,
}

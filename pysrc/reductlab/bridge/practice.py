"""Questions and their marking."""

from typing import Any, TypedDict

from reductlab.bridge.tasks import FrameRequest, derivation_of
from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.core.steps import Path
from reductlab.tables.read_document import from_document
from reductlab.teaching.frames import frame
from reductlab.teaching.pieces import Paragraph
from reductlab.teaching.practice.asking import PracticeFrame, practice_frame, question_at
from reductlab.teaching.practice.named import named_question
from reductlab.teaching.practice.question import Mark, Problem, Question
from reductlab.teaching.requests import TaskQuestion
from reductlab.teaching.task import Options
from reductlab.wording import say

_LARGEST_TABLE = 60


class QuestionAddress(TypedDict, total=False):
    """Either the `path` of a step, or an `exercise` by name with its `given` settings."""

    path: Path
    exercise: str
    given: Options


class QuestionRequest(TaskQuestion, QuestionAddress):
    pass


class MarkRequest(QuestionRequest):
    answer: str


def _find(request: QuestionRequest) -> Search[Question[Any]]:
    if name := request.get("exercise"):
        return named_question(name, from_document(request["table"]), request["given"])
    question = question_at((yield from derivation_of(request)), request["path"])
    if question is None:
        raise InputError("practice.no_question")
    return question


def _question(request: QuestionRequest) -> Search[Problem]:
    return (yield from _find(request)).to_json()


def _frame(request: FrameRequest) -> Search[PracticeFrame]:
    root = yield from derivation_of(request)
    path, table = tuple(request["path"]), request["table"]
    if max(len(table["objects"]), len(table["columns"])) <= _LARGEST_TABLE:
        return practice_frame(root, path)
    shown = frame(root, path)
    shown["pieces"].insert(0, Paragraph(say("practice.too_large", limit=_LARGEST_TABLE), "warning"))
    return {**shown, "covered": None, "question": None}


def _mark(request: MarkRequest) -> Search[Mark]:
    return (yield from _find(request)).mark(request["answer"])


OPERATIONS = {"question": _question, "frame": _frame, "mark": _mark}

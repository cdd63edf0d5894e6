"""Questions and their marking.

A question is named by a task's request with the "path" of a step, or by a "table" with an
"exercise" and its "given" settings.
"""

from typing import Any

from reductlab.bridge import Request
from reductlab.bridge.tasks import derivation_of
from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.tables import Table
from reductlab.teaching.frames import frame
from reductlab.teaching.pieces import Paragraph
from reductlab.teaching.practice.asking import practice_frame, question_at
from reductlab.teaching.practice.named import named_question
from reductlab.teaching.practice.question import Question
from reductlab.wording import say

_LARGEST_TABLE = 60


def _question(request: Request) -> Search[Question[Any]]:
    if name := request.get("exercise"):
        return named_question(name, Table.from_document(request["table"]), request["given"])
    question = question_at((yield from derivation_of(request)), request["path"])
    if question is None:
        raise InputError("practice.no_question")
    return question


def _frame(request: Request) -> Search[dict[str, Any]]:
    root, path, table = (
        (yield from derivation_of(request)),
        tuple(request["path"]),
        request["table"],
    )
    if max(len(table["objects"]), len(table["columns"])) <= _LARGEST_TABLE:
        return practice_frame(root, path)
    shown = frame(root, path)
    notice = Paragraph(say("practice.too_large", limit=_LARGEST_TABLE), "warning")
    return {**shown, "pieces": [notice, *shown["pieces"]]}


def _mark(request: Request) -> Search[dict[str, Any]]:
    return (yield from _question(request)).mark(request["answer"])


OPERATIONS = {"question": _question, "frame": _frame, "mark": _mark}

"""Which question belongs to a step, and the frame that asks it without giving it away."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from reductlab.core.steps import Path, Step, trail
from reductlab.teaching.frames import Frame, frame
from reductlab.teaching.lookup import function_for
from reductlab.teaching.pieces import Piece
from reductlab.teaching.practice.question import Problem, Question, TooLong
from reductlab.wording.rich import Focus


class FrameCover(TypedDict):
    focus: Focus | None
    pieces: list[Piece]
    next: NotRequired[Path]


class PracticeFrame(Frame, total=False):
    covered: FrameCover | None
    question: Problem | None


def question_at(root: Step, path: Sequence[int]) -> Question[Any] | None:
    """The step's question, if one makes sense. `teaching/lookup.py` says who asks it."""
    step = trail(root, path)[-1]
    ask = function_for("ask", type(step))
    try:
        return ask(step, root) if ask else None
    except TooLong:
        return None


def practice_frame(root: Step, path: Path) -> PracticeFrame:
    """The usual frame, with `covered`: what the page shows instead until the step is done.

    A step that only sums up its parts is covered too, and Next leads into them. Titles stay, so
    a title must never hold its step's result.
    """
    shown, question = frame(root, path), question_at(root, path)

    covered: FrameCover | None = None
    if question:
        covered = {"focus": question.topic("ask").focus, "pieces": []}
    elif path and shown["into"]:
        covered = {"focus": None, "pieces": [], "next": shown["into"]}
    return {**shown, "covered": covered, "question": question.to_json() if question else None}

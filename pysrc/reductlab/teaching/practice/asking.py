"""Which question belongs to a step, and the frame that asks it without giving it away."""

from collections.abc import Sequence
from functools import singledispatch
from typing import Any

from reductlab.core.steps import Path, Step, trail
from reductlab.subjects import module_in
from reductlab.teaching.frames import frame
from reductlab.teaching.practice.question import Question, TooLong


@singledispatch
def ask(step: Step, root: Any) -> Question[Any] | None:
    """The question for a kind of step, if one makes sense. `root` is the whole derivation."""
    return None


def question_at(root: Step, path: Sequence[int]) -> Question[Any] | None:
    step = trail(root, path)[-1]
    # Only the questions of the step's own model are imported, as only fuzzy ones need NumPy.
    home = type(step).__module__.split(".")[1]
    module_in(
        *(("teaching", "practice.boolean") if home == "core" else (home, "exercises")), "steps"
    )
    try:
        return ask(step, root)
    except TooLong:
        return None


def practice_frame(root: Step, path: Path) -> dict[str, Any]:
    """The usual frame, with `covered`: what the page shows instead until the step is done.

    A step that only sums up its parts is covered too, and Next leads into them. Titles stay, so
    a title must never hold its step's result.
    """
    shown, question = frame(root, path), question_at(root, path)

    covered: dict[str, Any] | None = None
    if question:
        covered = {"focus": question.topic("ask").focus, "pieces": []}
    elif path and shown["into"]:
        covered = {"focus": None, "pieces": [], "next": shown["into"]}
    return {**shown, "covered": covered, "question": question}

"""Which question belongs to a step, and the frame that asks it without giving it away."""

from collections.abc import Sequence
from functools import singledispatch
from importlib import import_module
from typing import Any

from reductlab.exercises.question import Question, TooLong
from reductlab.present.frames import frame
from reductlab.steps import Path, Step, trail


@singledispatch
def ask(step: Step, root: Any) -> Question[Any] | None:
    """The question for a kind of step, if one makes sense. `root` is the whole derivation."""
    return None


def question_at(root: Step, path: Sequence[int]) -> Question[Any] | None:
    step = trail(root, path)[-1]
    # Only the questions of the step's own model are imported, as only fuzzy ones need NumPy.
    import_module(f"{__package__}.{type(step).__module__.split('.')[1]}.steps")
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
        covered = {"focus": question.topic("ask").focus, "blocks": []}
    elif path and shown["into"]:
        covered = {"focus": None, "blocks": [], "next": shown["into"]}
    return {**shown, "covered": covered, "question": question}

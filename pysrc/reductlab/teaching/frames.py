"""A frame is all that is needed to draw one step, so going back or linking to it is free."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypedDict

from reductlab.core.search import Search, finish
from reductlab.core.steps import Path, Step, label, trail, walk
from reductlab.teaching.lookup import function_for, home_of
from reductlab.teaching.meanwhile import gather
from reductlab.teaching.pieces import Piece, Title
from reductlab.wording.rich import Focus, Rich

_OUTLINE = 12


class StepLink(TypedDict):
    path: Path
    title: Rich


class Frame(StepLink):
    focus: Focus | None
    pieces: list[Piece]
    siblings: int
    parts: int
    trail: list[StepLink]
    outline: list[StepLink]
    outline_total: int
    next: Path | None
    back: Path | None
    into: Path | None
    over: Path | None


def describe(step: Step) -> Iterator[Piece]:
    """The pieces of a step, its `Title` first. `teaching/lookup.py` says who makes them."""
    kind = type(step)
    show = function_for("show", kind)
    if show is None:
        raise LookupError(f"{home_of('show', kind)} has no `show_…(step: {kind.__name__})`.")
    pieces: Iterator[Piece] = show(step)
    return pieces


def _title_and_body(step: Step) -> tuple[Title, Iterator[Piece]]:
    pieces = describe(step)
    title = next(pieces)
    assert isinstance(title, Title)
    return title, pieces


def _link(step: Step, path: Path) -> StepLink:
    return {"path": path, "title": _title_and_body(step)[0].text}


def _following(steps: Sequence[Step], path: Path) -> Path | None:
    """The next step at this depth, else the one after the step that this is a part of."""
    for depth in reversed(range(len(path))):
        if path[depth] + 1 < len(steps[depth].children):
            return (*path[:depth], path[depth] + 1)
    return None


def frame(root: Step, path: Path) -> Frame:
    return finish(find_frame(root, path))


def find_frame(root: Step, path: Path) -> Search[Frame]:
    """The step at `path`, with the paths that the stepper's buttons lead to."""
    steps = trail(root, path)
    title, body = _title_and_body(steps[-1])
    into = (*path, 0) if steps[-1].children else None
    earlier = (*path[:-1], path[-1] - 1) if path and path[-1] else path[:-1]
    return {
        "path": path,
        "title": title.text,
        "focus": title.focus,
        "pieces": (yield from gather(body)),
        "siblings": len(steps[-2].children) if path else 1,
        "parts": len(steps[-1].children),
        "trail": [_link(steps[depth], path[:depth]) for depth in range(1, len(path))],
        "outline": [_link(step, (index,)) for index, step in enumerate(root.children[:_OUTLINE])],
        "outline_total": len(root.children),
        "next": _following(steps, path) if path else into,
        "back": earlier if path else None,
        "into": into,
        "over": _following(steps, path[:-1]) if len(path) > 1 else None,
    }


def transcript(root: Step, depth: int | None = None) -> Iterator[Piece]:
    """The derivation from start to end, each title numbered."""
    for path, step in walk(root, depth):
        yield from numbered(step, path)


def numbered(step: Step, path: Path) -> Iterator[Piece]:
    title, body = _title_and_body(step)
    yield replace(title, text=[f"{label(path)}  ", *title.text]) if path else title
    yield from body

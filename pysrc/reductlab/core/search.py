"""Long work is a generator that yields progress and returns its answer.

The library runs it to the end; the browser runs it in slices, so that it can be cancelled.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
Item = TypeVar("Item")

_TICKS = 200


@dataclass
class SoFar:
    """The reducts that a search has, shortest first. Set `stopped`, and it answers with them."""

    reducts: list[tuple[str, ...]]
    stopped: bool = False


class Progress(NamedTuple):
    """What long work yields on its way. The page shows it, and may cancel at that moment.

    Examples:
        >>> def add_up(numbers):
        ...     total = 0
        ...     for done, number in enumerate(numbers):
        ...         yield Progress("common.progress.sets", done, len(numbers))
        ...         total += number
        ...     return total
        >>> finish(add_up([1, 2, 3]))
        6
    """

    stage: str
    """A wording key whose text may use {done} and {total}."""
    done: int
    total: int | None = None
    so_far: SoFar | None = None
    part: "Progress | None" = None
    """How far the work inside this stage has got."""


Search: TypeAlias = Generator[Progress, None, T]


def finish(search: Search[T]) -> T:
    """Run a search to its answer."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: T = end.value
        return answer


def mapped(
    stage: str, function: Callable[[Item], T], items: Sequence[Item], per_tick: int | None = None
) -> Search[list[T]]:
    """The function of each item, with progress: a few hundred times, or after every `per_tick`.

    >>> finish(mapped("common.progress.sets", len, ["a", "bc"]))
    [1, 2]
    """
    done: list[T] = []
    step = per_tick or len(items) // _TICKS + 1
    while len(done) < len(items):
        yield Progress(stage, len(done), len(items))
        done += map(function, items[len(done) : len(done) + step])
    return done


def with_progress(progress: Progress, search: Search[T]) -> Search[T]:
    """The search as one stage of a longer job. Its own progress becomes that stage's `part`."""
    stage, done, total, so_far, _ = progress
    try:
        while True:
            yield Progress(stage, done, total, so_far, next(search))
    except StopIteration as end:
        answer: T = end.value
        return answer


def with_progress_of(so_far: SoFar, search: Search[T]) -> Search[T | None]:
    """The search, showing what it has so far. None if it is stopped."""
    try:
        while not so_far.stopped:
            yield next(search)._replace(so_far=so_far)
    except StopIteration as end:
        answer: T = end.value
        return answer
    return None


def unless(too_long: Callable[[], bool], search: Search[T]) -> Search[T | None]:
    """The search's answer, or None if it is given up on the way."""
    try:
        while not too_long():
            yield next(search)
    except StopIteration as end:
        answer: T = end.value
        return answer
    return None

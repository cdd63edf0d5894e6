"""Long work that a report or a picture does on its way, which depends on the view."""

from collections.abc import Generator, Iterable
from typing import TypeVar

from reductlab.core.search import Progress, Search
from reductlab.teaching.pieces import Nothing, Piece

T = TypeVar("T")


class _Waiting(Piece):
    """It is neither drawn nor printed."""

    progress: Progress

    def on_screen(self) -> Piece:
        return Nothing()


def meanwhile(search: Search[T]) -> Generator[Piece, None, T]:
    """The search's answer, for a generator of pieces. The page shows its progress, and can cancel.

    >>> from reductlab.core.search import finish
    >>> from reductlab.teaching.pieces import Title
    >>> def count():
    ...     yield Progress("common.progress.sets", 0)
    ...     return 3
    >>> def report():
    ...     yield Title([str((yield from meanwhile(count())))])
    >>> next(gather(report())).stage, finish(gather(report()))
    ('common.progress.sets', [Title(text=['3'], focus=None)])
    """
    try:
        while True:
            yield _Waiting(next(search))
    except StopIteration as end:
        answer: T = end.value
        return answer


def gather(pieces: Iterable[Piece]) -> Search[list[Piece]]:
    """The pieces as a list, with the progress of whatever is done `meanwhile`."""
    gathered = []
    for piece in pieces:
        if isinstance(piece, _Waiting):
            yield piece.progress
        else:
            gathered.append(piece)
    return gathered

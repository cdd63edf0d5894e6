"""Long tables a page at a time on the screen, and whole in an export."""

from collections.abc import Sequence

from reductlab.teaching.controls import paginate
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.shortening import in_full, more_line, shortened


def page(
    view: View | None, key: str, count: int, size: int, cells_each: int = 1
) -> tuple[range, Sequence[Piece]]:
    """The positions to show, and the way to the rest. A step has no view, so its lists unfold."""
    if in_full(count * cells_each):
        return range(count), []
    if view is not None:
        return paginate(view, key, count, size)
    shown, more = shortened(range(count), size)
    return range(len(shown)), more_line(more)

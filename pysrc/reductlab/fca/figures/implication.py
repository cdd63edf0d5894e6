"""Put an implication together, and see whether it holds."""

from collections.abc import Iterator

from reductlab.fca import Context
from reductlab.fca.views.choosing import choose_attributes
from reductlab.fca.views.holding import holding
from reductlab.tables import Table
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say


def figure(table: Table, view: View) -> Iterator[Piece]:
    context, sides = Context(table), []
    for key in ("premise", "conclusion"):
        chosen, control = choose_attributes(context, view, key, say(f"implications.head.{key}"))
        sides.append(context.attributes.decode(chosen))
        yield control
    yield from holding(context, *sides)
    yield InWorkbench("fca-holds", {"premise": sides[0], "conclusion": sides[1]})

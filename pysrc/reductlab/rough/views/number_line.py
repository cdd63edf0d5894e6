"""A numeric column's objects along a line, with its cut points."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from reductlab.rough.model.coded import CodedTable
from reductlab.rough.views.picture import by_decision
from reductlab.tables import Column
from reductlab.teaching.notation import attribute, name_list
from reductlab.teaching.pieces import Paragraph, Piece
from reductlab.wording import say
from reductlab.wording.rich import Rich

_OBJECTS = 200


class NumberLane(TypedDict):
    title: Rich
    objects: list[tuple[str, float]]
    """Each one's name and position."""


class NumberLanes(Piece):
    caption: Rich
    lanes: Sequence[NumberLane]
    cuts: Sequence[float]


class NumberLine(Piece):
    """There is a lane for each decision. Positions run from 0 to 1."""

    data: CodedTable
    column: Column
    points: Sequence[str]

    def on_screen(self) -> Piece:
        known = [(x, v) for x, v in enumerate(self.column.numbers()) if v is not None]
        low, high = min(v for _, v in known), max(v for _, v in known)
        picture, objects = by_decision(self.data, ()), self.data.table.objects

        def at(value: float) -> float:
            return round((value - low) / (high - low), 4) if high > low else 0.5

        lanes = [NumberLane(title=text, objects=[]) for text in picture.legend]
        for x, value in known[:: -(-len(known) // _OBJECTS)]:
            lanes[picture.marks(x)]["objects"].append((objects[x], at(value)))
        cuts = [at(float(point)) for point in self.points]
        return NumberLanes(self._caption(), lanes, cuts)

    def printable(self) -> Iterable[Piece]:
        return [Paragraph(self._caption())]

    def _caption(self) -> Rich:
        column, points = attribute(self.column.name), name_list(self.points)
        return say("rough.cutting.points", column=column, points=points)

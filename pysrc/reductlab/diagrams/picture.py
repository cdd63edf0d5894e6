"""A diagram as the reader has arranged it, ready for a file."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from reductlab.diagrams.block import Diagram, dragged, settings
from reductlab.diagrams.labelling import refit, scaled
from reductlab.diagrams.placing import Box, Label
from reductlab.diagrams.text import LINE_HEIGHT, one_line, width, wrap
from reductlab.layout import Cover, Point
from reductlab.present.blocks import View
from reductlab.wording import plain
from reductlab.wording.rich import to_plain

RING = 10
_BASELINE = 13
_NARROWEST_NOTE = 400


class Picture(NamedTuple):
    title: str
    frame: Box
    points: Sequence[Point]
    covers: Sequence[Cover]
    labels: Sequence[Label]
    marked: Collection[int]
    faded: Collection[int]
    note: Sequence[tuple[Point, str]]
    """Lines that say what is left out, each with the left end of its baseline."""

    def baseline(self, label: Label, line: int) -> Point:
        x, y = self.points[label.node]
        return x + label.x, y + label.y + _BASELINE + line * LINE_HEIGHT

    def leaders(self) -> list[tuple[Point, Point]]:
        ends = [(self.points[label.node], label.leader) for label in self.labels if label.leader]
        return [((x, y), (x + dx, y + dy)) for (x, y), (dx, dy) in ends]

    def is_faded(self, *nodes: int) -> bool:
        return any(node in self.faded for node in nodes)


def arranged(diagram: Diagram, view: View) -> Picture:
    mode = str(settings(view, diagram.key).get("labels"))
    labelling = diagram.labellings.get(mode) or next(iter(diagram.labellings.values()))
    if moved := dragged(diagram, view):
        labelling = refit(labelling, moved, diagram.covers)
    left, top, right, bottom = labelling.frame
    note = []
    if diagram.left_out:
        for line in wrap(to_plain(diagram.left_out), max(_NARROWEST_NOTE, right - left - 16)):
            note.append(((left + 8, bottom + _BASELINE), line))
            right, bottom = max(right, left + width(line) + 16), bottom + LINE_HEIGHT + 2
    return Picture(
        one_line(to_plain(diagram.title)) or plain("diagrams.title"),
        (left, top, right, bottom),
        scaled(moved or diagram.points, labelling.scale),
        diagram.covers,
        labelling.labels,
        set(diagram.marked),
        set(diagram.faded),
        note,
    )

"""The table with its arrows, and what clarifying and reducing take out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from reductlab.fca.clarify import Arrows, Side
from reductlab.present.blocks import Block, Grid, Group, Paragraph, View
from reductlab.present.controls import paginate
from reductlab.present.notation import (
    SHOWN,
    attribute,
    attribute_set,
    focus,
    object_set,
    one_object,
)
from reductlab.wording import say
from reductlab.wording.rich import Rich, span

_ROWS, _COLUMNS = 25, 20
# U+FE0E asks for the plain glyph: phones would otherwise draw these arrows as emoji.
_ARROWS = {(True, True): "↙︎↗︎", (True, False): "↙︎", (False, True): "↗︎", (False, False): ""}


@dataclass
class ArrowTable(Block):
    """A page of the clarified context on the screen, all of it on paper."""

    arrows: Arrows
    view: View

    def to_json(self) -> dict[str, Any]:
        context = self.arrows.clarified
        rows, row_pager = paginate(self.view, "row_page", len(context.objects), _ROWS)
        columns, pager = paginate(self.view, "column_page", len(context.attributes), _COLUMNS)
        if pager:
            pager.insert(0, Paragraph(say("clarify.more_columns"), "quiet"))
        return Group([self._grid(rows, columns), *row_pager, *pager]).to_json()

    def printable(self) -> Iterable[Block]:
        context = self.arrows.clarified
        grid = self._grid(range(len(context.objects)), range(len(context.attributes)), paper=True)
        return [grid]

    def _grid(self, rows: range, columns: range, paper: bool = False) -> Grid:
        objects, attributes = self.arrows.objects, self.arrows.attributes

        def heading(side: Side, index: int, text: Rich) -> Rich:
            return text if side.arrows[index] else span(text, tone="struck")

        def cell(g: int, m: int) -> Rich:
            down, up = objects.arrows[g] >> m & 1, attributes.arrows[m] >> g & 1
            text = "×" if objects.incidence.rows[g] >> m & 1 else _ARROWS[down == 1, up == 1]
            if paper or not text:
                return [text.replace("\ufe0e", "")]
            return span([text], focus=focus([objects.names[g]], [attributes.names[m]]))

        head = [[], *(heading(attributes, m, attribute(attributes.names[m])) for m in columns)]
        body = [
            [heading(objects, g, one_object(objects.names[g])), *(cell(g, m) for m in columns)]
            for g in rows
        ]
        return Grid(head, body)


def arrows_and_removals(arrows: Arrows, view: View) -> Iterator[Block]:
    yield ArrowTable(arrows, view)
    yield Paragraph(say("clarify.legend"), "quiet")
    yield from _removals(arrows.objects, "objects")
    yield from _removals(arrows.attributes, "attributes")


def _removals(side: Side, kind: Literal["objects", "attributes"]) -> Iterator[Block]:
    one, several = (one_object, object_set) if kind == "objects" else (attribute, attribute_set)
    for group in side.merged[:SHOWN]:
        yield Paragraph(say(f"clarify.{kind}.equal", set=several(group), name=one(group[0])))
    reducible = [index for index, arrows in enumerate(side.arrows) if not arrows]
    for index in reducible[:SHOWN]:
        others = side.replaced_by(index)
        key = f"clarify.{kind}.reducible" if others else f"clarify.{kind}.full"
        yield Paragraph(say(key, name=one(side.names[index]), set=several(others)))
    if hidden := len(side.merged[SHOWN:]) + len(reducible[SHOWN:]):
        yield Paragraph(say("common.more", count=hidden), "quiet")

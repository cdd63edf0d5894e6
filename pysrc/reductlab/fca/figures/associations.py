"""Association rules as the least support and confidence move."""

from collections.abc import Iterator

from reductlab.fca.views.rules import association_list
from reductlab.fca.views.split import SplitContext
from reductlab.tables import Table
from reductlab.teaching.controls import Slider
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import say

_CONFIDENCES = ["0.5", "0.6", "0.7", "0.8", "0.9", "1"]


def figure(table: Table, view: View) -> Iterator[Piece]:
    chosen = []
    supports = [str(count + 1) for count in range(len(table.objects))]
    for key, values in (("support", supports), ("confidence", _CONFIDENCES)):
        chosen.append(view[key] if view.get(key) in values else values[0])
        yield Slider(say(f"implications.option.{key}.label"), key, values, chosen[-1])
    model, support, confidence = SplitContext(table), int(chosen[0]), chosen[1]
    found = (model.decided or model.conditions).associations(support, confidence)
    yield from association_list(found, support, confidence, view)
    yield InWorkbench("fca-associations", {"support": str(support), "confidence": confidence})

"""Each numeric column on a number line, cut by equal width or equal frequency."""

from collections.abc import Iterator

from reductlab.rough import DecisionTable
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.views.number_line import NumberLine
from reductlab.rough.views.picture import ratio
from reductlab.tables import Table
from reductlab.teaching.controls import Slider, one_of
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.wording import say

_METHODS = ("width", "frequency")
_COUNTS = ("2", "3", "4", "5", "6")
_LINES = 4


def figure(table: Table, view: View) -> Iterator[Piece]:
    method = view["method"] if view.get("method") in _METHODS else _METHODS[0]
    count = view["intervals"] if view.get("intervals") in _COUNTS else "3"
    methods = {each: say(f"rough.cutting.{each}") for each in _METHODS}
    yield one_of(say("rough.cutting.method"), "method", methods, method)
    yield Slider(say("rough.cutting.count"), "intervals", _COUNTS, count)
    cut = f"{method}:{count}"
    uncut, model = CodedTable(table), DecisionTable(table, cut=cut)
    for column, points in list(model.cuts.items())[:_LINES]:
        yield NumberLine(uncut, table.column(column), points)
    share = ratio(model.dependency(), len(model.objects))
    yield Paragraph(say("rough.cutting.all", share=share))
    yield InWorkbench("rough-reducts", {"cut": cut})

"""One cut that slides along the first numeric column, over the scores of all its cuts."""

from collections.abc import Iterator

from reductlab.rough.model.coded import CodedTable
from reductlab.rough.views.cut_steps import gain_and_cost, sides
from reductlab.rough.views.number_line import NumberLine
from reductlab.tables import Table
from reductlab.tables.cuts import midpoints, value_count
from reductlab.tables.decision_cuts import RankedColumn, RankedDecisions
from reductlab.teaching.controls import Slider, one_of
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.wording import say

_SCORES = ("pairs", "entropy")


def figure(table: Table, view: View) -> Iterator[Piece]:
    data = CodedTable(table)
    column = next((c for c in data.columns if c.is_numeric and value_count(c) > 1), None)
    if column is None:
        yield Paragraph(say("cuts.nothing_to_cut"))
        return
    ranked = RankedColumn(column)
    decisions, ranks = RankedDecisions(ranked, data.decisions), ranked.all_ranks
    splits = dict(
        zip(
            midpoints(ranked, ranks[1:]),
            (decisions.split_at(ranks, cut) for cut in ranks[1:]),
            strict=True,
        )
    )
    point = view["point"] if view.get("point") in list(splits) else next(iter(splits))
    score = view["score"] if view.get("score") in _SCORES else _SCORES[0]
    yield Slider(say("cutting.figure.point"), "point", list(splits), point)
    yield one_of(
        say("cutting.figure.score"), "score", {s: say(f"cutting.score.{s}") for s in _SCORES}, score
    )
    scores = {at: each.gain if score == "entropy" else each.pairs for at, each in splits.items()}
    yield NumberLine(data, column, [point], scores, say(f"cutting.score.{score}"))
    yield sides(data, splits[point], point, with_entropy=score == "entropy")
    if score == "entropy":
        yield gain_and_cost(splits[point])
    else:
        yield Paragraph(say("cutting.figure.pairs", count=splits[point].pairs))
    yield InWorkbench("rough-cuts", {"cut": f"{column.name}=at:{point}"}, stays=["score"])

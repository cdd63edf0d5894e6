"""A new object that moves among the rules on the first two measurements."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.rough.model.learning import Learner
from reductlab.rough.model.voting import Classifier
from reductlab.rough.views.predictions import verdict_and_voters
from reductlab.rough.views.rule_plane import rule_plane
from reductlab.tables import Column, Table
from reductlab.tables.cuts import is_measurement
from reductlab.tables.decision_cuts import RankedColumn
from reductlab.teaching.controls import Slider
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import attribute
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.wording import say

_POSITIONS = 7


def figure(table: Table, view: View) -> Iterator[Piece]:
    columns = list(filter(is_measurement, table.split(guess=True)[0]))[:2]
    if len(columns) < 2:
        yield Paragraph(say("predict.figure.needs_two"))
        return
    new = {}
    for setting, column in zip("xy", columns, strict=True):
        values = _spread(column)
        new[column.name] = view[setting] if view.get(setting) in values else values[-2]
        yield Slider(attribute(column.name), setting, values, new[column.name])
    learnt = finish(Learner(using=list(new), predicting=True).learn(table))
    classifier = Classifier(learnt)
    [vote] = finish(classifier.predict(classifier.read({a: [v] for a, v in new.items()}, {})))
    yield rule_plane(learnt, columns, list(new.values()), vote)
    yield from verdict_and_voters(vote, table)
    yield InWorkbench("rough-predict", {"using": list(new)}, {"new": new})


def _spread(column: Column) -> list[str]:
    """Some of the column's values, from the least to the greatest."""
    values = RankedColumn(column).values
    picked = (values[n * (len(values) - 1) // (_POSITIONS - 1)] for n in range(_POSITIONS))
    return list(dict.fromkeys(picked))

"""How much room an object has before the nearest of another class, on the first two attributes."""

from collections.abc import Iterator

from reductlab.fuzzy.model.classical import DuboisPradeTable
from reductlab.fuzzy.views.classical import membership_line, nearest_text
from reductlab.fuzzy.views.pieces import Clearance, Spot
from reductlab.fuzzy.views.sheets import sheet
from reductlab.tables import Table
from reductlab.teaching.controls import one_of, position, switched_on, switches
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import attribute, one_object
from reductlab.teaching.numbers import number, sign
from reductlab.teaching.pieces import Formula, Paragraph, Piece, View
from reductlab.wording import formula, say


def figure(table: Table, view: View) -> Iterator[Piece]:
    model = DuboisPradeTable(table)
    axes, row = model.conditions[:2], position(view, "object", len(model.objects))
    using = switched_on(view, "using", axes, axes)
    subset, name = model.subset(using), model.objects[row]
    yield switches(say("fuzzy_model.using"), "using", axes, using)
    objects = dict(enumerate(map(one_object, model.objects)))
    yield one_of(say("fuzzy_model.object"), "object", objects, row)
    codes, labels = model.decisions[0].coding
    across, up = model.positive.conditions.positions[[0, len(axes) - 1]]
    spots = [
        Spot(name=each, x=float(x), y=float(y), kind=code)
        for each, x, y, code in zip(model.objects, across, up, codes, strict=True)
    ]
    reach, text = model.positive_region(using)[name], nearest_text(model, subset, row)
    bounded = axes[0] in using, axes[-1] in using
    yield Clearance(
        spots, labels, (attribute(axes[0]), attribute(axes[-1])), bounded, row, reach, text
    )
    yield Paragraph(text)
    yield from sheet(model, [membership_line(model, subset)], view, "object_page")
    gamma = model.dependency(using)
    yield Formula([formula("γ_B {sign} {gamma}", sign=sign(gamma), gamma=number(gamma))])
    yield InWorkbench("fuzzy-check", {"model": "dubois-prade", "set": using}, stays=["object"])

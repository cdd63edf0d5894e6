"""The labels and the reducts of the kind that the reader chooses."""

from collections.abc import Iterator

from reductlab.core.search import finish
from reductlab.rough.model.labels import BETA, KINDS
from reductlab.rough.model.reduction import criterion_of
from reductlab.rough.views.reducts import against_default, kind_notes, label_picture
from reductlab.tables import Table
from reductlab.teaching.controls import Slider, one_of
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import SHOWN, attribute_set, family
from reductlab.teaching.pieces import Formula, Paragraph, Piece, View
from reductlab.wording import say

_BETAS = ("0.55", "0.6", "0.65", "0.7", "0.75", "0.8", "0.85", "0.9", "0.95", "1")


def figure(table: Table, view: View) -> Iterator[Piece]:
    keep = view["keep"] if view.get("keep") in KINDS else KINDS[0]
    beta = view["beta"] if keep == "beta-lower" and view.get("beta") in _BETAS else BETA
    criterion = criterion_of(table, keep, beta)
    yield one_of(say("rough.keep.label"), "keep", {k: say(f"rough.keep.{k}") for k in KINDS}, keep)
    if keep == "beta-lower":
        yield Slider(say("rough.beta.label"), "beta", _BETAS, beta)
    yield Paragraph(say(f"rough.labelling.{keep}"))
    yield label_picture(criterion)
    found = finish(criterion.find_reducts(SHOWN))
    yield Formula(
        [say("criterion.step.reducts.list", reducts=family(found.reducts, attribute_set))]
    )
    if not found.complete:
        yield Paragraph(say("common.reducts_cut_short", count=len(found)), "warning")
    yield from kind_notes(criterion, finish(against_default(criterion)))
    yield InWorkbench("rough-reducts", {"keep": keep, "beta": beta})

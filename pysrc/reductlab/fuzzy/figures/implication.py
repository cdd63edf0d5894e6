"""What the implication lets into a lower approximation, and what that does to the reduct."""

from collections.abc import Iterator

from reductlab.core.bits import Bits
from reductlab.fuzzy.figures._workbench import in_model
from reductlab.fuzzy.model.settings import TOLERANCE
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.fuzzy.views.calculations import opened
from reductlab.fuzzy.views.knobs import tuned
from reductlab.fuzzy.views.model import chosen_subset, distance_link, distributions
from reductlab.tables import Table
from reductlab.teaching.notation import attribute_set, object_set
from reductlab.teaching.pieces import Facts, Paragraph, Piece, View
from reductlab.wording import say
from reductlab.wording.rich import name


def figure(table: Table, view: View) -> Iterator[Piece]:
    fuzzy, controls = tuned(table, view, "implication")
    subset, switches = chosen_subset(fuzzy, view, 1)
    yield from [*controls, switches]
    yield from distributions(fuzzy, [subset, fuzzy.universe.all], view)
    yield from list(_strangers(fuzzy, subset)) or [Paragraph(say("fuzzy_figures.touch"), "good")]
    found = fuzzy.reduct()
    yield Facts(
        [
            (say("fuzzy_model.distance"), distance_link(fuzzy, subset, found.epsilon)),
            (say("fuzzy_figures.default_reduct"), attribute_set(found.attributes)),
            (say("fuzzy.reduct.core"), attribute_set(found.core)),
        ]
    )
    yield in_model(fuzzy, subset)
    yield from opened(fuzzy, view)


def _strangers(fuzzy: FuzzyTable, subset: Bits) -> Iterator[Piece]:
    """The objects whose granules are in the lower approximation of a target that they miss."""
    sets = fuzzy.target_sets
    touched = fuzzy.similarity(fuzzy.universe.decode(subset)) @ sets.members > TOLERANCE
    wrong = sets.in_lower(fuzzy.evaluator.approximations(subset).degrees) & ~touched
    for target, flags in zip(fuzzy.targets, wrong.T, strict=True):
        if objects := [x for x, flag in zip(fuzzy.objects, flags, strict=True) if flag]:
            text = say("fuzzy_figures.stranger", objects=object_set(objects), target=name(target))
            yield Paragraph(text, "warning")

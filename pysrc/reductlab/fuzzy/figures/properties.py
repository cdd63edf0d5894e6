"""Properties 1 to 6, each tested on the sets that the reader picks."""

from collections.abc import Iterator, Mapping, Sequence

from reductlab.core.bits import Bits
from reductlab.fuzzy.figures._workbench import in_model
from reductlab.fuzzy.model.calculations import LOWER, UPPER
from reductlab.fuzzy.model.implications import STRICT
from reductlab.fuzzy.model.settings import at_most
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.fuzzy.views.calculations import opened
from reductlab.fuzzy.views.knobs import slider, steps_of, tuned
from reductlab.fuzzy.views.model import chosen_subset
from reductlab.fuzzy.views.sheets import sheet
from reductlab.fuzzy.views.terms import Term, WithTargets
from reductlab.tables import Table
from reductlab.teaching.controls import one_of, switched_on, switches
from reductlab.teaching.notation import one_object
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.wording import formula, say

_NUMBERS = range(1, 7)


Claim = tuple[Term, Term]
"""That the first set lies in the second."""


def figure(table: Table, view: View) -> Iterator[Piece]:
    number = view["property"] if view.get("property") in _NUMBERS else 1
    fuzzy, controls = tuned(table, view, "implication", "threshold")
    subset, attributes = chosen_subset(fuzzy, view, 1)
    objects = fuzzy.objects
    if not view.get("alone"):
        numbers = {each: formula(str(each)) for each in _NUMBERS}
        yield one_of(say("fuzzy_figures.property.label"), "property", numbers, number)
    yield Paragraph(say(f"fuzzy_figures.property.statement.{number}"))
    yield from [attributes, *controls]
    picked = {}
    for letter, default in list({"X": objects[:1], "Y": objects[:3]}.items())[: _sets(number)]:
        chosen = switched_on(view, letter, objects, default)
        yield switches(formula(letter), letter, objects, chosen, "objects")
        picked[letter] = Term.given(letter, (float(x in chosen) for x in objects))
    level = slider(formula("a"), "level", steps_of(0, 100, 10), "0.8", view)
    if number == 6:
        yield level
    about = WithTargets(fuzzy, _approximated(number, picked, float(level.value), len(objects)))
    claims = _claims(number, about, subset)
    terms = {term.label: term for claim in claims for term in claim}
    yield from sheet(about, [term.line() for term in terms.values()], view, "object_page")
    if number == 5:
        yield Paragraph(say("fuzzy_figures.property.combined"), "quiet")
    yield _outcome(claims, objects)
    if unmet := _unmet(number, fuzzy, picked, float(level.value)):
        yield Paragraph(say(f"fuzzy_figures.property.unmet.{unmet}"), "quiet")
    yield in_model(fuzzy, subset, stays=["property", "X", "Y", "level"])
    yield from opened(about, view)


def _sets(number: int) -> int:
    """How many sets the reader picks."""
    return {1: 1, 4: 2, 5: 2}.get(number, 0)


def _approximated(number: int, picked: Mapping[str, Term], level: float, count: int) -> list[Term]:
    """The sets whose approximations the property speaks of."""
    sets = list(picked.values())
    if number == 5:
        return [*sets, *(sets[0].combined(sign, sets[1]) for sign in "∩∪")]
    if sets:
        return sets
    label, value = {2: ("∅", 0.0), 3: ("U", 1.0), 6: ("â", level)}[number]
    return [Term.given(label, [value] * count)]


def _claims(number: int, about: WithTargets, subset: Bits) -> list[Claim]:
    lowers, uppers = sides = [about.approximated(subset, side) for side in (LOWER, UPPER)]
    match number:
        case 1:
            return [(lowers[0], uppers[0])]
        case 2:
            return [(approximation, about.sets[0]) for (approximation,) in sides]
        case 4:
            return [(x, y) for x, y in sides]
        case 5:
            meets = [(meet, x.combined("∩", y)) for x, y, meet, _ in sides]
            return meets + [(x.combined("∪", y), join) for x, y, _, join in sides]
    # Each object lies fully in its own granule, so the union of all granules is U.
    everything = Term.given("U", [1.0] * len(about.objects))
    return [(everything, approximation) for (approximation,) in sides]


def _stray(claim: Claim) -> int | None:
    """The position of an object that refutes the claim."""
    pairs = enumerate(zip(claim[0].cells, claim[1].cells, strict=True))
    return next((row for row, (a, b) in pairs if not at_most(a.value, b.value)), None)


def _outcome(claims: list[Claim], objects: Sequence[str]) -> Piece:
    for claim in claims:
        if (stray := _stray(claim)) is not None:
            small, large = (formula(term.label) for term in claim)
            text = say(
                "fuzzy_figures.property.fails",
                small=small,
                large=large,
                x=one_object(objects[stray]),
            )
            return Paragraph(text, "warning")
    return Paragraph(say("fuzzy_figures.property.holds"), "good")


def _unmet(number: int, fuzzy: FuzzyTable, picked: Mapping[str, Term], level: float) -> str | None:
    """The assumption of the property that does not hold here."""
    beta = fuzzy.settings.beta
    if number == 2 and fuzzy.target_sets.implication not in STRICT:
        return "strict"
    if number == 4 and _stray((picked["X"], picked["Y"])) is not None:
        return "subset"
    if number in (4, 5) and beta is None:
        return "common"
    if number == 6 and not 0.5 < (max(level, 1 - level) if beta is None else beta) <= level:
        return "level"
    return None

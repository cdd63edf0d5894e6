"""Properties 1 to 6, each tested on the sets that the reader picks."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from reductlab.fuzzy.implications import STRICT
from reductlab.fuzzy.settings import at_most
from reductlab.fuzzy.table import FuzzyTable
from reductlab.present.blocks import Block, Paragraph, View
from reductlab.present.controls import one_of, switched_on, switches
from reductlab.present.fuzzy.knobs import slider, steps_of, tuned
from reductlab.present.fuzzy.model import chosen_subset
from reductlab.present.fuzzy.sheets import Line, shade, sheet
from reductlab.present.notation import one_object
from reductlab.tables import Table
from reductlab.wording import formula, say

_NUMBERS = range(1, 7)


class Term(NamedTuple):
    """A fuzzy set and how it is written."""

    label: str
    memberships: Mapping[str, float]

    def combined(self, sign: str, other: "Term") -> "Term":
        pick = min if sign == "∩" else max
        values = {x: pick(value, other.memberships[x]) for x, value in self.memberships.items()}
        return Term(f"{self.label} {sign} {other.label}", values)


Claim = tuple[Term, Term]
"""That the first set lies in the second."""


def figure(table: Table, view: View) -> Iterator[Block]:
    number = view["property"] if view.get("property") in _NUMBERS else 1
    fuzzy, controls = tuned(table, view, "implication", "threshold")
    subset, attributes = chosen_subset(fuzzy, view, 1)
    using, objects = fuzzy.universe.decode(subset), fuzzy.objects
    if not view.get("alone"):
        numbers = {each: formula(str(each)) for each in _NUMBERS}
        yield one_of(say("fuzzy_figures.property.label"), "property", numbers, number)
    yield Paragraph(say(f"fuzzy_figures.property.statement.{number}"))
    yield from [attributes, *controls]
    picked = {}
    for letter, default in list({"X": objects[:1], "Y": objects[:3]}.items())[: _sets(number)]:
        chosen = switched_on(view, letter, objects, default)
        yield switches(formula(letter), letter, objects, chosen, "objects")
        picked[letter] = Term(letter, {x: float(x in chosen) for x in objects})
    level = slider(formula("a"), "level", steps_of(0, 100, 10), "0.8", view)
    if number == 6:
        yield level

    def lower(term: Term) -> Term:
        return Term(f"L({term.label})", fuzzy.lower(term.memberships, using))

    def upper(term: Term) -> Term:
        return Term(f"H({term.label})", fuzzy.upper(term.memberships, using))

    claims = _claims(number, fuzzy, picked, float(level.value), (lower, upper))
    terms = {term.label: term for claim in claims for term in claim}
    yield from sheet(fuzzy, [_line(fuzzy, term) for term in terms.values()], view, "object_page")
    yield _outcome(claims)
    if unmet := _unmet(number, fuzzy, picked, float(level.value)):
        yield Paragraph(say(f"fuzzy_figures.property.unmet.{unmet}"), "quiet")


def _sets(number: int) -> int:
    """How many sets the reader picks."""
    return {1: 1, 4: 2, 5: 2}.get(number, 0)


def _claims(
    number: int,
    fuzzy: FuzzyTable,
    picked: Mapping[str, Term],
    level: float,
    sides: tuple[Callable[[Term], Term], Callable[[Term], Term]],
) -> list[Claim]:
    nothing, everything, constant = (
        Term(label, dict.fromkeys(fuzzy.objects, value))
        for label, value in (("∅", 0.0), ("U", 1.0), ("â", level))
    )
    match number:
        case 1:
            return [(sides[0](picked["X"]), sides[1](picked["X"]))]
        case 2:
            return [(side(nothing), nothing) for side in sides]
        case 3:
            return [(everything, side(everything)) for side in sides]
        case 4:
            return [(side(picked["X"]), side(picked["Y"])) for side in sides]
        case 5:
            x, y = picked["X"], picked["Y"]
            meets = [(side(x.combined("∩", y)), side(x).combined("∩", side(y))) for side in sides]
            joins = [(side(x).combined("∪", side(y)), side(x.combined("∪", y))) for side in sides]
            return meets + joins
    # Each object lies fully in its own granule, so the union of all granules is U.
    return [(everything, side(constant)) for side in sides]


def _stray(claim: Claim) -> str | None:
    """An object that refutes the claim."""
    small, large = (term.memberships for term in claim)
    return next((x for x in small if not at_most(small[x], large[x])), None)


def _outcome(claims: list[Claim]) -> Block:
    for claim in claims:
        if (stray := _stray(claim)) is not None:
            small, large = (formula(term.label) for term in claim)
            text = say(
                "fuzzy_figures.property.fails", small=small, large=large, x=one_object(stray)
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


def _line(fuzzy: FuzzyTable, term: Term) -> Line:
    return formula(term.label), lambda row: shade(term.memberships[fuzzy.objects[row]])

"""Exercises on the table's objects. For the order "divides", they must be whole numbers."""

from collections.abc import Sequence

from reductlab.core.names import Names
from reductlab.teaching.notation import family, object_set, one_object
from reductlab.teaching.practice.named import Given, NamedQuestions
from reductlab.teaching.practice.parsing import read_family
from reductlab.teaching.practice.question import (
    Question,
    choice_question,
    family_question,
    set_question,
)
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.teaching.practice.vocabulary import Vocabulary


def _combine(given: Given) -> Question[Names]:
    one, other, sign = given.objects(), given.objects("other"), given.text("operation")
    says = Topic("questions_basics.combine", Y=one, Z=other, sign=[sign])
    left, right = set(one), set(other)
    combined = {"∩": left & right, "∪": left | right, "∖": left - right}[sign]

    def reason(g: str) -> Statement:
        return says(("neither", "second", "first", "both")[2 * (g in one) + (g in other)], g=g)

    objects = Vocabulary(given.table.objects, "U")
    return set_question(says, objects, combined, reason)


def _minimal(given: Given) -> Question[Sequence[Names]]:
    objects = Vocabulary(given.table.objects, "U")
    sets = read_family(given.text("family"), objects)
    says = Topic("questions_basics.minimal", sets=family(sets, object_set))

    def inside(chosen: Names) -> Names | None:
        return next((each for each in sets if set(each) < set(chosen)), None)

    def reason(chosen: Names) -> Statement:
        if chosen not in sets:
            return says("absent", X=chosen)
        smaller = inside(chosen)
        return says("in", X=chosen) if smaller is None else says("out", X=chosen, Y=smaller)

    right = [each for each in sets if inside(each) is None]
    return family_question(says, objects, right, reason, tempting=sets)


def _divides(g: str, h: str) -> bool:
    return int(h) % int(g) == 0


def _covers(given: Given) -> Question[Names]:
    numbers, low = tuple(given.table.objects), given.text("object")
    says = Topic("questions_basics.covers", X=numbers, low=low)
    above = [g for g in numbers if g != low and _divides(low, g)]

    def between(g: str) -> str | None:
        return next((h for h in above if h != g and _divides(h, g)), None)

    def reason(g: str) -> Statement:
        if g not in above:
            return says("not_above", g=g)
        return says("in", g=g) if between(g) is None else says("between", g=g, h=between(g))

    right = [g for g in above if between(g) is None]
    return set_question(says, Vocabulary(numbers, "U"), right, reason)


def _join(given: Given) -> Question[str]:
    numbers, (one, other) = tuple(given.table.objects), given.objects()
    says = Topic("questions_basics.join", X=numbers, one=one, other=other)
    least = min((g for g in numbers if _divides(one, g) and _divides(other, g)), key=int)

    def reason(g: str) -> Statement:
        if h := next((h for h in (one, other) if not _divides(h, g)), None):
            return says("not_above", g=g, h=h)
        return says("in", g=g) if g == least else says("not_least", g=g, h=least)

    return choice_question(says, {g: one_object(g) for g in numbers}, [least], reason)


NAMED: NamedQuestions = {"combine": _combine, "minimal": _minimal, "covers": _covers, "join": _join}
WITHOUT_TABLE = tuple(NAMED)

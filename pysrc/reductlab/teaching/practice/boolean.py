"""Products of terms, absorption, and the minimal disjunctive normal form."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from reductlab.core.names import Names
from reductlab.teaching.notation import factor, term
from reductlab.teaching.practice.forms import StrikeForm
from reductlab.teaching.practice.question import (
    MOST_SETS,
    Mistake,
    Question,
    TooLong,
    choice_question,
    family_question,
    set_question,
)
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.teaching.practice.vocabulary import Vocabulary
from reductlab.wording.rich import Rich, joined, math


def bare_term(names: Names) -> Rich:
    return term(names, alone=True)


def product(attributes: Vocabulary, left: Names, right: Names) -> Question[Names]:
    says = Topic("practice.product", left=term(left), right=term(right))

    def reason(a: str) -> Statement:
        return says("in" if a in left or a in right else "out", a=a)

    return set_question(says, attributes, [*left, *right], reason)


def normal_form(
    attributes: Vocabulary, factors: Sequence[Sequence[Names]], terms: Sequence[Names]
) -> Question[Sequence[Names]]:
    if max(len(factors), *map(len, factors)) > MOST_SETS:
        raise TooLong
    says = Topic("practice.normal_form")

    def reason(chosen: Names) -> Statement:
        has, shown = set(chosen), bare_term(chosen)
        if chosen in terms:
            taken = [next(filter(has.issuperset, each)) for each in factors]
            return says("in", B=chosen, term=shown, parts=math(joined(" ∧ ", map(term, taken))))
        if shorter := next(filter(has.issuperset, terms), None):
            return says("absorbed", B=chosen, C=shorter, term=shown, shorter=bare_term(shorter))
        unmet = next(each for each in factors if not any(map(has.issuperset, each)))
        return says("unmet", B=chosen, term=shown, factor=factor(unmet, tuple), terms=unmet)

    whole = math(joined(" ∧ ", (factor(each, tuple) for each in factors)))
    return replace(family_question(says, attributes, terms, reason), given=[whole])


def _absorber(sets: Sequence[Names], position: int) -> Names | None:
    """The shortest other member inside this one, which may be a copy of it."""
    others = [each for index, each in enumerate(sets) if index != position]
    return min(filter(set(sets[position]).issuperset, others), key=len, default=None)


def _fate(
    says: Topic, sets: Sequence[Names], position: int, show: Callable[[Names], Rich]
) -> Statement:
    own, inside = sets[position], _absorber(sets, position)
    if inside is None:
        return says("stays", B=own, term=show(own))
    key = "twice" if inside == own else "goes"
    return says(key, B=own, C=inside, term=show(own), shorter=show(inside))


def strike_one(
    sets: Sequence[Names], show: Callable[[Names], Rich] = bare_term, kind: str = "terms"
) -> Question[str]:
    """Any member that absorption removes is right."""
    if len(sets) > MOST_SETS:
        raise TooLong
    says, reasons = Topic(f"practice.strike_one.{kind}"), Topic("practice.absorption")
    options = {str(position): show(each) for position, each in enumerate(sets)}
    right = [key for key in options if _absorber(sets, int(key)) is not None]
    return choice_question(says, options, right, lambda key: _fate(reasons, sets, int(key), show))


def strike_all(
    sets: Sequence[Names], show: Callable[[Names], Rich] = bare_term, kind: str = "terms"
) -> Question[Sequence[int]]:
    """Of equal members, any one may stay."""
    if len(sets) > MOST_SETS:
        raise TooLong
    reasons = Topic("practice.absorption")
    positions = range(len(sets))
    minimal = [each for each in sets if not any(set(other) < set(each) for other in sets)]

    def judge(struck: Sequence[int]) -> Mistake | None:
        left = [sets[position] for position in positions if position not in struck]
        for each in minimal:
            if each not in left:
                key = "stays" if sets.count(each) == 1 else "one_stays"
                return Mistake("other", reasons(key, B=each, term=show(each)))
        spare = (index for index in range(len(left)) if _absorber(left, index) is not None)
        return next((Mistake("other", _fate(reasons, left, i, show)) for i in spare), None)

    answer = [p for p in positions if sets[p] not in minimal or sets[p] in sets[:p]]
    working = [_fate(reasons, sets, position, show) for position in answer]
    form = StrikeForm(list(map(show, sets)))
    return Question(Topic(f"practice.strike_all.{kind}"), form, answer, judge, working)

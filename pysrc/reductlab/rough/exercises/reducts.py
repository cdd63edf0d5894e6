"""The reducts of a decision table: all of them, a shortest, or one that is grown from the core."""

from collections.abc import Sequence

from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.rough.exercises.regions import attributes_in
from reductlab.rough.model.reduction import Check, Reduction
from reductlab.teaching.notation import attribute
from reductlab.teaching.practice.question import (
    MOST_SETS,
    Question,
    choice_question,
    family_question,
    open_set_question,
    set_question,
    verdict_question,
)
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.wording import say


def _about(question: str, reduction: Reduction, **facts: Names) -> Topic:
    kind = say(f"questions_rough.kind.{reduction.keep}", beta=float(reduction.beta))
    return Topic(f"questions_rough.{question}", kind=kind, **facts)


def _check(reduction: Reduction, chosen: Names) -> Check:
    return finish(reduction.check(reduction.data.attributes.encode(chosen)))


def _why_reduct(reduction: Reduction, chosen: Names) -> Statement:
    says, check = _about("reducts", reduction, B=chosen), _check(reduction, chosen)
    if check.pair:
        return says("confused", g=check.pair[0], h=check.pair[1])
    return says("in") if check.spare is None else says("spare", a=check.spare)


def reducts(reduction: Reduction) -> Question[Sequence[Names]]:
    says, attributes = _about("reducts", reduction), attributes_in(reduction.data)
    right = finish(reduction.all(MOST_SETS + 1)).reducts
    return family_question(says, attributes, right, lambda each: _why_reduct(reduction, each))


def verdict(reduction: Reduction, chosen: Names) -> Question[str]:
    says, found = _about("verdict", reduction, B=chosen), _check(reduction, chosen).verdict
    return verdict_question(says, found, _why_reduct(reduction, chosen))


def core(reduction: Reduction) -> Question[Names]:
    says, attributes = _about("core", reduction), attributes_in(reduction.data)

    def reason(a: str) -> Statement:
        others = tuple(b for b in attributes.names if b != a)
        pair = _check(reduction, others).pair
        return says("in", a=a, g=pair[0], h=pair[1]) if pair else says("out", a=a, C=others)

    return set_question(says, attributes, finish(reduction.core()), reason)


def shortest(reduction: Reduction, example: Names) -> Question[Names]:
    says = _about("shortest", reduction)

    def fault(chosen: Names) -> Statement | None:
        if _check(reduction, chosen).verdict != "reduct":
            return _why_reduct(reduction, chosen)
        return says("longer", B=chosen, C=example) if len(chosen) > len(example) else None

    working = [_why_reduct(reduction, example)]
    return open_set_question(says, attributes_in(reduction.data), example, fault, working)


def pruned(reduction: Reduction, grown: Names, example: Names) -> Question[Names]:
    says = _about("prune", reduction, B=grown)

    def fault(chosen: Names) -> Statement | None:
        if stranger := next((a for a in chosen if a not in grown), None):
            return says("outside", a=stranger)
        is_reduct = _check(reduction, chosen).verdict == "reduct"
        return None if is_reduct else _why_reduct(reduction, chosen)

    working = [_why_reduct(reduction, example)]
    return open_set_question(says, attributes_in(reduction.data), example, fault, working)


def best_addition(reduction: Reduction, before: Names) -> Question[str]:
    says, attributes = _about("add", reduction, B=before), reduction.data.attributes
    separation = reduction.separation
    left = {
        a: separation.pairs_left(separation.mixed(attributes.encode([*before, a])))
        for a in attributes.names
        if a not in before
    }
    best = min(left, key=left.__getitem__)
    right = [a for a in left if left[a] == left[best]]

    def reason(a: str) -> Statement:
        if a in right:
            return says("in", a=a, count=left[a])
        return says("out", a=a, count=left[a], b=best, fewest=left[best])

    return choice_question(says, {a: attribute(a) for a in left}, right, reason)

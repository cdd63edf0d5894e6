"""V_A, min(X), the reducts and the core."""

from collections.abc import Sequence

from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.fca import Context, DecisionContext, Reduction
from reductlab.fca.exercises.derivation import (
    attributes_in,
    extents_of,
    intruder,
    lacked,
    objects_in,
)
from reductlab.teaching.practice.question import (
    MOST_SETS,
    Question,
    TooLong,
    family_question,
    set_question,
    verdict_question,
    yes_or_no,
)
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.wording import say


def shared(context: DecisionContext, using: Names | None = None) -> Question[Sequence[Names]]:
    """V_A, or V_B for the conditions in `using`."""
    says = Topic("questions_fca.shared")
    conditions = context.conditions if using is None else context.conditions.subcontext(using)

    def reason(objects: Names) -> Statement:
        for side, key in ((context.decisions, "no_decision"), (conditions, "no_condition")):
            if (g := intruder(side, objects)) is not None:
                return says(key, X=objects, B=side.intent(objects), g=g)
        return says(
            "in", X=objects, B=conditions.intent(objects), C=context.decisions.intent(objects)
        )

    asked = says if using is None else Topic("questions_fca.shared_by", B=using)
    right, candidates = context.shared_extents(using), extents_of(context.decisions)
    return family_question(asked, objects_in(conditions), right, reason, tempting=candidates)


def consistent(context: DecisionContext) -> Question[str]:
    says, conditions = Topic("questions_fca.consistent"), context.conditions
    if (objects := context.unexplained) is None:
        return yes_or_no(says, True, says("yes", B=tuple(context.decisions.attributes.names)))
    g, common = intruder(conditions, objects), conditions.intent(objects)
    return yes_or_no(says, False, says("no", X=objects, B=common, g=g))


def generators(context: Context, extent: Names) -> Question[Sequence[Names]]:
    says = Topic("questions_fca.generators", X=extent)
    found = finish(context.search_generators(context.objects.encode(extent), MOST_SETS + 1))
    right = list(map(context.attributes.decode, found.sets))

    def reason(chosen: Names) -> Statement:
        for g in extent:
            if (a := lacked(context, g, chosen)) is not None:
                return says("too_narrow", B=chosen, g=g, a=a)
        for g in context.extent(chosen):
            if g not in extent:
                return says("too_wide", B=chosen, g=g)
        if chosen in right:
            return says("in", B=chosen)
        return says("not_minimal", B=chosen, C=next(filter(set(chosen).issuperset, right)))

    singles = [(a,) for a in context.intent(extent)]
    return family_question(says, attributes_in(context), right, reason, tempting=singles)


def keeping_out(context: Context, extent: Names, g: str) -> Question[Names]:
    """The clause X* ∖ g*."""
    says = Topic("questions_fca.keep_out", X=extent, h=g)

    def reason(a: str) -> Statement:
        if member := next((x for x in extent if lacked(context, x, (a,))), None):
            return says("unshared", a=a, g=member)
        return says("in" if lacked(context, g, (a,)) else "has", a=a)

    right = set(context.intent(extent)) - set(context.intent([g]))
    return set_question(says, attributes_in(context), right, reason, "∨")


def _why_reduct(reduction: Reduction, chosen: Names) -> Statement:
    says = Topic("questions_fca.reducts", B=chosen)
    if not chosen:
        return says("empty")
    check = reduction.check(chosen)
    if check.spare is not None:
        return says("spare", a=check.spare)
    return says("in") if check.lost is None else says("lost", X=check.lost, g=check.intruder)


def _about(question: str, keep: str, **facts: Names) -> Topic:
    return Topic(f"questions_fca.{question}", kind=say(f"questions_fca.kind.{keep}"), **facts)


def reducts(reduction: Reduction, keep: str) -> Question[Sequence[Names]]:
    right = finish(reduction.search_reducts(MOST_SETS + 1)).reducts
    attributes, says = attributes_in(reduction.context), _about("reducts", keep)
    return family_question(says, attributes, right, lambda each: _why_reduct(reduction, each))


def verdict(reduction: Reduction, keep: str, chosen: Names) -> Question[str]:
    says, found = _about("verdict", keep, B=chosen), reduction.check(chosen).verdict
    return verdict_question(says, found, _why_reduct(reduction, chosen))


def core(reduction: Reduction, keep: str) -> Question[Names]:
    says, attributes = _about("core", keep), attributes_in(reduction.context)
    found = finish(reduction.search_reducts(MOST_SETS))

    def reason(a: str) -> Statement:
        others = tuple(b for b in attributes.names if b != a)
        if a not in found.core:
            without = next((each for each in found if a not in each), None)
            return says("spare", a=a) if without is None else says("out", a=a, C=without)
        if not others:
            return says("only", a=a)
        check = reduction.check(others)
        return says("in", a=a, X=check.lost, g=check.intruder)

    return set_question(says, attributes, found.core, reason)


def unnecessary(reduction: Reduction, keep: str) -> Question[Names]:
    says, attributes = _about("unnecessary", keep), attributes_in(reduction.context)
    found = finish(reduction.search_reducts(MOST_SETS))
    if not found.complete:
        raise TooLong

    def reason(a: str) -> Statement:
        holder = next((each for each in found if a in each), None)
        return says("in", a=a) if holder is None else says("out", a=a, C=holder)

    right = found.unnecessary
    return set_question(says, attributes, right, reason)

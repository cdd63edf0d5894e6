"""Implications, rules, and the lectic order."""

from collections.abc import Sequence
from dataclasses import replace

from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.fca import Context, DecisionContext
from reductlab.fca.exercises.derivation import attributes_in, lacked, objects_in
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.implications import Implication, closure, firings
from reductlab.fca.model.next_closure import attempts
from reductlab.fca.model.premises import minimal_premises
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.practice.question import (
    MOST_SETS,
    Question,
    family_question,
    number_question,
    open_set_question,
    set_question,
)
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.teaching.practice.vocabulary import Vocabulary
from reductlab.wording import formula


def counterexamples(context: BaseContext, premise: Names, conclusion: Names) -> Question[Names]:
    says = Topic("questions_fca.against", P=premise, Q=conclusion, B=(*premise, *conclusion))

    def reason(g: str) -> Statement:
        if a := lacked(context, g, premise):
            return says("no_premise", g=g, a=a)
        a = lacked(context, g, conclusion)
        return says("obeys", g=g) if a is None else says("in", g=g, a=a)

    right = set(context.extent(premise)) - set(context.extent(conclusion))
    return set_question(says, objects_in(context), right, reason)


def confidence(context: BaseContext, premise: Names, conclusion: Names) -> Question[float]:
    says = Topic("questions_fca.confidence", P=premise, Q=conclusion, B=(*premise, *conclusion))
    having, both = context.extent(premise), context.extent([*premise, *conclusion])
    counted = says("counted", X=having, Y=both)
    working = [counted, says("share", part=len(both), whole=len(having))]
    return number_question(says, len(both) / len(having), lambda _: counted, working)


def chained(
    attributes: Vocabulary, start: Names, implications: Sequence[Implication], key: str = "chain"
) -> Question[Names]:
    says, closed = Topic(f"questions_fca.{key}", B=start), closure(start, implications)
    reasons, fired = Topic("questions_fca.chain", B=start), firings(start, implications)

    def reason(a: str) -> Statement:
        if a in start:
            return reasons("start", a=a)
        for each in (*fired, *implications):
            if a in each.conclusion:
                rule = {"a": a, "P": each.premise, "Q": each.conclusion}
                b = next((b for b in each.premise if b not in closed), None)
                return reasons("in", **rule) if b is None else reasons("blocked", b=b, **rule)
        return reasons("never", a=a)

    lines = [
        formula("{p} → {q}", p=attribute_set(each.premise), q=attribute_set(each.conclusion))
        for each in implications
    ]
    return replace(set_question(says, attributes, closed, reason), given=lines)


def pseudo_intents(context: Context) -> Question[Sequence[Names]]:
    says, basis = Topic("questions_fca.pseudo"), context.implications(MOST_SETS + 1)

    def reason(chosen: Names) -> Statement:
        closed = context.intent(context.extent(chosen))
        if closed == chosen:
            return says("closed", B=chosen)
        for each in basis:
            absent = [a for a in each.conclusion if a not in chosen]
            if set(each.premise) < set(chosen) and absent:
                return says("smaller", B=chosen, P=each.premise, a=absent[0])
        return says("in", B=chosen, C=closed)

    return family_question(says, attributes_in(context), [each.premise for each in basis], reason)


def premises(context: DecisionContext, decision: str) -> Question[Sequence[Names]]:
    """The minimal sets of conditions that some object has, and that force the decision."""
    says, conditions = Topic("questions_fca.premises", b=decision), context.conditions
    deciding = context.decisions.extent([decision])
    target = conditions.objects.encode(deciding)
    found = finish(minimal_premises(conditions.incidence, target, MOST_SETS + 1))
    right = list(map(conditions.attributes.decode, found.sets))

    def reason(chosen: Names) -> Statement:
        having = conditions.extent(chosen)
        if not having:
            return says("nobody", B=chosen)
        if g := next((g for g in having if g not in deciding), None):
            return says("fails", B=chosen, g=g)
        if chosen in right:
            return says("in", B=chosen, X=having)
        return says("longer", B=chosen, C=next(filter(set(chosen).issuperset, right)))

    return family_question(says, attributes_in(conditions), right, reason)


def next_intent(context: BaseContext, previous: Names) -> Question[Names]:
    says, attributes = Topic("questions_fca.next", P=previous), context.attributes
    close = context.incidence.attribute_closure
    tried = list(attempts(close, attributes.all, attributes.encode(previous)))
    right = attributes.decode(tried[-1].closure)

    def first_difference(one: Names, other: Names) -> str:
        return next(a for a in attributes.names if (a in one) != (a in other))

    def fault(chosen: Names) -> Statement | None:
        having = context.extent(chosen)
        if a := next((a for a in context.intent(having) if a not in chosen), None):
            return says("open", B=chosen, X=having, a=a)
        if chosen == previous:
            return says("same", B=chosen)
        if (a := first_difference(chosen, previous)) in previous:
            return says("earlier", B=chosen, a=a)
        if chosen != right:
            return says("later", B=chosen, C=right, a=first_difference(chosen, right))
        return None

    working = []
    for attempt in tried:
        sets = {"B": attributes.decode(attempt.start), "C": attributes.decode(attempt.closure)}
        a, early = attributes.names[attempt.attribute], attempt.too_early
        if early is None:
            working.append(says("succeeds", a=a, **sets))
        else:
            working.append(says("fails", a=a, b=attributes.names[early], **sets))
    return open_set_question(says, attributes_in(context), right, fault, working)

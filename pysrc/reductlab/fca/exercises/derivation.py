"""The operator *, and the extents that it closes."""

from collections.abc import Sequence
from dataclasses import replace

from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.lattice import search_lattice
from reductlab.teaching.practice.question import (
    MOST_SETS,
    Question,
    family_question,
    number_question,
    set_question,
)
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.teaching.practice.vocabulary import Vocabulary


def objects_in(context: BaseContext) -> Vocabulary:
    return Vocabulary(context.objects.names, "U")


def attributes_in(context: BaseContext) -> Vocabulary:
    return Vocabulary(context.attributes.names, "A")


def lacked(context: BaseContext, g: str, attributes: Names) -> str | None:
    """The first of the attributes that the object does not have."""
    own = context.intent([g])
    return next((a for a in attributes if a not in own), None)


def intruder(context: BaseContext, objects: Names) -> str | None:
    """An object outside the set that has all that its members share. An extent has none."""
    return next((g for g in context.extent(context.intent(objects)) if g not in objects), None)


def extents_of(context: BaseContext, limit: int = MOST_SETS + 1) -> list[Names]:
    return list(map(context.objects.decode, finish(search_lattice(context, limit)).extents))


def extent(context: BaseContext, attributes: Names) -> Question[Names]:
    says = Topic("questions_fca.extent", B=attributes)

    def reason(g: str) -> Statement:
        a = lacked(context, g, attributes)
        return says("in", g=g) if a is None else says("out", g=g, a=a)

    return set_question(says, objects_in(context), context.extent(attributes), reason)


def intent(context: BaseContext, objects: Names) -> Question[Names]:
    says = Topic("questions_fca.intent", X=objects)

    def reason(a: str) -> Statement:
        g = next((g for g in objects if lacked(context, g, (a,))), None)
        return says("in", a=a) if g is None else says("out", g=g, a=a)

    return set_question(says, attributes_in(context), context.intent(objects), reason)


def closure(context: BaseContext, objects: Names, asked: Topic | None = None) -> Question[Names]:
    """X**. It answers other questions too, which are then `asked` instead."""
    says, shared = Topic("questions_fca.closure", X=objects), context.intent(objects)

    def reason(g: str) -> Statement:
        a = lacked(context, g, shared)
        return says("in", g=g, B=shared) if a is None else says("out", g=g, a=a)

    return set_question(asked or says, objects_in(context), context.extent(shared), reason)


def attribute_closure(context: BaseContext, attributes: Names) -> Question[Names]:
    says, holders = Topic("questions_fca.hull", B=attributes), context.extent(attributes)

    def reason(a: str) -> Statement:
        g = context.counterexample(attributes, [a])
        return says("in", a=a, X=holders) if g is None else says("out", g=g, a=a)

    return set_question(says, attributes_in(context), context.intent(holders), reason)


def meet(context: BaseContext, one: Names, other: Names) -> Question[Names]:
    """The intent of the meet of two concepts, given by their extents."""
    common = tuple(g for g in one if g in other)
    return replace(intent(context, common), topic=Topic("questions_fca.meet", Y=one, Z=other))


def join(context: BaseContext, one: Names, other: Names) -> Question[Names]:
    both = objects_in(context).ordered([*one, *other])
    return closure(context, both, Topic("questions_fca.join", Y=one, Z=other))


def why_extent(context: BaseContext, objects: Names) -> Statement:
    says = Topic("questions_fca.extents", X=objects, B=context.intent(objects))
    g = intruder(context, objects)
    return says("in") if g is None else says("out", g=g)


def extents(context: BaseContext) -> Question[Sequence[Names]]:
    says = Topic("questions_fca.extents", B=tuple(context.attributes.names))
    right = extents_of(context)
    return family_question(says, objects_in(context), right, lambda x: why_extent(context, x))


def concept_count(context: BaseContext) -> Question[float]:
    says = Topic("questions_fca.count", B=tuple(context.attributes.names))
    question = extents(context)
    listed = says("all", sets=question.form.show(question.answer), extents=question.answer)
    return number_question(says, len(question.answer), lambda _: listed, question.working, 0)


def upper_neighbours(context: BaseContext, objects: Names) -> Question[Sequence[Names]]:
    says = Topic("questions_fca.neighbours", Y=objects)
    above = [x for x in extents(context).answer if set(objects) < set(x)]

    def between(upper: Names) -> Names | None:
        return next((x for x in above if set(x) < set(upper)), None)

    def reason(upper: Names) -> Statement:
        if not context.is_extent(upper):
            return why_extent(context, upper)
        if upper not in above:
            return says("not_above", X=upper)
        middle = between(upper)
        return says("in", X=upper) if middle is None else says("between", X=upper, Z=middle)

    right = [x for x in above if between(x) is None]
    return family_question(says, objects_in(context), right, reason, tempting=above)

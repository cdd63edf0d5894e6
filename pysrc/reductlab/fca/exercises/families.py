"""The extents that the other kinds of reduct keep, and what reducing a context removes."""

from collections.abc import Sequence

from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.fca.exercises.derivation import attributes_in, lacked, objects_in, why_extent
from reductlab.fca.model.base import BaseContext
from reductlab.fca.model.families import largest_inside
from reductlab.teaching.practice.question import Question, family_question, set_question, yes_or_no
from reductlab.teaching.practice.statement import Statement, Topic


def _larger(context: BaseContext, objects: Names) -> Names:
    """The attributes that these objects have, and others too."""
    return tuple(a for a in context.intent(objects) if context.extent([a]) != objects)


def _is_reducible(context: BaseContext, a: str) -> bool:
    own = context.extent([a])
    return context.extent(_larger(context, own)) == own


def _why_reducible(context: BaseContext, a: str) -> Statement:
    own = context.extent([a])
    says = Topic("questions_fca.reducible", a=a, X=own, B=_larger(context, own))
    g = next((g for g in context.extent(_larger(context, own)) if g not in own), None)
    return says("in") if g is None else says("out", g=g)


def is_reducible(context: BaseContext, a: str) -> Question[str]:
    says = Topic("questions_fca.is_reducible", a=a)
    return yes_or_no(says, _is_reducible(context, a), _why_reducible(context, a))


def reducible(context: BaseContext) -> Question[Names]:
    says, attributes = Topic("questions_fca.reducible"), attributes_in(context)
    right = [a for a in attributes.names if _is_reducible(context, a)]
    return set_question(says, attributes, right, lambda a: _why_reducible(context, a))


def irreducibles(context: BaseContext, right: Sequence[Names]) -> Question[Sequence[Names]]:
    says = Topic("questions_fca.irreducibles")
    columns = {context.extent([a]): a for a in reversed(context.attributes.names)}

    def reason(objects: Names) -> Statement:
        if objects in columns:
            return _why_reducible(context, columns[objects])
        return says("no_column", X=objects)

    return family_question(says, objects_in(context), right, reason, tempting=list(columns))


def granules(context: BaseContext, right: Sequence[Names]) -> Question[Sequence[Names]]:
    says = Topic("questions_fca.granules")

    def reason(objects: Names) -> Statement:
        if not context.is_extent(objects):
            return why_extent(context, objects)
        common = context.intent(objects)
        g = next((g for g in objects if context.intent([g]) == common), None)
        facts = {"X": objects, "B": common}
        return says("out", **facts) if g is None else says("in", g=g, **facts)

    return family_question(says, objects_in(context), right, reason)


def largest(context: BaseContext, target: Names) -> Question[Sequence[Names]]:
    """The maximal non-empty extents inside a set of objects."""
    says = Topic("questions_fca.largest", Y=target)
    found = finish(largest_inside(context.incidence, context.objects.encode(target)))
    right = list(map(context.objects.decode, found))

    def reason(objects: Names) -> Statement:
        if not objects:
            return says("empty")
        if outsider := next((g for g in objects if g not in target), None):
            return says("outside", X=objects, g=outsider)
        if not context.is_extent(objects):
            return why_extent(context, objects)
        if objects in right:
            return says("in", X=objects, B=context.intent(objects))
        return says("smaller", X=objects, Z=next(x for x in right if set(objects) < set(x)))

    return family_question(says, objects_in(context), right, reason)


def down_arrows(context: BaseContext, g: str) -> Question[Names]:
    """The attributes a with g ↙ a."""
    says, own = Topic("questions_fca.arrows", g=g), context.intent([g])
    richer = tuple(h for h in context.extent(own) if context.intent([h]) != own)

    def reason(a: str) -> Statement:
        if a in own:
            return says("has", a=a)
        h = next((h for h in richer if lacked(context, h, (a,))), None)
        return says("in", a=a, X=richer) if h is None else says("out", a=a, h=h)

    right = set(context.intent(richer)) - set(own)
    return set_question(says, attributes_in(context), right, reason)

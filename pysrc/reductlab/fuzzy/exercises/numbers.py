"""The numbers of the fuzzy model: similarity, inclusion, threshold, membership and ρ."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from reductlab.core.bits import Bits
from reductlab.fuzzy.model.calculations import (
    SIDES,
    Inclusion,
    Membership,
    Separation,
    Similarity,
    Threshold,
)
from reductlab.fuzzy.model.settings import TOLERANCE
from reductlab.fuzzy.model.space import ApproximationSpace
from reductlab.fuzzy.model.steps import SMALL
from reductlab.fuzzy.views.calculations import IMPLICATION_FORMULAS
from reductlab.teaching.notation import attribute_set, one_object
from reductlab.teaching.numbers import number
from reductlab.teaching.practice.question import Question, TooLong, number_question
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich, joined, math

# Enough for sums of rounded values to stay well within the tolerance.
_PLACES = 4


def _fuzzy_set(table: ApproximationSpace, memberships: Iterable[float]) -> Rich:
    """Each object with its membership, unless that is 0."""
    terms = [
        math(one_object(g), "\u00a0↦\u00a0", number(value, _PLACES))
        for g, value in zip(table.objects, memberships, strict=True)
        if value > TOLERANCE
    ]
    return math("{", joined(", ", terms), "}") if terms else math("∅")


def similarity(step: Similarity) -> Question[float]:
    table, parts = step.table, step.parts
    pair = {"g": table.objects[step.row], "h": table.objects[step.other]}
    says = Topic("questions_fuzzy.similarity", B=table.universe.decode(step.subset), **pair)
    widths = {index: table.granulation.scales[index].width for index in parts}
    each = {i: says("part", a=table.conditions[i], value=value) for i, value in parts.items()}
    least = says("least", a=table.conditions[min(parts, key=parts.__getitem__)], value=step.value)
    given = [
        say("questions_fuzzy.similarity.width", name=table.conditions[index], width=float(width))
        for index, width in widths.items()
        if width is not None
    ]
    question = number_question(says, step.value, lambda _: least, [*each.values(), least])
    return replace(question, given=given)


def inclusion(step: Inclusion) -> Question[float]:
    table, terms = step.table, step.terms
    using, target = table.universe.decode(step.subset), table.targets[step.target]
    says = Topic("questions_fuzzy.inclusion", g=table.objects[step.row], B=using, target=target)
    reasons = Topic("questions_fuzzy.inclusion", B=using)
    working = [
        reasons("term", g=table.objects[row], granule=granule, member=member, value=truth)
        for row, granule, member, truth in terms
    ]
    support = tuple(table.objects[term.row] for term in terms)
    mean = reasons("mean", X=support, count=len(terms), total=sum(term.truth for term in terms))
    given = [
        formula("A = {a}", a=_fuzzy_set(table, table.granulation.granule(step.subset, step.row))),
        formula(IMPLICATION_FORMULAS[table.settings.implication]),
    ]
    return replace(number_question(says, step.value, lambda _: mean, [*working, mean]), given=given)


def threshold(step: Threshold) -> Question[float]:
    table = step.table
    memberships = table.target_sets.members[:, step.target]
    inside = tuple(g for g, value in zip(table.objects, memberships, strict=True) if value)
    says = Topic("questions_fuzzy.threshold", target=table.targets[step.target])
    prior = says("prior", X=inside, total=float(memberships.sum()), count=len(table.objects))
    question = number_question(says, step.value, lambda _: prior, [prior])
    graded = [formula("X = {x}", x=_fuzzy_set(table, memberships))]
    return replace(question, given=graded if table.fuzzy_decision else [])


def membership(step: Membership) -> Question[float]:
    """In the lower or the upper approximation."""
    table, reach, admitted = step.table, step.reach, step.admitted
    g, using = table.objects[step.row], table.universe.decode(step.subset)
    beta, target = Threshold(table, step.target).value, table.targets[step.target]
    says = Topic(f"questions_fuzzy.{SIDES[step.side]}", g=g, B=using, target=target, beta=beta)
    reasons = Topic("questions_fuzzy.membership", g=g, B=using)
    degrees = table.evaluator.approximations(step.subset).degrees[:, step.target]
    near = np.flatnonzero(reach > TOLERANCE).tolist()

    def granule(key: str, row: int) -> Statement:
        return reasons(key, h=table.objects[row], degree=degrees[row], value=reach[row])

    best = max((row for row in near if admitted[row]), key=reach.__getitem__, default=None)
    conclusion = reasons("none") if best is None else granule("best", best)

    def witness(given: float) -> Statement:
        refused = (row for row in near if not admitted[row] and abs(reach[row] - given) < 0.01)
        return next((granule("refused", row) for row in refused), conclusion)

    working = [granule("admitted" if admitted[row] else "refused", row) for row in near]
    given = [
        say(
            "questions_fuzzy.membership.given",
            h=one_object(table.objects[row]),
            g=one_object(g),
            degree=degrees[row],
            value=reach[row],
        )
        for row in near
    ]
    return replace(number_question(says, step.value, witness, [*working, conclusion]), given=given)


def separation(step: Separation) -> Question[float]:
    table = step.table
    if len(table.targets) > SMALL:
        raise TooLong
    one, other = (table.evaluator.approximations(each).lower for each in (step.subset, step.second))
    sets = {"B": table.universe.decode(step.subset), "C": table.universe.decode(step.second)}
    says, gaps = Topic("questions_fuzzy.separation", **sets), np.abs(one - other)
    differing = tuple(
        g for g, gap in zip(table.objects, gaps.T, strict=True) if gap.max() > TOLERANCE
    )
    difference, covered = step.sums
    sums = says("sums", X=differing, difference=difference, covered=covered)

    def line(subset: Bits, target: int) -> Rich:
        return formula(
            "L_{b}({target}) = {lower}",
            b=attribute_set(table.universe.decode(subset)),
            target=table.targets[target],
            lower=_fuzzy_set(table, table.evaluator.approximations(subset).lower[target]),
        )

    working = [
        says("target", target=name, difference=round(gap.sum(), 9), covered=larger.sum())
        for name, gap, larger in zip(table.targets, gaps, np.maximum(one, other), strict=True)
    ]
    given = [line(s, t) for t in range(len(table.targets)) for s in (step.subset, step.second)]
    return replace(number_question(says, step.value, lambda _: sums, [*working, sums]), given=given)

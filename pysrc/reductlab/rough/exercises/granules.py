"""Granules, approximations and the positive region, under a relation that is no equivalence."""

from reductlab.core.bits import Bits, lowest, members
from reductlab.core.names import Names
from reductlab.core.search import finish
from reductlab.rough.exercises.regions import objects_in
from reductlab.rough.model.relations import TableRelation
from reductlab.teaching.practice.question import Question, set_question
from reductlab.teaching.practice.statement import Statement, Topic


def _topic(name: str, relation: TableRelation, using: Bits, **facts: object) -> Topic:
    shared = {"B": relation.data.attributes.decode(using), "relation": relation.title()}
    return Topic(f"questions_granules.{name}", rule=relation.rule(), **shared, **facts)


def granule(relation: TableRelation, using: Bits, x: int) -> Question[Names]:
    data, inside = relation.data, relation.granule(x, using)
    says = _topic(f"granule.{relation.family}", relation, using, g=data.table.objects[x])

    def reason(h: str) -> Statement:
        y = data.table.objects.index(h)
        if inside >> y & 1:
            return says("own" if x == y else "in", h=h)
        telling = [a for a in members(using) if not relation.granules(x)[a] >> y & 1]
        if not telling:
            return _topic("ball", relation, using, g=data.table.objects[x])("out", h=h)
        return says("out", h=h, a=data.attributes.names[telling[0]])

    return set_question(says, objects_in(data), data.names(members(inside)), reason)


def positive_region(relation: TableRelation, using: Bits) -> Question[Names]:
    data, inside = relation.data, finish(relation.find_positive(using))
    says = _topic(f"positive.{relation.family}", relation, using)

    def reason(name: str) -> Statement:
        x = data.table.objects.index(name)
        if inside >> x & 1:
            return says("in", g=name, X=data.names(members(relation.granule(x, using))))
        g, h = data.names(relation.conflict(x, using))
        return says("out", g=g, h=h)

    return set_question(says, objects_in(data), data.names(members(inside)), reason)


def lower(relation: TableRelation, using: Bits, objects: Names) -> Question[Names]:
    data = relation.data
    target = data.universe.encode(objects)
    says, cone = _topic("lower", relation, using, X=objects), relation.granule_for(target)

    def reason(g: str) -> Statement:
        found = cone(data.table.objects.index(g), using)
        granule = data.names(members(found))
        if outside := found & ~target:
            return says("out", g=g, Y=granule, h=data.table.objects[lowest(outside)])
        return says("in", g=g, Y=granule)

    right = data.names(members(finish(relation.find_approximations(target, using))[0]))
    return set_question(says, objects_in(data), right, reason)

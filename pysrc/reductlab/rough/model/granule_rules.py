"""Rules under neighbourhoods, dominance or coverings. A condition is one attribute's granule."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from reductlab.core.bits import Bits, from_members, is_subset, members, pick, union
from reductlab.core.search import Progress, Search
from reductlab.rough.model.relations import TableRelation, Target
from reductlab.rough.model.rules import Rule, blank_objects


def granule_rules(relation: TableRelation, using: Bits) -> Search[list[Rule]]:
    """The certain rules and then the possible ones, which cover every object but the blank.

    Each starts from an object that no earlier rule covers, those with the largest granules first.
    A certain rule lets in no object outside its class or union of classes, and a possible rule
    none outside the granules of that set's objects.
    """
    certain: list[Rule] = []
    possible: list[Rule] = []
    covered: dict[tuple[str, bool], Bits] = {}
    blank = from_members(blank_objects(relation.data, members(using)))
    for target in relation.targets():
        cones = relation.granules_for(target.objects)
        seeds, upper = [], target.objects
        for x in members(target.objects & ~blank):
            yield Progress("criterion.progress.objects", x, len(relation.rows))
            granule = reduce(and_, pick(cones(x), using), relation.everyone)
            upper |= granule
            seeds.append((not is_subset(granule, target.objects), -granule.bit_count(), x))
        for done, (doubtful, _, x) in enumerate(sorted(seeds)):
            # Whatever is surely at least excellent needs no rule to be at least good.
            if covered.get((target.sign, doubtful), 0) >> x & 1:
                continue
            yield Progress("rough.progress.rules", done, len(seeds))
            granules = cones(x)
            strangers = relation.everyone ^ (upper if doubtful else target.objects)
            kept = _conditions(granules, members(using), target.objects, strangers)
            rule, supporters = _rule(relation, target, x, kept, granules)
            (possible if doubtful else certain).append(rule)
            key = target.sign, doubtful
            covered[key] = covered.get(key, 0) | supporters
    return certain + possible


def _conditions(
    granules: Sequence[Bits], offered: Sequence[int], own: Bits, strangers: Bits
) -> list[int]:
    """Add the condition that leaves the purest objects until no stranger is left; then prune."""

    def purity(attribute: int) -> tuple[float, int]:
        friends = (own & granules[attribute]).bit_count()
        return friends / (friends + (left & granules[attribute]).bit_count()), friends

    kept, left = [], strangers
    while left:
        kept.append(max((a for a in offered if not is_subset(left, granules[a])), key=purity))
        own, left = own & granules[kept[-1]], left & granules[kept[-1]]
    for attribute in kept[::-1]:
        others = [a for a in kept if a != attribute]
        if not reduce(and_, map(granules.__getitem__, others), strangers):
            kept = others
    return sorted(kept)


def _rule(
    relation: TableRelation, target: Target, x: int, kept: Sequence[int], granules: Sequence[Bits]
) -> tuple[Rule, Bits]:
    """An object with a gap in a condition never supports the rule, but may count against it."""
    names = relation.data.attributes.names
    let_in = reduce(and_, pick(granules, from_members(kept)), relation.everyone)
    supporters = let_in & target.objects & ~union(map(relation.unknown, kept))
    support, against = supporters.bit_count(), (let_in & ~target.objects).bit_count()
    conditions = {names[a]: relation.condition(x, a, target) for a in kept}
    decision, deciding = relation.conclusion(target), target.objects.bit_count()
    return Rule(conditions, decision, support, support + against, deciding), supporters

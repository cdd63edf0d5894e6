"""The marker and its witnesses, against the exact oracle."""

import random
from fractions import Fraction

import pytest

from reductlab import example
from reductlab.fuzzy.exercises import choices, numbers
from reductlab.fuzzy.model import calculations
from reductlab.fuzzy.model.steps import FindReduct, Round
from reductlab.teaching.practice.named import named_question
from reductlab.wording.rich import to_plain
from tests.fuzzy.cases import random_case
from tests.learner import examine
from tests.oracles.fuzzy import crisp_region

EPSILON = Fraction(1, 20)


def near(shown, exact):
    return abs(float(to_plain(shown) if isinstance(shown, list) else shown) - exact) < 6e-4


def row(name):
    return int(name[1:])


@pytest.mark.parametrize("seed", range(16))
def test_numbers(seed):
    rng = random.Random(seed)
    table, o = random_case(seed, size=5, beta=None)
    using = frozenset(rng.sample(o.names, rng.randint(1, len(o.names))))
    subset, x, y = table.subset(using), rng.randrange(5), rng.randrange(5)
    index = rng.randrange(len(o.targets))
    target, granules = o.targets[index], o.granules(using)
    beta, degrees = o.threshold(target), [o.inclusion(each, target) for each in granules]
    support = {f"x{y}" for y in o.objects if granules[x][y]}
    pairs = [
        list(zip(*rows, strict=True))
        for rows in zip(o.lowers(using), o.lowers(o.everything), strict=True)
    ]

    def sums(cells, difference, covered):
        return near(difference, sum(abs(p - q) for p, q in cells)) and near(
            covered, sum(map(max, cells))
        )

    truths = {
        "similarity.part": lambda a, value, **_: near(value, o.relations[a][x][y]),
        "similarity.least": lambda a, value, **_: (
            o.relations[a][x][y] == granules[x][y] and near(value, granules[x][y])
        ),
        "inclusion.term": lambda g, value, **_: near(
            value, o.theta(granules[x][row(g)], target[row(g)])
        ),
        "inclusion.mean": lambda X, count, total, B: (
            (X, count) == (support, len(support)) and near(total, degrees[x] * count)
        ),
        "threshold.prior": lambda total, count, **_: near(total, sum(target)) and count == 5,
        "separation.target": lambda target, difference, covered, **_: sums(
            pairs[table.targets.index(target)], difference, covered
        ),
        "separation.sums": lambda X, difference, covered, **_: (
            {f"x{y}" for each in pairs for y, (p, q) in enumerate(each) if p != q} == X
            and sums([pair for each in pairs for pair in each], difference, covered)
        ),
    }
    for question, right in [
        (numbers.similarity(calculations.Similarity(table, subset, x, y)), granules[x][y]),
        (numbers.inclusion(calculations.Inclusion(table, subset, x, index)), degrees[x]),
        (numbers.threshold(calculations.Threshold(table, index)), beta),
        (
            numbers.separation(calculations.Separation(table, subset, table.universe.all)),
            o.distance(using),
        ),
    ]:
        examine(question, float(right), truths, seed)

    for side, memberships in enumerate(o.approximations(using, target)):
        counts = [each > 1 - beta and (side == 1 or each >= beta) for each in degrees]

        def granule(admitted, most=None, counts=counts):
            return lambda h, degree, value, **_: (
                counts[row(h)] == admitted
                and near(degree, degrees[row(h)])
                and near(value, granules[row(h)][x])
                and (most is None or near(value, most))
            )

        truths = {
            "membership.admitted": granule(True),
            "membership.refused": granule(False),
            "membership.best": granule(True, memberships[x]),
            "membership.none": lambda own=memberships[x], **_: own == 0,
        }
        step = calculations.Membership(table, subset, x, index, side)
        examine(numbers.membership(step), float(memberships[x]), truths, seed)


def examine_round(step, o):
    kind, before = step.move.kind, frozenset(step.before)
    candidates = before if kind == "drop" else o.everything - before
    score = {
        a: o.separation(before ^ {a}, before if kind == "grow" else o.everything)
        for a in candidates
    }
    right = {
        "add": [a for a in score if score[a] == min(score.values())],
        "drop": [a for a in score if score[a] <= EPSILON],
        "grow": [a for a in score if EPSILON < score[a] == max(score.values())],
    }[kind] or [choices.STOP]

    def about(holds):
        return lambda a, value, b=None, **_: near(value, score[a]) and holds(a, b)

    truths = {
        f"{kind}.in": about(lambda a, b: a in right),
        f"{kind}.go_on": about(lambda a, b: a in right),
        f"{kind}.out": about(lambda a, b: b in right and score[a] != score[b]),
        f"{kind}.bound": about(lambda a, b: (score[a] > EPSILON) == (kind == "drop")),
        f"{kind}.stop": about(lambda a, b: right == [choices.STOP]),
    }
    examine(choices.next_move(step), right[0], truths, also_right=right.__contains__)


@pytest.mark.parametrize("seed", range(16))
def test_the_next_attribute_with_every_tie_right_and_the_verdict(seed):
    table, o = random_case(seed, size=5)
    truths = {
        "verdict.in": lambda B, value, epsilon: o.is_reduct(B, EPSILON),
        "verdict.far": lambda B, value, epsilon: (
            near(value, o.distance(B)) and o.distance(B) > EPSILON
        ),
        "verdict.spare": lambda B, a, value, epsilon: o.distance(B - {a}) <= EPSILON,
        "core.in": lambda a, value, epsilon: o.distance(o.everything - {a}) > EPSILON,
        "core.out": lambda a, value, epsilon: o.distance(o.everything - {a}) <= EPSILON,
    }
    examine(choices.core(table, 0.05), o.core(EPSILON), truths, seed)
    for algorithm in ("default", "published"):
        result = table.reduct(algorithm=algorithm, seed=seed)
        for step in FindReduct(table, result).children:
            if isinstance(step, Round) and step.scores:
                examine_round(step, o)
        chosen = result.attributes
        fault = "not-minimal" if o.distance(chosen) <= EPSILON else "not-sufficient"
        right = "reduct" if o.is_reduct(chosen, EPSILON) else fault
        examine(choices.verdict(table, chosen, 0.05), right, truths)


@pytest.mark.parametrize("model", ["pawlak", "ziarko", "bayesian"])
def test_crisp_regions(model):
    table = example("fuzzy-deliveries").table
    rows = dict(
        zip(table.objects, zip(*(c.values for c in table.columns), strict=True), strict=True)
    )

    def share(objects):
        return Fraction(sum(rows[g][2] == "late" for g in objects), len(objects))

    def region_of(g):
        block = [h for h in rows if rows[h][:2] == rows[g][:2]]
        return crisp_region(model, share(block), share(rows), Fraction(3, 4))

    def about(region):
        return lambda X, **facts: (
            {region_of(g) for g in X} == {region} and to_plain(facts["share"]) == str(share(X))
        )

    truths = {f"share.{model}.{each}": about(each) for each in ("positive", "boundary", "negative")}
    for region in ("positive", "boundary", "negative"):
        question = named_question(
            "fuzzy.region", table, {"target": "late", "model": model, "region": region}
        )
        examine(question, {g for g in rows if region_of(g) == region}, truths)

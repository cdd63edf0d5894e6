from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from reductlab.core.search import finish
from reductlab.fuzzy.model import algorithms, evaluator, granules, sparse
from reductlab.fuzzy.model.calculations import Inclusion, Membership, Separation, Similarity
from reductlab.fuzzy.model.crisp import MODELS, crisp_regions
from reductlab.fuzzy.model.criterion import search_runs
from reductlab.fuzzy.model.table import FuzzyTable
from tests.fuzzy.cases import close, random_case
from tests.oracles.fuzzy import crisp_region


@pytest.fixture(params=["whole", "in pieces"])
def tiling(request, monkeypatch):
    """Small tables also take the route of large ones: many tiles, split families, long keys."""
    if request.param == "in pieces":
        for name, value in {"_FEWEST_ROWS": 2, "_MOST_ROWS": 2, "_ROOM": 4}.items():
            monkeypatch.setattr(granules, name, value)
        monkeypatch.setattr(evaluator, "_HELD", 40)
        monkeypatch.setattr(sparse, "_STACKED_WORDS", 0)
        monkeypatch.setattr(algorithms, "_HELD", 20)
        monkeypatch.setattr(algorithms, "_LARGE", 0)
        monkeypatch.setattr(algorithms, "_LATEST", 2)
    return 0 if request.param == "whole" else 1000


def test_every_quantity(tiling):
    for seed in range(tiling, tiling + 50):
        table, oracle = random_case(seed)
        random = Random(seed)
        using = [name for name in table.conditions if random.random() < 0.6]
        subset, bits, exact = (
            frozenset(using),
            table.subset(using),
            oracle.granules(frozenset(using)),
        )
        assert len(table.targets) == len(oracle.targets)
        assert close(table.similarity(using).ravel(), [value for row in exact for value in row])
        assert close(table.thresholds.values(), map(oracle.threshold, oracle.targets))
        row, other = random.choice(oracle.objects), random.choice(oracle.objects)
        assert close([Similarity(table, bits, row, other).value], [exact[row][other]])
        for index, (name, target) in enumerate(zip(table.targets, oracle.targets, strict=True)):
            lower, upper = oracle.approximations(subset, target)
            degrees = [oracle.inclusion(granule, target) for granule in exact]
            assert close((table.inclusion(x, name, using) for x in table.objects), degrees)
            assert close([Inclusion(table, bits, row, index).value], [degrees[row]])
            regions = table.regions(name, using)
            assert close(regions.positive.values(), lower), seed
            assert close(table.upper(name, using).values(), upper), seed
            assert close(regions.negative.values(), (1 - h for h in upper))
            assert close(regions.boundary.values(), map(min, upper, (1 - low for low in lower)))
            for side, expected in enumerate((lower, upper)):
                step = Membership(table, bits, row, index, side)
                assert close([step.reach[step.admitted].max(initial=0)], [expected[row]])
        expected = [oracle.separation(subset - {a}, subset | {a}) for a in table.conditions]
        assert close((table.significance(a, using) for a in table.conditions), expected)
        assert close(table.significance(using=using).values(), expected)
        assert close([Separation(table, bits, table.universe.all).value], [oracle.distance(subset)])
        whole = oracle.support(oracle.everything)
        quality = pytest.approx(float(oracle.support(subset) / whole)) if whole else None
        assert table.quality(using) == quality


def test_reducts_core_and_both_algorithms(tiling):
    for seed in range(tiling + 100, tiling + 160):
        table, oracle = random_case(seed)
        exact = Fraction(Random(seed).choice([0, 5, 5, 10, 20, 25, 50]), 100)
        epsilon, found = float(exact), table.reduct(float(exact))
        assert found.attributes == oracle.default(exact), seed
        assert found.is_reduct and oracle.is_reduct(found.attributes, exact)
        assert found.core == oracle.core(exact)
        assert table.reducts(epsilon).reducts == oracle.reducts(exact), seed
        endings = table.runs(epsilon, count=60).endings
        assert {ending.attributes for ending in endings} <= oracle.published_endings(exact), seed
        for ending in endings:
            assert ending.is_reduct == oracle.is_reduct(ending.attributes, exact)
            assert close([ending.distance], [oracle.distance(ending.attributes)])
            check = table.check(ending.attributes, epsilon)
            assert (check.verdict == "reduct") == ending.is_reduct
            if check.spare:
                assert oracle.distance(set(ending.attributes) - {check.spare}) <= exact


def test_starts_and_ties_are_drawn_at_random():
    table = FuzzyTable({"a": list("pppp"), "b": list("ppqq"), "c": list("ppqq"), "d": list("uuvv")})
    endings = {ending.attributes for ending in table.runs(count=100).endings}
    assert endings == {("b",), ("c",), ("a", "b"), ("a", "c")}


def test_runs_together_end_where_single_runs_do():
    epsilons = [0.0, 0.1, 0.3]
    for seed in range(12):
        table, _ = random_case(seed, size=9)
        for epsilon, runs in zip(epsilons, finish(search_runs(table, epsilons, 5, 3)), strict=True):
            alone = (table.reduct(epsilon, algorithm="published", seed=s) for s in range(3, 8))
            assert Counter(each.attributes for each in alone) == {
                ending.attributes: ending.runs for ending in runs.endings
            }


def test_runs_that_meet_share_their_work():
    random = Random(0)
    columns = {f"a{index}": [random.randint(0, 9) for _ in range(20)] for index in range(7)}
    table = FuzzyTable({**columns, "d": [random.choice("uv") for _ in range(20)]})
    runs = finish(algorithms.published_runs(table.evaluator, 0.01, range(500)))
    rounds = {move.before: move.scores for run in runs for move in run.moves[1:]}
    candidates = {subset | 1 << each for subset in rounds for each in rounds[subset]}
    assert 40 < len(candidates) < table.evaluator.evaluations < len(candidates) + len(rounds)


def test_crisp_regions():
    for seed in range(40):
        random = Random(seed)
        size, beta = random.randint(1, 25), random.choice(["0.51", "0.6", "0.7", "0.8", "1"])
        values, classes = random.choices("pqrs?", k=size), random.choices("uv", k=size)
        found = crisp_regions({"a": values, "d": classes}, beta=float(beta))
        inside = [each == classes[0] for each in classes]
        for name in MODELS:
            regions = found.regions(name)._asdict()
            for row, value in enumerate(values):
                block = [inside[other] for other in range(size) if values[other] == value]
                share, prior = Fraction(sum(block), len(block)), Fraction(sum(inside), size)
                assert str(row + 1) in regions[crisp_region(name, share, prior, Fraction(beta))]
            assert sum(map(len, regions.values())) == size

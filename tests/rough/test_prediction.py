"""Cuts by the decision, LEM2, votes and three-way decisions against their definitions."""

from fractions import Fraction
from random import Random

import pytest

from reductlab import DecisionTable, InputError, example
from reductlab.core import bits, limits
from reductlab.rough.model import block_rules, lem2, reduction
from reductlab.rough.model.intervals import Interval, IntervalIndex
from tests.data import DATA
from tests.oracles import prediction as oracle
from tests.rough.samples import numbers


def random_table(seed, rows=14, values=3, gaps=0.0):
    """The decision follows the first column, with some noise."""
    random = Random(seed)
    width, table = random.randint(1, 4), []
    for _ in range(random.randint(2, rows)):
        row = [random.randrange(values) for _ in range(width)]
        decision = 3 * row[0] // values if random.random() < 0.8 else random.randrange(3)
        table.append(([None if random.random() < gaps else v for v in row], str(decision)))
    return table


def columns_of(rows):
    columns = enumerate(zip(*rows, strict=True))
    return {str(a): ["?" if v is None else v for v in column] for a, column in columns}


def model_of(table, **options):
    columns = {"U": range(len(table)), **columns_of([row for row, _ in table])}
    return DecisionTable({**columns, "d": [d for _, d in table]}, "d", **options)


def conditions_of(rule):
    return {int(a): value for a, value in rule.conditions.items()}


def as_voter(rule):
    return conditions_of(rule), rule.decision["d"], Fraction(rule.support**2, rule.matching)


def points_of(model):
    return {int(a): list(map(Fraction, points)) for a, points in model.cuts.items()}


def test_mdl_cuts():
    counts = set()
    for seed in range(40):
        table = random_table(seed, rows=60, values=12, gaps=seed % 2 / 10)
        for a, points in points_of(model_of(table, cut="mdl")).items():
            assert points == oracle.mdl_cuts([(row[a], d) for row, d in table])
            counts.add(len(points))
    assert counts >= {0, 1, 2}


def test_discernibility_cuts():
    for seed in range(60):
        table = random_table(seed, values=(3, 9)[seed % 2])
        found = points_of(model_of(table, cut="discernibility"))
        assert found == oracle.discernibility_cuts(table, list(found))


def test_cuts_follow_a_decision_that_is_cut_too():
    columns = {"age": range(40), "pay": [100 * n for n in range(40)]}
    assert DecisionTable(columns, names="none", cut="mdl; pay=at:1000").cuts["age"] == ("9.5",)
    with pytest.raises(InputError, match="is the decision"):
        DecisionTable(columns, names="none", cut="pay=mdl")
    with pytest.raises(InputError, match="no column is the decision"):
        DecisionTable(columns, names="none", cut="mdl", guess=False)


@pytest.mark.parametrize("method", ["lem2", "blocks"])
@pytest.mark.parametrize("relation", ["tolerance", "equivalence"])
def test_rules_cover_the_approximations_and_have_nothing_to_spare(method, relation):
    perhaps = relation == "tolerance"
    for seed in range(50):
        table = random_table(seed, gaps=seed % 3 / 8)
        model = model_of(table, relation=relation)
        rules = model.rules(model.conditions, method)
        for decision in {d for _, d in table}:
            members = {x for x, (_, d) in enumerate(table) if d == decision}
            lower, upper = oracle.approximations(table, decision, perhaps)
            rest = oracle.informative(table, decision) - lower
            for certain, goal, allowed in ((True, lower, members), (False, rest, upper)):
                own = [r for r in rules if (r.decision["d"], r.certain) == (decision, certain)]
                covers = [oracle.matching(table, conditions_of(rule)) for rule in own]
                assert goal <= set().union(*covers)
                for rule, cover in zip(own, covers, strict=True):
                    conditions = conditions_of(rule)
                    let_in = oracle.matching(table, conditions, perhaps)
                    assert let_in <= allowed and "?" not in conditions.values()
                    assert rule.support == len(cover & members)
                    assert rule.matching == rule.support + len(let_in - members)
                    for a in conditions:
                        fewer = {b: value for b, value in conditions.items() if b != a}
                        assert not oracle.matching(table, fewer, perhaps) <= allowed
                    if method == "lem2":
                        assert not goal <= set().union(*(c for c in covers if c is not cover))


@pytest.mark.parametrize("options", [{"method": "lem2"}, {"method": "blocks"}, {}])
def test_an_object_with_nothing_but_gaps_gives_no_rule(options):
    table = [([0, 0], "no"), ([0, 1], "no"), ([1, 0], "yes"), ([1, 1], "yes"), ([None] * 2, "yes")]
    rules = model_of(table, relation=None if options else "covering").rules(**options)
    found = {(*rule.conditions, rule.decision["d"], rule.confidence) for rule in rules}
    assert found == {("0", "yes", 1), ("0", "no", Fraction(2, 3))}


def test_block_rules_are_those_of_their_definition():
    for seed in range(30):
        table = random_table(seed, rows=40, gaps=seed % 2 / 20)
        model = model_of(table)
        rules = [
            (conditions_of(r), r.decision["d"]) for r in model.rules(model.conditions, "blocks")
        ]
        expected = oracle.block_rules(table)
        assert len(rules) == len(expected) and all(rule in expected for rule in rules)


def test_rules_of_a_long_table_keep_the_telling_columns(monkeypatch):
    """The first column decides, but for a little noise. The nine others tell all rows apart."""
    monkeypatch.setattr(limits, "LEM2_OBJECTS", 100)
    monkeypatch.setattr(reduction, "_CLAUSE_EFFORT", 0)
    random = Random(0)
    rows = [random.choices(range(4), k=10) for _ in range(400)]
    table = [(row, str(row[0] ^ (random.random() < 0.02))) for row in rows]
    assert model_of(table).cross_validate(2).accuracy > 0.9


def test_shards_give_the_same_rules(monkeypatch):
    for seed in range(25):
        model = model_of(random_table(seed, rows=60, gaps=seed % 2 / 50))
        whole = model.rules(model.conditions, "blocks")
        with monkeypatch.context() as patch:
            patch.setattr(block_rules, "SHARD_OBJECTS", (2, 4)[seed % 3 == 0])
            assert model.rules(model.conditions, "blocks") == whole


@pytest.mark.parametrize("method", ["lem2", "blocks"])
def test_votes(method):
    matches = set()
    for seed in range(40):
        values, random = (3, 30)[seed % 2], Random(seed)
        table = random_table(seed, rows=25, values=values, gaps=seed % 3 / 10)
        model, decisions = model_of(table), [d for _, d in table]
        learnt = model.rules(method=method)
        rules = list(map(as_voter, learnt))
        for (conditions, decision, _), rule in zip(rules, learnt, strict=True):
            matched = [decisions[x] for x in oracle.matching(table, conditions)]
            assert matched.count(decision) == rule.support
        offered = [None, *range(-1, values + 1)]
        new = [random.choices(offered, k=len(table[0][0])) for _ in range(10)]
        for row, found in zip(new, model.predict(columns_of(new), method=method), strict=True):
            voters = list(map(as_voter, found.voters))
            assert (found.decision, found.match, voters) == oracle.vote(rules, row, decisions)
            matches.add(found.match)
    assert matches == {"full", "partial", "none"}


def test_the_intervals_that_hold_a_number():
    random = Random(0)
    ends = [(random.choice([None, *"123"]), random.choice([None, *"345"])) for _ in range(40)]
    intervals = [Interval.between(*each, closed=random.random() < 0.5) for each in ends]
    index = IntervalIndex([*intervals, None])
    for text in (str(n / 2) for n in range(13)):
        assert bits.members(index.holding(text)) == [
            k for k, i in enumerate(intervals) if i.holds(text)
        ]
    assert not index.holding("?")


def test_a_fold_is_classified_as_by_a_table_that_never_had_it():
    for seed in range(8):
        table = random_table(seed, rows=40, values=30, gaps=seed % 2 / 10)
        found = model_of(table).cross_validate(3)
        for fold in set(found.folds):
            rest = [each for each, f in zip(table, found.folds, strict=True) if f != fold]
            held = [x for x, f in enumerate(found.folds) if f == fold]
            alone = model_of(rest).predict(columns_of([table[x][0] for x in held]))
            assert [p.voters for p in alone] == [found.predictions[x].voters for x in held]
        right = sum(p.decision == d for p, (_, d) in zip(found.predictions, table, strict=True))
        assert found.accuracy == Fraction(right, len(table))
        assert sum(n for (actual, given), n in found.confusion.items() if actual == given) == right


def test_columns_that_matter_only_together_are_still_cut():
    table = [([x, y], str((x < 6) == (y < 6))) for x in range(12) for y in range(12)]
    assert not any(model_of(table, cut="mdl").cuts.values())
    assert model_of(table).cross_validate(2).accuracy > 0.9


def test_a_broad_possible_rule_does_not_outvote_a_better_one():
    """One warm tray failed, so “any tray → no” is a possible rule, supported by the cold ones."""
    found = DecisionTable(example("seed-trays").table).cross_validate()
    assert [each.object for each in found.predictions if each.decision != each.actual] == ["8"]


def test_lem2_grows_the_rules_of_its_definition(monkeypatch):
    monkeypatch.setattr(lem2, "_RULES_PER_PACKING", 1)
    for seed in range(40):
        table = random_table(seed, rows=30, gaps=seed % 2 / 10)
        rules = model_of(table).rules(method="lem2")
        for decision in {d for _, d in table}:
            own = [conditions_of(r) for r in rules if r.certain and r.decision["d"] == decision]
            assert own == oracle.certain_lem2_rules(table, decision)


def test_past_its_limit_lem2_is_refused_and_no_longer_the_default(monkeypatch):
    monkeypatch.setattr(limits, "LEM2_OBJECTS", 5)
    beach = DecisionTable(example("beach").table)
    assert beach.rules() == beach.rules(method="blocks")
    with pytest.raises(InputError, match="at most 5 objects"):
        beach.rules(method="lem2")


@pytest.mark.skipif(not DATA.is_dir(), reason="REDUCTLAB_DATA is not a folder")
def test_iris_gives_a_handful_of_rules_that_classify():
    iris = DecisionTable(DATA / "tables" / "iris.arff")
    rules = iris.rules()
    assert len(rules) < 10 and max(len(rule.conditions) for rule in rules) <= 3
    assert iris.cross_validate().accuracy > 0.9


def test_three_way_decisions_have_the_least_expected_loss():
    deferring = set()
    for seed in range(150):
        table, random = random_table(seed, rows=20, values=2), Random(seed)
        losses = []
        for _ in range(2):
            right = random.randint(-1, 1)
            defer = right + random.randint(0, 3)
            losses += [right, defer, defer + random.randint(1, 5)]
        found, target = model_of(table).three_way(table[-1][1], losses), table[-1][1]
        actions = {x: a for a in ("accept", "defer", "reject") for x in numbers(getattr(found, a))}
        expected = [oracle.expected_losses(table, x, target, losses) for x in range(len(table))]
        assert [each[actions[x]] for x, each in enumerate(expected)] == [
            min(each.values()) for each in expected
        ]
        assert found.loss == sum(min(each.values()) for each in expected)
        deferring.add((found.alpha > found.beta, bool(found.defer)))
    assert deferring == {(True, True), (True, False), (False, False)}

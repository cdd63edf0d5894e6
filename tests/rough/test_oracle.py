"""The model against brute force, on consistent and inconsistent random tables."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from reductlab.core.bits import from_members, members
from reductlab.core.search import finish
from reductlab.core.shortest import shortest_hitting_set
from reductlab.rough import METHODS
from reductlab.rough.model import clauses, guessing, separation, sieve
from reductlab.rough.model.labels import KINDS
from reductlab.rough.model.matrix import stored_cells
from reductlab.rough.model.methods import Cores
from tests.oracles import rough as oracle
from tests.rough.samples import numbers, random_rows, table_of

SAMPLES = [(rows, table_of(rows)) for rows in map(random_rows, range(120))]


def test_the_samples_are_of_both_sorts():
    assert 20 < sum(table.is_consistent for _, table in SAMPLES) < 100


@pytest.mark.parametrize("keep", KINDS)
def test_reducts_and_verdicts_of_every_kind(keep):
    for rows, table in SAMPLES[KINDS.index(keep) :: 2][:40]:
        sufficient = oracle.sufficient_sets(rows, keep, Fraction(3, 5))
        reducts = oracle.minimal(sufficient)
        found = table.reducts(keep, 0.6)
        assert [tuple(numbers(each)) for each in found] == reducts
        assert numbers(found.core) == oracle.intersection(reducts)
        assert set(numbers(found.unnecessary)) == set(oracle.everything(rows)).difference(*reducts)
        assert table.shortest_reduct(keep, 0.6) == found[0]
        assert table.greedy_reduct(keep, 0.6) in found
        for chosen in oracle.subsets(len(table.conditions)):
            check = table.check(map(str, chosen), keep, 0.6)
            if chosen in reducts:
                assert check.verdict == "reduct"
            elif chosen in sufficient:
                assert tuple(a for a in chosen if a != int(check.spare)) in sufficient
            else:
                x, y = numbers(check.pair)
                assert oracle.cell(rows, x, y)
                assert oracle.cell(rows, x, y).isdisjoint(chosen)
                if keep == "positive-region":
                    assert rows[x][1] != rows[y][1]


def test_every_method_with_its_cells_and_witnesses():
    wrong = set()
    for rows, table in SAMPLES:
        true = oracle.intersection(oracle.minimal(oracle.sufficient_sets(rows)))
        inside = oracle.positive_region(rows, oracle.everything(rows))
        assert numbers(table.core()) == true
        stops_early = finish(Cores(table.coded).graded_stops_early())
        for method in METHODS[1:]:
            found, (core, cells) = table.core_by(method), oracle.method(rows, method)
            assert (numbers(found.core), numbers(found.true_core)) == (core, true)
            assert stored_cells(table.coded, method, stops_early) == cells
            assert found.applicable == (method != "zhang" or len(inside) < len(rows))
            assert found.is_right == (found.applicable and core == true)
            for attribute, added, pair in found.mistakes:
                x, y = numbers(pair)
                assert oracle.cell(rows, x, y) == {int(attribute)}
                assert rows[x][1] != rows[y][1]
                assert (x in inside, y in inside) == (not added, not added)
                wrong.add(method)
    assert wrong == {"skowron", "hu", "zhang", "graded"}


def test_regions_and_significance():
    for rows, table in SAMPLES:
        everything, objects = oracle.everything(rows), range(len(rows))
        using = everything[::2]
        names = list(map(str, using))
        assert numbers(table.positive_region(names)) == oracle.positive_region(rows, using)
        target = set(objects[::2])
        found = table.approximate(map(str, target), names)
        blocks = [set(oracle.block(rows, x, using)) for x in objects]
        assert numbers(found.lower) == [x for x in objects if blocks[x] <= target]
        assert numbers(found.upper) == [x for x in objects if blocks[x] & target]
        assert set(found.boundary) == set(found.upper) - set(found.lower)
        assert set(found.negative) == set(table.objects) - set(found.upper)
        whole = len(oracle.positive_region(rows, everything))
        for a in everything:
            rest = len(oracle.positive_region(rows, [b for b in everything if b != a]))
            assert table.significance()[str(a)] == Fraction(whole - rest, len(rows))


def test_rules():
    for rows, table in SAMPLES:
        for using in (None, table.conditions):
            rules = table.rules(using)
            found = {
                (
                    tuple((int(a), int(value)) for a, value in rule.conditions.items()),
                    int(rule.decision["d"]),
                ): (rule.certain, rule.support, rule.confidence, rule.coverage)
                for rule in rules
            }
            assert len(found) == len(rules)
            assert found == oracle.rules(rows, numbers(using or table.reducts()[0]))


@pytest.mark.parametrize("rows_per_guess", [None, 1, 100_000])
@pytest.mark.parametrize("values", [2, 3, 70, 400])
def test_every_route_to_the_clauses(values, rows_per_guess, monkeypatch):
    """Striking out alone, guessing alone, and guessing that gives up; with many-valued columns."""
    if rows_per_guess:
        monkeypatch.setattr(clauses, "LONG_TABLE", 0)
        monkeypatch.setattr(guessing, "_ROWS_PER_GUESS", rows_per_guess)
    random = Random(values)
    distinct = {
        (random.randrange(values), random.randrange(values), *random.choices(range(4), k=7))
        for _ in range(170)
    }
    assert_clauses([(row, random.randrange(3)) for row in sorted(distinct)])


@pytest.mark.parametrize("cores", [0, 1])
def test_rows_that_agree_on_too_little_are_not_compared(cores, monkeypatch):
    counted, count = set(), sieve._in_more_than
    monkeypatch.setattr(sieve, "_in_more_than", lambda n, sets: counted.add(n) or count(n, sets))
    random = Random(cores)
    rows = [((x % 2, *random.choices(range(7), k=8)), x) for x in range(240)]
    assert_clauses(rows + [((1, *row[1:]), -1) for row, _ in rows[:cores]])
    assert max(counted) >= 2


def assert_clauses(rows):
    cells = {
        frozenset(a for a in range(9) if x[a] != y[a])
        for (x, d), (y, e) in combinations(rows, 2)
        if d != e
    }
    expected = {cell for cell in cells if not any(other < cell for other in cells)}
    found = finish(table_of(rows).criterion().find_clauses())
    assert {frozenset(members(clause)) for clause in found} == expected


def test_shortest_hitting_sets_with_and_without_a_limit_on_the_effort():
    for seed in range(150):
        random = Random(seed)
        sets = [set(random.sample(range(8), random.randint(1, 4))) for _ in range(seed % 15)]
        hitting = [s for s in oracle.subsets(8) if all(clause.intersection(s) for clause in sets)]
        given = list(map(from_members, sets))
        assert finish(shortest_hitting_set(given)) == (from_members(hitting[0]), True)
        hurried, proved = finish(shortest_hitting_set(given, effort=seed % 20))
        greedy = members(hurried)
        assert not proved or len(greedy) == len(hitting[0])
        assert tuple(greedy) in hitting
        assert not any(tuple(a for a in greedy if a != spare) in hitting for spare in greedy)


def test_the_core_of_a_dense_table_by_probing(monkeypatch):
    """Probes settle the attributes that often matter; splitting must find the rare one."""
    monkeypatch.setattr(separation, "LONG_TABLE", 0)
    cube = Random(0).sample(list(product(range(3), repeat=5)), 243)
    rare = cube[-1]
    table = table_of([(row, (row[1] + row[4]) % 2 + 2 * (row[:2] == rare[:2])) for row in cube])
    assert table.core() == ("0", "1", "4")
    for attribute, pair in finish(Cores(table.coded).proofs("hu")).items():
        assert table.coded.differences(*numbers(pair)) == (attribute,)
        assert not table.coded.is_pure(numbers(pair))

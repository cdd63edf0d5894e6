"""The searches that do without all the clauses, forced onto tables small enough for the oracles."""

import json
import random

import pytest

from reductlab import DecisionTable
from reductlab.bridge import Job
from reductlab.core import costly, limits
from reductlab.core.search import finish
from tests.rough.samples import table_of

WIDTH = 10


@pytest.fixture(autouse=True)
def no_effort_to_spare(monkeypatch):
    for name in ("_NARROW", "_EFFORT_PER_OBJECT", "_EFFORT_PER_REDUCT"):
        monkeypatch.setattr(costly, name, 0)
    monkeypatch.setattr(costly, "_FIRST_EFFORT", -1)


def rows_of(seed, gaps):
    rng = random.Random(seed)
    values = ["x", "y", "z"] * 4 + ["?"] * gaps
    rows = [(*rng.choices(values, k=WIDTH), rng.choice("pq")) for _ in range(12)]
    return [x for x in rows if all(cell(x, y) for y in rows if y is not x)]  # none in conflict


def cell(x, y):
    """A gap is like any value, so it tells nothing apart."""
    return sum(1 << a for a in range(WIDTH) if x[a] != y[a] and "?" not in (x[a], y[a]))


def every_reduct(rows):
    """As index tuples, shortest first."""
    cells = [cell(x, y) for x in rows for y in rows if x[-1] != y[-1]]
    enough = {s for s in range(1 << WIDTH) if all(s & each for each in cells)}
    listed = [tuple(a for a in range(WIDTH) if s >> a & 1) for s in enough]
    minimal = [r for r in listed if not any(sum(1 << b for b in r if b != a) in enough for a in r)]
    return sorted(minimal, key=lambda reduct: (len(reduct), reduct))


def case(seed, gaps):
    rows = rows_of(seed, gaps)
    table = table_of([(row[:-1], row[-1]) for row in rows])
    return table, [tuple(table.conditions[a] for a in each) for each in every_reduct(rows)]


@pytest.mark.parametrize("gaps", [0, 1])
def test_the_first_reducts_are_reducts_and_the_kinds_claim_nothing_false(gaps):
    found_in_a_part = 0
    for seed in range(12):
        table, expected = case(seed, gaps)
        found = table.reducts(limit=2)
        assert len(found) == 2 and set(found) <= set(expected) and not found.complete
        assert set(found.core) == set.intersection(*map(set, expected))
        assert set(found.of_kind("relatively-necessary")) <= set().union(*expected)
        assert not set(found.unnecessary) & set().union(*expected)
        if found.among:
            found_in_a_part += 1
            assert found.of_kind("undecided")
            assert "Search a part" in str(table.criterion().steps_to(found))
        everything = case(seed, gaps)[0].reducts(limit=len(expected))
        assert everything.complete and everything == expected
    assert found_in_a_part >= 4


def every_approximate_reduct(rows, share):
    """As index tuples, shortest first."""
    cells = [[cell(x, y) for y in rows if x[-1] != y[-1]] for x in rows]
    sure = [sum(all(s & each for each in own) for own in cells) for s in range(1 << WIDTH)]
    enough = {s for s, count in enumerate(sure) if count >= share * sure[-1]}
    listed = {s: tuple(a for a in range(WIDTH) if s >> a & 1) for s in enough}
    minimal = [r for s, r in listed.items() if not any(s ^ 1 << a in enough for a in r)]
    return sorted(minimal, key=lambda reduct: (len(reduct), reduct))


@pytest.mark.parametrize("seed", range(4))
def test_approximate_reducts_are_found_without_all_the_clauses(seed, monkeypatch):
    rows = rows_of(seed, gaps=seed % 2)
    table = table_of([(row[:-1], row[-1]) for row in rows])
    expected = [tuple(table.conditions[a] for a in r) for r in every_approximate_reduct(rows, 0.75)]
    found = table.reducts(epsilon=0.25, limit=2)
    assert found.among and len(found) == 2 and set(found) <= set(expected)
    assert table.reducts(epsilon=0.25, limit=len(expected)) == expected
    assert "monotone test" in str(table.steps(epsilon=0.25))
    monkeypatch.setattr(limits, "REDUCTS", 1)
    assert len(table.reducts(epsilon=0.25, limit=len(expected) - 1)) == len(expected) - 1
    criterion = table.criterion(epsilon=0.25)
    assert finish(criterion.find_shortest()) == expected[0] and not criterion.has_clauses
    monkeypatch.setattr(limits, "CLAUSES_OF_A_TEST", 1)
    found = table.reducts(epsilon=0.25, limit=1000)
    assert found and set(found) <= set(expected) and not found.complete


@pytest.mark.parametrize("gaps", [0, 1])
def test_the_bounds_hold_on_the_way_to_the_first_shortest_reduct(gaps):
    for seed in range(12):
        table, expected = case(seed, gaps)
        criterion = table.criterion()
        shown = [each for each in criterion.find_shortest_or_stop() if each.so_far]
        assert shown and not criterion.has_clauses
        assert all(each.done <= len(expected[0]) <= each.total for each in shown)
        assert finish(criterion.find_shortest_or_stop()) == (expected[0], len(expected[0]), False)


@pytest.mark.parametrize("find", ["all", "shortest"])
def test_a_stopped_search_keeps_its_reducts_until_it_is_run_again(find):
    table, expected = case(3, 0)
    question = {"table": table.table.to_document(), "task": "rough-reducts"}
    request = json.dumps({"op": "tasks.report", **question, "options": {"find": find}})

    def report(stop):
        job = Job(request)
        while "result" not in (reply := json.loads(job.advance(0))):
            if stop and reply["progress"]["found"]:
                job.stop()
        (buttons,) = [p for p in reply["result"]["pieces"] if p["kind"] == "ReductButtons"]
        return reply["result"].get("stopped"), [tuple(b["attributes"]) for b in buttons["items"]]

    stopped, kept = report(stop=True)
    assert stopped and kept and set(kept) < set(expected)
    assert report(stop=False) == (True, kept)
    Job('{"op": "tasks.forget_stopped"}').advance(0)
    assert report(stop=False) == (None, expected[: 30 if find == "all" else 1])


def test_a_limit_above_the_default_lists_all_approximate_reducts(monkeypatch):
    rng = random.Random(1)
    rows = [[f"x{n}", *(rng.randrange(4) for _ in range(11)), rng.randrange(3)] for n in range(25)]
    rows.insert(0, ["U", *"abcefghijkl", "d"])
    expected = DecisionTable(rows).reducts(epsilon=0.1, limit=None).reducts
    monkeypatch.setattr(costly, "_EFFORT_PER_REDUCT", 60)
    monkeypatch.setattr(costly, "_FIRST_REDUCTS", 3)
    monkeypatch.setattr(limits, "REDUCTS", len(expected) // 3)
    found = DecisionTable(rows).reducts(epsilon=0.1, limit=10**6)
    assert (found.reducts, found.complete) == (expected, True)


def test_tests_that_run_in_turns_leave_no_object_of_a_ball_out():
    rows = [
        ["U", *"abcefg", "d"],
        ["x", 1, 0, 1, 1, 0, 1, 1],
        ["y", 0, 2, 2, 1, 1, 1, 2],
        ["z", 0, 1, 2, 0, 2, 1, 0],
    ]
    assert DecisionTable(rows, delta=0.6, metric="euclidean").shortest_reduct() == ("a", "e")

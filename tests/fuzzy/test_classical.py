"""Dubois and Prade's model, against its definition in exact fractions."""

import pickle
import tracemalloc
from fractions import Fraction
from random import Random

import pytest

from reductlab import DuboisPradeTable, example
from reductlab.core.search import finish
from reductlab.fuzzy.model import positive
from reductlab.fuzzy.views.options import classical_table
from reductlab.teaching.practice.named import named_question
from tests.command import reductlab
from tests.fuzzy.cases import close, random_case
from tests.oracles import criteria
from tests.oracles import heuristics as oracle


@pytest.mark.parametrize(("size", "kept_pairs"), [(None, 1000), (10, 10)])
def test_memberships_reducts_and_quickreduct(size, kept_pairs, monkeypatch):
    monkeypatch.setattr(positive, "_KEPT_PAIRS", kept_pairs)
    monkeypatch.setattr(positive, "_CELLS", 30)
    monkeypatch.setattr(positive, "_AT_ONCE", 1)
    for seed in range(6 if size else 16):
        paper, exact = random_case(seed, size)
        names, settings = paper.conditions, paper.settings
        table = DuboisPradeTable(paper.table, radius=settings.radius, scale=settings.scale)
        subsets = list(map(frozenset, criteria.subsets(names)))
        regions = {
            s: oracle.fuzzy_positive(exact.granules(s), exact.same_decision) for s in subsets
        }
        sums = {s: sum(regions[s]) for s in subsets}
        for epsilon in ("0", "0.2"):
            enough = {s for s in subsets if sums[s] >= (1 - Fraction(epsilon)) * max(sums.values())}
            reducts = criteria.reducts(names, enough.__contains__)
            found = table.reduct(epsilon)
            right = oracle.grow_and_prune(names, lambda s, sums=sums: -sums[s], enough.__contains__)
            assert (found.added, found.attributes) == right
            listed = table.reducts(epsilon)
            assert (listed.reducts, listed.core) == (reducts, table.core(epsilon))
            assert table.reduct_by("johnson", epsilon).attributes in reducts
            for chosen in criteria.subsets(names):
                check = table.check(chosen, epsilon)
                assert check.verdict == criteria.verdict(chosen, enough.__contains__, reducts)
                if check.pair:
                    x, y = map(table.objects.index, check.pair)
                    unlike = 1 - exact.granules(frozenset(chosen))[x][y]
                    assert max(unlike, exact.same_decision[x][y]) < regions[frozenset(names)][x]
        assert all(close(table.positive_region(s).values(), regions[s]) for s in subsets)


def test_scores_by_class_are_those_by_pairs(monkeypatch):
    rng = Random(0)
    columns = {name: [rng.randrange(30) for _ in range(60)] for name in "abcde"}
    columns["class"], runs = rng.choices("pqr", k=60), []
    for kept_pairs in (0, 10_000):
        monkeypatch.setattr(positive, "_KEPT_PAIRS", kept_pairs)
        search = DuboisPradeTable(columns).criterion().find_by("quickreduct")
        parts = {each.part.stage for each in search if each.part}
        assert ("fuzzy.progress.classes" in parts) == (not kept_pairs)
        additions = DuboisPradeTable(columns).reduct().growth.additions
        runs.append([score for each in additions for score in each.scores.values()])
    assert close(*runs)


def test_no_matrix_of_all_pairs_is_held():
    rng, size = Random(0), 3000
    columns = {name: [round(rng.random(), 3) for _ in range(size)] for name in "abc"}
    table = DuboisPradeTable({**columns, "d": [rng.choice("pq") for _ in range(size)]})
    tracemalloc.start()
    table.reduct()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * size**2  # a matrix of floats takes 8 bytes a pair


def test_the_lessons_numbers():
    loaves = example("loaves")
    table = DuboisPradeTable(loaves)
    assert close(table.positive_region().values(), [1, 1, 0.6, 0.6, 1, 0.8, 0.8, 1])
    assert close(map(table.dependency, table.conditions), [0.575, 0.65, 0.4875])
    assert pickle.loads(pickle.dumps(table.reduct())).added == ("time", "heat")
    question = named_question("fuzzy.positive", loaves.table, {"object": "7", "using": "time"})
    assert [question.mark(text)["verdict"] for text in ("0.4", "0.6")] == ["right", "wrong"]


def test_the_commands(tmp_path):
    path = tmp_path / "loaves.csv"
    path.write_text(example("loaves").csv)

    def run(task, *words):
        return reductlab("fuzzy", task, path, "--model", "dubois-prade", *words)

    one = run("reduct", "--json").json
    assert (one["reduct"], one["dependency"], one["epsilon"]) == (["heat", "time"], 0.85, 0)
    assert "add --epsilon" in run("reduct").out
    assert "add --epsilon" not in run("reduct", "--epsilon", "0.1").out
    nearly = run("reducts", "--epsilon", "0.1", "--json").json
    assert nearly["reducts"] == [["heat", "time"], ["time", "humidity"]]
    assert run("check", "--set", "heat,time").status == 0
    short = run("check", "--set", "time,humidity")
    assert (short.status, "to degree 0.5. With all attributes that degree is 0.8" in short.out) == (
        1,
        True,
    )
    assert "“beta” belongs to the inclusion degree" in run("reduct", "--beta", "0.8").out
    assert reductlab("fuzzy", "reduct", path, "--json").json["epsilon"] == 0.05


def test_a_task_scales_the_columns_once_and_with_progress():
    search = classical_table(example("fuzzy-worked"), {"radius": 0.25, "no_scale": False})
    assert next(search).stage == "fuzzy.progress.scaling"
    table = finish(search)
    assert table.positive.conditions is table.granulation

import random
from fractions import Fraction

import pytest

from reductlab import Context, DecisionContext
from reductlab.core import limits
from reductlab.fca import closure
from tests.command import reductlab
from tests.data import DATA, needs_data
from tests.oracles import fca as oracle


def sides(rules):
    found = {frozenset(rule.premise): frozenset(rule.conclusion) for rule in rules}
    assert len(found) == len(rules)
    return found


def wider_context(seed):
    rng, attributes = random.Random(seed), "abcdefgh"
    density = rng.choice([0.3, 0.5, 0.7])
    rows = range(rng.randint(4, 14))
    return {f"g{g}": {a for a in attributes if rng.random() < density} for g in rows}, attributes


def test_the_basis_is_that_of_the_definition_and_is_sound_and_complete():
    small = [oracle.random_context(seed)[:2] for seed in range(120)]
    for has, attributes in [*small, *map(wider_context, range(40))]:
        basis = Context(oracle.rows(has, attributes)).implications()
        assert basis.complete
        assert sides(basis) == {p: c - p for p, c in oracle.basis(has, attributes).items()}
        assert all(rule.support == len(oracle.extent(has, set(rule.premise))) for rule in basis)
        assert list(basis) == sorted(basis, key=lambda rule: (len(rule.premise), rule.premise))
        for given in oracle.subsets(attributes)[::7]:
            assert closure(given, basis) == oracle.closure(has, attributes, given)


def test_decision_implications_also_when_cut_short():
    small = [oracle.random_context(seed) for seed in range(120)]
    wider = [(wider_context(seed)[0], "abcdef", "gh") for seed in range(40)]
    for has, conditions, decisions in [*small, *wider]:
        context = DecisionContext(oracle.rows(has, conditions + decisions), list(decisions))
        expected = oracle.decision_implications(has, conditions, decisions)
        assert sides(context.implications()) == expected
        part = context.implications(limit=2)
        assert sides(part).items() <= expected.items()
        assert (len(part), part.complete) == (min(2, len(expected)), len(expected) <= 2)


def test_association_rules():
    for seed in range(80):
        has, conditions, decisions = oracle.random_context(seed)
        conditions, support = conditions[:4], 1 + seed % 2
        confidence = ["0.5", 0.6, 1][seed % 3]
        context = DecisionContext(oracle.rows(has, conditions + decisions), list(decisions))
        for source, conclusions in ((context, decisions), (context.conditions, conditions)):
            rules = source.associations(support, confidence)
            found = {(frozenset(p), frozenset(q), *counts) for p, q, *counts in rules}
            share = Fraction(str(confidence))
            assert found == oracle.associations(has, conditions, conclusions, support, share)
            assert len(found) == len(rules)
            assert source.associations(support, confidence, limit=2).complete == (len(rules) <= 2)


def test_limits_give_status_3_and_true_implications(gallery, monkeypatch):
    path = gallery("triangles")
    whole = reductlab("fca", "implications", path, "--json").json["implications"]
    ran = reductlab("fca", "implications", path, "--limit", 2, "--json")
    assert (ran.status, ran.json["complete"], len(ran.json["implications"])) == (3, False, 2)
    assert all(each in whole for each in ran.json["implications"])
    assert reductlab("fca", "implications", path, "--limit", len(whole)).status == 0
    monkeypatch.setattr(limits, "CONCEPTS", 1_000)
    names = [f"a{index}" for index in range(40)]
    huge = Context(oracle.rows({f"g{a}": set(names) - {a} for a in names}, names))
    assert not huge.implications(limit=10).complete


def test_holds_closure_and_export_from_the_command(gallery, tmp_path):
    path = gallery("triangles")
    ran = reductlab("fca", "holds", path, "--premise", "equilateral", "--conclusion", "acute")
    assert ran.status == 0 and "holds" in ran.out
    ran = reductlab("fca", "holds", path, "--premise", "right", "--conclusion", "scalene", "--json")
    assert (ran.status, ran.json["counterexample"], ran.json["support"]) == (1, "1–1–√2", 2)
    closing = ("fca", "closure", path, "--set", "equilateral")
    assert reductlab(*closing, "--json").json["closure"] == ["equilateral", "isosceles", "acute"]
    typed = "{right, acute} → {obtuse}；equilateral => right; ∅ -> acute;"
    answer = reductlab(*closing, "--under", typed, "--json").json
    assert answer["closure"] == ["equilateral", "acute", "right", "obtuse"]
    assert "4  Nothing more follows" in reductlab(*closing, "--under", typed, "--steps").out
    reductlab("fca", "implications", path, "--csv", tmp_path / "out.csv")
    rows = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert rows[:2] == ["Premise,Conclusion,Support", "equilateral,isosceles ∧ acute,1"]


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["associations", "--confidence", "80"], "0.8 for 80%"),
        (["associations", "--confidence", "nan"], "nan"),
        (["associations", "--support", "0"], "at least 1"),
        (["closure", "--under", "acute, right"], "one arrow"),
        (["closure", "--under", "acute -> rihgt"], "rihgt"),
        (["holds", "--premise", "acute"], "conclusion"),
    ],
)
def test_bad_input_is_named(gallery, words, named):
    ran = reductlab("fca", words[0], gallery("triangles"), *words[1:])
    assert (ran.status, ran.out) == (2, "") and named in ran.err


@needs_data
def test_a_public_basis_closes_sets_as_its_context_does():
    context = Context(DATA / "contexts" / "seasoningplanner_de.cxt")
    basis, rng = context.implications(), random.Random(1)
    assert len(basis) == 553  # as odis 2026.9.1 finds
    for _ in range(100):
        given = rng.sample(context.attributes.names, rng.randint(1, 3))
        assert closure(given, basis) == set(context.intent(context.extent(given)))

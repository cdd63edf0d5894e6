"""Clauses, relations and tests against brute force: reducts, witnesses, steps and practice."""

import pickle
from itertools import product
from random import Random

import pytest

from reductlab import (
    Clauses,
    InputError,
    Model,
    Relation,
    SetTest,
    reducts_from_clauses,
    reducts_where,
    speaking,
)
from reductlab.core import limits
from reductlab.core.steps import walk
from reductlab.teaching.frames import transcript
from reductlab.teaching.practice import reducts as questions
from reductlab.teaching.practice.asking import question_at
from tests.learner import spell
from tests.oracles import criteria as oracle

WIDE = [f"a{number}" for number in range(40)]


class Given(Model):
    def __init__(self, criterion):
        self.conditions, self._criterion = tuple(criterion.attributes), criterion

    def criterion(self):
        return self._criterion


def some_sets(rng, names):
    return [frozenset(a for a in names if rng.random() < 0.5) for _ in range(rng.randrange(6))]


def clauses(rng, names):
    sets = some_sets(rng, names)
    return Clauses(names, iter(sets)), lambda chosen: all(chosen & each for each in sets)


def relation(rng, names):
    objects = list("wxyz")
    pairs = [(x, y) for x, y in product(objects, objects) if x != y]
    told = {(a, *pair) for a in names for pair in pairs if rng.random() < 0.5}
    apart = {pair for pair in pairs if rng.random() < 0.5}

    def confused(chosen):
        return {pair for pair in apart if not any((a, *pair) in told for a in chosen)}

    made = Relation(names, objects, lambda *cell: cell not in told, lambda *pair: pair in apart)
    return made, lambda chosen: confused(chosen) == confused(names)


def monotone(rng, names):
    sets = some_sets(rng, names)

    def enough(chosen):
        return any(each <= chosen for each in sets)

    return SetTest(names, enough, monotone=True), enough


def arbitrary(rng, names):
    passing = {frozenset(each) for each in oracle.subsets(names) if rng.random() < 0.2}
    return SetTest(names, lambda chosen: chosen in passing), passing.__contains__


every_way = pytest.mark.parametrize("way", [clauses, relation, monotone, arbitrary])


def cases(way, count):
    for seed in range(count):
        names = tuple("abcdef"[: seed % 7])
        criterion, enough = way(Random(seed), names)
        yield Given(criterion), names, enough, oracle.reducts(names, enough)


@every_way
def test_reducts_kinds_and_core_are_those_of_the_definition(way):
    for model, names, _, right in cases(way, 200):
        found, first = model.reducts(), model.reducts(limit=1)
        assert (found.reducts, found.kinds) == (right, oracle.kinds(names, right))
        assert found.complete and first.complete == (len(right) <= 1)
        assert len(first) == min(len(right), 1) and set(first) <= set(right)
        assert all(kind in (found.kinds[a], "undecided") for a, kind in first.kinds.items())
        assert model.core() == found.core == first.core


@every_way
def test_every_verdict_is_right_and_its_witness_proves_it(way):
    for model, names, enough, right in cases(way, 70):
        for chosen in oracle.subsets(names):
            check = model.check(chosen)
            assert check.verdict == oracle.verdict(chosen, enough, right)
            assert bool(check) == (chosen in right)
            if check.verdict == "not-minimal":
                rest = (
                    frozenset(chosen) - {check.spare} if check.spare else frozenset(check.smaller)
                )
                assert rest < set(chosen) and enough(rest)
            elif way is relation and not check:
                cell = model.discernibility_matrix()[check.pair]
                assert cell and not set(cell) & set(chosen)
            elif way is not arbitrary and not check:
                rest = frozenset(names) - set(check.clause)
                assert set(chosen) <= rest and not enough(rest)


@pytest.mark.parametrize("way", [clauses, relation, monotone])
def test_the_function_is_true_for_just_the_sets_that_are_enough(way):
    for model, names, enough, _ in cases(way, 70):
        function = model.discernibility_function()
        assert all(function(each) == enough(frozenset(each)) for each in oracle.subsets(names))
        assert not any(set(a) < set(b) for a, b in product(function.clauses, repeat=2))


@every_way
@pytest.mark.parametrize("language", ["en", "zh"])
def test_steps_show_ask_and_pickle(way, language):
    rng, asked = Random(0), set()
    with speaking(language):
        for (model, names, _, right), limit in product(cases(way, 21), (1, None)):
            root = model.steps(limit=limit)
            shown = list(transcript(root))
            assert list(transcript(pickle.loads(pickle.dumps(root)))) == shown
            posed = {type(step).__name__: question_at(root, path) for path, step in walk(root)}
            assert limit or list(posed["ReadReducts"].answer) == right
            criterion = model.criterion()
            posed["core"] = questions.core(criterion)
            posed["verdict"] = questions.verdict(criterion, names[:2])
            for kind, question in posed.items():
                if question and names:
                    asked.add(kind)
                    assert question.to_json()["prompt"]
                    typed = spell(rng, question.form, question.answer)
                    assert question.mark(typed)["verdict"] == "right", (kind, typed)
    own = {clauses: "AbsorbClause", relation: "ComparePair", monotone: "LearnClause"}
    assert {own.get(way, "TrySize"), "ReadReducts"} <= asked


@every_way
def test_results_pickle(way):
    for model, names, _, _ in cases(way, 14):
        results = [model.reducts(), model.check(names)]
        if way is relation:
            results.append(model.discernibility_matrix())
        assert pickle.loads(pickle.dumps(results)) == results


def test_clauses_at_the_edges():
    assert reducts_from_clauses(["a", "b"], [{"a"}, {"a", "b"}]).kinds["b"] == "unnecessary"
    assert reducts_from_clauses(["a", "b"], []) == [()]
    assert reducts_from_clauses(["a", "b"], [{"a"}, set()]) == []
    assert reducts_from_clauses({"b", "a"}, ["a,b"], limit=None) == [("a",), ("b",)]
    assert reducts_where([1, 2], lambda chosen: 2 in chosen) == [(2,)]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: reducts_from_clauses(["a"], [{"z"}]), "“z” is not one of the attributes"),
        (lambda: reducts_from_clauses(["a", "a"], []), "“a” is listed twice"),
        (lambda: reducts_from_clauses(["a"], None), "list of sets of names"),
        (lambda: reducts_from_clauses(["a"], [], limit=0), "at least 1"),
        (lambda: reducts_from_clauses(["a"], [], limit="many"), "whole number"),
        (lambda: reducts_where(["a"], None), "must be a function"),
        (lambda: Relation(["a"], ["x"], None), "“alike” must be a function"),
        (lambda: Relation(["a"], ["x"], max, {("x", "y")}), "“apart” must be a function"),
        (lambda: reducts_where(WIDE, pytest.fail), "at most 20 attributes, and there are 40"),
        (lambda: Given(SetTest(["a"], bool)).discernibility_function(), "not monotone"),
        (lambda: Given(Clauses(["a"], [])).discernibility_matrix(), "no discernibility matrix"),
        (lambda: Given(Clauses(["a"], [])).significance(), "no measure"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message) as raised:
        call()
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_monotone_test_is_asked_about_few_sets():
    groups, asked = [set(WIDE[start : start + 3]) for start in (0, 10, 20, 30)], []

    def enough(chosen):
        asked.append(chosen)
        return all(chosen & group for group in groups)

    found = reducts_where(WIDE, enough, monotone=True)
    assert set(map(frozenset, found)) == set(map(frozenset, product(*groups)))
    assert len(asked) <= 81 + 4 * 41


def test_a_monotone_test_stops_at_its_limits(monkeypatch):
    pairs = [set(WIDE[start : start + 2]) for start in range(0, 40, 2)]
    found = reducts_where(WIDE, lambda s: all(s & each for each in pairs), True, limit=10)
    assert (len(found), found.complete) == (10, False)
    monkeypatch.setattr(limits, "CLAUSES_OF_A_TEST", 50)
    with pytest.raises(InputError, match="More than 50"):
        reducts_where(WIDE, lambda s: any(each <= s for each in pairs), True)


@pytest.mark.parametrize("ask", [Model.reducts, Model.core, Model.discernibility_function])
def test_a_false_promise_shows_on_the_full_set(ask):
    with pytest.raises(InputError, match=r"not monotone.*superset \[a, b, c\]"):
        ask(Given(SetTest("a,b,c", lambda s: len(s) == 2, monotone=True)))


def test_a_false_promise_shows_on_the_way():
    passing = [{"a"}, {"b", "c"}, {"a", "b", "c"}]
    with pytest.raises(InputError, match=r"set \[a\], and fails its superset \[a, c\]"):
        reducts_where("a,b,c", lambda s: s in passing, monotone=True)


def test_functions_are_equal_when_the_same_sets_are_enough():
    def function(names, *sets):
        return Given(Clauses(names, sets)).discernibility_function()

    assert function("a,b,c", "a", "b,c") == function("c,b,a", "b,c", "a", "a,b")
    assert function("a,b,c", "a", "b,c") != function("a,b,c", "a", "b")

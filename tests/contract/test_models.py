"""Every model has one interface: the same names, the same types, and the same refusals."""

import inspect
import pickle
from collections.abc import Generator
from itertools import chain, combinations
from typing import get_origin

import pytest

import reductlab
from reductlab import (
    Check,
    Context,
    DecisionContext,
    DecisionTable,
    Exploration,
    FuzzyTable,
    InputError,
    Model,
    Reducts,
    crisp_regions,
    example,
)
from reductlab.core.steps import Step, walk
from reductlab.fca import closure

TABLE = example("xie-gao-1").table
CONDITIONS = ("a", "b", "c", "d", "e")
SUBSETS = list(chain.from_iterable(combinations(CONDITIONS, size) for size in range(6)))
MONOTONE = [Context, DecisionContext, DecisionTable]


@pytest.fixture(params=[*MONOTONE, FuzzyTable])
def model(request):
    return request.param(TABLE)


def travelled(value):
    return pickle.loads(pickle.dumps(value))


def test_conditions_are_a_tuple_of_names(model):
    assert isinstance(model, Model) and isinstance(model.conditions, tuple)
    assert (model.conditions, repr(model.conditions)) == (CONDITIONS, repr(CONDITIONS))


def test_reducts_core_and_check_agree(model):
    found = model.reducts()
    assert type(found) is Reducts and found.complete and tuple(found.kinds) == CONDITIONS
    assert type(model.core()) is tuple and model.core() == found.core
    checks = {each: model.check(attributes=each) for each in SUBSETS}
    assert {type(check) for check in checks.values()} == {Check}
    assert [each for each in SUBSETS if checks[each]] == list(found)
    for chosen, check in checks.items():
        assert bool(check) == (check.verdict == "reduct")
        assert (check.spare is not None) == (check.verdict == "not-minimal")
        if check.spare is not None:
            assert model.check(set(chosen) - {check.spare}).verdict != "not-sufficient"


def test_the_limit_cuts_the_list_but_not_the_kinds(model):
    every, first = model.reducts(limit=None), model.reducts(limit=1)
    assert every == model.reducts() and len(first) == 1 and first[0] in every
    assert (first.complete, first.kinds) == (len(every) == 1, every.kinds)


@pytest.mark.parametrize("kind", MONOTONE)
def test_the_matrix_and_the_function_say_which_sets_are_enough(kind):
    model = kind(TABLE)
    function, matrix = model.discernibility_function(), model.discernibility_matrix()
    cells = [set(cell) for cell in matrix.values() if cell]
    for chosen in SUBSETS:
        enough = model.check(chosen).verdict != "not-sufficient"
        assert function(chosen) == enough == all(cell.intersection(chosen) for cell in cells)
    assert dict(travelled(matrix)) == dict(matrix)
    assert travelled(function).clauses == function.clauses


def test_a_fuzzy_table_has_neither_and_says_so():
    table = FuzzyTable(TABLE)
    for ask in (table.discernibility_function, table.discernibility_matrix):
        with pytest.raises(InputError, match="has no discernibility"):
            ask()


def test_the_epsilon_core_is_the_core_even_outside_a_reduct():
    table = FuzzyTable(example("fuzzy-worked"))
    found = table.reducts(0.23)
    assert found.core == table.core(0.23)
    assert any(not set(found.core) <= set(each) for each in found)


@pytest.mark.parametrize("kind", [DecisionTable, FuzzyTable])
def test_significance_is_a_dict_for_all_and_a_number_for_one(kind):
    model = kind(TABLE)
    for using in (None, "a,d"):
        values = model.significance(using=using)
        assert values == {name: model.significance(name, using) for name in CONDITIONS}
    assert any(values.values())


def test_steps_are_a_tree_that_shows_itself_and_pickles(model):
    root = model.steps(limit=10)
    steps = [step for _, step in walk(root, depth=2)]
    assert root.children and all(isinstance(step, Step) for step in steps)
    for step in steps:
        assert step._repr_html_() and repr(travelled(step)) == repr(step)


def test_a_model_and_its_results_pickle(model):
    for result in (model.conditions, model.reducts(), model.core(), model.check("a")):
        assert travelled(result) == result
    assert travelled(model).reducts() == model.reducts()


def test_the_other_results_pickle():
    context, table = DecisionContext(TABLE), FuzzyTable(TABLE)
    target = table.targets[0]
    for result in (
        *(context.costs(), context.implications(), context.associations()),
        *(table.reduct(), table.runs(count=3), table.regions(target), crisp_regions(TABLE)),
    ):
        assert travelled(result) == result
    conditions = travelled(context.conditions)
    assert list(travelled(conditions.lattice())) == list(context.conditions.lattice())
    assert travelled(conditions.arrows()).down == context.conditions.arrows().down
    exploration = Exploration(conditions)
    exploration.accept()
    assert travelled(exploration).question == exploration.question


def test_no_exported_class_has_a_public_generator():
    classes = filter(inspect.isclass, map(reductlab.__getattr__, reductlab.__all__))
    criteria = (reductlab.Clauses, reductlab.Relation, reductlab.SetTest)
    for kind in set(classes) - set(criteria):
        for name, method in inspect.getmembers(kind, inspect.isfunction):
            returns = get_origin(method.__annotations__.get("return"))
            assert name.startswith("_") or returns is not Generator, (kind, name)


@pytest.mark.parametrize("wrong", [0, -1, 1.5, "many", [1], object()])
def test_a_wrong_limit_set_option_or_source_is_refused(model, wrong):
    for call in (
        lambda: model.reducts(limit=wrong),
        lambda: model.steps(limit=wrong),
        lambda: model.check(wrong),
        lambda: model.core(wrong or -1),
        lambda: type(model)(wrong),
    ):
        with pytest.raises(InputError):
            call()


CONTEXT, DECIDED, FUZZY = Context(TABLE), DecisionContext(TABLE), FuzzyTable(TABLE)
# A function of one argument, and values for it that must all give the same answer.
ARGUMENTS = {
    "lattice": (lambda limit: list(CONTEXT.lattice(limit)), [100, None]),
    "generators": (lambda limit: CONTEXT.minimal_generators("2,4", limit), [100, None]),
    "all generators": (lambda limit: CONTEXT.lattice().minimal_generators(limit), [100, None]),
    "basis": (lambda limit: list(CONTEXT.implications(limit)), [100, None]),
    "implications": (DECIDED.implications, [100, None]),
    "costs": (lambda limit: DECIDED.costs(limit=limit), [100, None]),
    "associations": (lambda limit: CONTEXT.associations(limit=limit), [100, None]),
    "support": (DECIDED.associations, [2, "2", 2.0]),
    "confidence": (lambda share: CONTEXT.associations(confidence=share), [0.8, "0.8"]),
    "finer": (CONTEXT.is_finer_than, [CONTEXT, DECIDED, DECIDED.conditions, TABLE]),
    "exploration": (lambda source: Exploration(source).question, [CONTEXT, DECIDED, TABLE]),
    "saved": (lambda saved: Exploration(CONTEXT, saved).question, [(), []]),
    "source": (lambda source: Context(source).reducts(), [TABLE, CONTEXT, DECIDED.conditions]),
    "meet": (CONTEXT.lattice().meet, [CONTEXT.lattice()[1]]),
    "closure": (lambda rules: closure("up", rules), [[(["up"], ["on"])], [("up", "on")]]),
    "epsilon": (FUZZY.reduct, [0.05, "0.05"]),
    "seed": (lambda seed: FUZZY.reduct(algorithm="published", seed=seed), [3, "3"]),
    "count": (lambda count: FUZZY.runs(count=count), [3, "3"]),
    "beta": (lambda beta: FuzzyTable(TABLE, beta=beta).thresholds, [0.8, "0.8"]),
    "with_beta": (lambda beta: FUZZY.with_beta(beta).thresholds, [0.8, "0.8"]),
    "radius": (lambda radius: FuzzyTable(TABLE, radius=radius).support("a"), [2, "2"]),
    "membership": (lambda degree: FUZZY.upper({"1": degree}), [0.5, "0.5"]),
    "target": (FUZZY.lower, [FUZZY.targets[0]]),
    "ziarko": (lambda beta: crisp_regions(TABLE, beta=beta), [0.8, "0.8"]),
}


@pytest.mark.parametrize("call, alike", ARGUMENTS.values(), ids=ARGUMENTS)
def test_an_argument_of_another_type_works_or_is_refused(call, alike):
    first, *others = map(call, alike)
    assert others == [first] * len(others)
    for wrong in ("many", [object()], object(), float("nan")):
        with pytest.raises(InputError):
            call(wrong)


def test_the_sides_of_a_decision_context_are_contexts_too():
    assert isinstance(DECIDED.conditions, Context) and DECIDED.decisions == ("f", "g", "h")
    assert DECIDED.conditions.reducts() == CONTEXT.reducts()
    assert type(DECIDED.conditions.subcontext("a,b")) is Context

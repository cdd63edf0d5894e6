import pytest

from reductlab import Context, DecisionContext
from reductlab.core.boolean import Multiply
from reductlab.core.search import finish
from reductlab.teaching.frames import transcript
from reductlab.teaching.task import load_task
from reductlab.teaching.text import lines
from tests.oracles import fca as oracle

BATCHES = [range(start, start + 50) for start in range(0, 200, 50)]


def as_sets(family):
    sets = [frozenset(each) for each in family]
    assert len(sets) == len(set(sets))
    return set(sets)


def decision_context(seed):
    has, conditions, decisions = oracle.random_context(seed)
    context = DecisionContext(oracle.rows(has, conditions + decisions), decision=list(decisions))
    return context, has, conditions, decisions


@pytest.mark.parametrize("seeds", BATCHES)
def test_concepts_covers_and_generators(seeds):
    for seed in seeds:
        has, attributes, _ = oracle.random_context(seed)
        context = Context(oracle.rows(has, attributes))
        lattice = context.lattice()
        found = [(frozenset(x), frozenset(b)) for x, b in lattice]
        assert len(found) == len(set(found))
        assert set(found) == oracle.concepts(has, attributes)
        edges = {(found[lower][0], found[upper][0]) for lower, upper in lattice.covers}
        assert edges == oracle.covers({x for x, _ in found})
        assert len(edges) == len(lattice.covers)
        for objects in oracle.subsets(has)[:12]:
            expected = oracle.generators(has, attributes, objects)
            assert as_sets(context.minimal_generators(objects)) == expected


@pytest.mark.parametrize("seeds", BATCHES)
def test_fast_route(seeds):
    for seed in seeds:
        context, has, conditions, decisions = decision_context(seed)
        expected, found = oracle.reducts(has, conditions, decisions), context.reducts()
        assert as_sets(found) == expected
        assert found.reducts == sorted(found, key=lambda names: (len(names), names))
        assert as_sets(context.shared_extents()) == oracle.shared(has, conditions, decisions)
        finer = oracle.extents(has, decisions) <= oracle.extents(has, conditions)
        assert context.is_consistent == finer
        assert context.conditions.is_finer_than(context.decisions) == finer
        for name, kind in context.reducts(limit=1).kinds.items():
            uses = [name in reduct for reduct in expected]
            assert (kind == "core", kind == "unnecessary") == (all(uses), not any(uses))
        assert context.reducts(limit=1).complete == (len(expected) == 1)


@pytest.mark.parametrize("seeds", BATCHES)
def test_published_route(seeds):
    for seed in seeds:
        context, has, conditions, decisions = decision_context(seed)
        root = finish(load_task("fca-reducts").start(context.table, {})).derivation()
        _, all_generators, _, normal_form, _ = root.children
        names = context.conditions.attributes.decode
        for part in all_generators.children:
            target = frozenset(context.conditions.objects.decode(part.extent))
            expected = oracle.generators(has, conditions, target)
            assert as_sets(map(names, part.minimal.sets)) == expected
        if all_generators.children:
            last = normal_form.children[-1] if normal_form.children else None
            assert last is None or isinstance(last, Multiply)
            terms = last.result if last else all_generators.children[0].factor
            assert as_sets(map(names, terms)) == oracle.reducts(has, conditions, decisions)
        if seed % 5 == 0:
            assert "5  Read off the reducts" in lines(transcript(root))


@pytest.mark.parametrize("seeds", BATCHES[:2])
def test_check_gives_true_witnesses(seeds):
    for seed in seeds:
        context, has, conditions, decisions = decision_context(seed)
        whole = oracle.shared(has, conditions, decisions)
        reducts = oracle.reducts(has, conditions, decisions)
        for chosen in oracle.subsets(conditions)[1::3]:
            check, kept = context.check(chosen), oracle.shared(has, chosen, decisions)
            assert as_sets(context.shared_extents(chosen)) == kept
            assert (check.verdict == "reduct") == (chosen in reducts)
            assert (check.verdict == "not-sufficient") == (kept != whole)
            if check.verdict == "not-minimal":
                assert check.spare in chosen
                assert oracle.shared(has, chosen - {check.spare}, decisions) == whole
            if check.verdict == "not-sufficient":
                assert frozenset(check.lost) in whole - kept
                assert check.intruder not in check.lost
                assert oracle.intent(has, chosen, check.lost) <= has[check.intruder]

"""Long work is done in pieces: the answers do not depend on them, and the page hears of them."""

import json
from itertools import product
from random import Random

import pytest

from reductlab import Context, DecisionContext, InputError
from reductlab.bridge import Job
from reductlab.core import limits
from reductlab.core.search import finish
from reductlab.fca.model import pacing
from reductlab.fca.model.exploration import Exploration, search_question
from reductlab.fca.views import parts
from reductlab.teaching.task import load_task
from tests.oracles import fca as oracle
from tests.oracles import lattices


def random_rows(seed, objects, attributes, density=0.6):
    rng = Random(seed)
    return {f"g{n}": {a for a in attributes if rng.random() < density} for n in range(objects)}


def all_but_one(size):
    """Every set of attributes is an intent."""
    names = [f"a{n}" for n in range(size)]
    return Context(oracle.rows({f"g{a}": set(names) - {a} for a in names}, names))


def in_table_order(sets):
    return sorted((tuple(sorted(each)) for each in sets), key=lambda each: (len(each), each))


def said(op, task, context, path=(), **options):
    request = {"op": op, "task": task, "table": context.table.to_document(), "options": options}
    job, texts = Job(json.dumps({**request, "path": path})), []
    while "progress" in (reply := json.loads(job.advance(0))):
        texts.append(" ".join(filter(None, map(reply["progress"].get, ("text", "part")))))
    assert reply["result"]["pieces"]
    return texts


@pytest.mark.parametrize("seed", range(8))
def test_the_smallest_pieces_give_the_same_answers(seed, monkeypatch):
    monkeypatch.setattr(pacing, "_BITS_PER_TICK", 0)
    monkeypatch.setattr(pacing, "_CALLS_PER_TICK", 1)
    has = random_rows(seed, 7, "abcde")
    for own in has.values():  # a repeated column, and one that is the meet of two
        own |= {name for name, like in (("f", {"a"}), ("g", {"b", "c"})) if like <= own}
    context = Context(oracle.rows(has, "abcdefg"))
    for support in (0, 2):
        lattice = context.lattice(support=support)
        found = [(frozenset(x), frozenset(b)) for x, b in lattice]
        assert set(found) == {c for c in oracle.concepts(has, "abcdefg") if len(c[0]) >= support}
        assert {(found[x][0], found[y][0]) for x, y in lattice.covers} == oracle.covers(dict(found))
        assert lattice.stabilities() == [lattices.stability(has, "abcdefg", x) for x, _ in found]
        minimal = [in_table_order(oracle.generators(has, "abcdefg", x)) for x, _ in found]
        assert lattice.minimal_generators() == minimal


def test_too_many_generators_of_one_concept_are_refused():
    lattice = Context(oracle.rows({a: {a} for a in "abcd"}, "abcd")).lattice()
    assert len(lattice.minimal_generators(6)[0]) == 6
    with pytest.raises(InputError):
        lattice.minimal_generators(5)


@pytest.mark.parametrize("seed", range(6))
def test_an_iceberg_past_its_limit_has_the_largest_concepts(seed, monkeypatch):
    has = random_rows(seed, 8, "abcdef")
    extents = oracle.extents(has, "abcdef")
    shares = {x: lattices.stability(has, "abcdef", x) for x in extents}
    for listed, least in product((3, 7, len(extents) - 1, len(extents)), (0, 0.25, 0.5)):
        monkeypatch.setattr(limits, "ICEBERG_CONCEPTS", listed)
        right = in_table_order(x for x in extents if x and shares[x] >= least)
        iceberg = Context(oracle.rows(has, "abcdef")).lattice(support=1, stability=least)
        assert [x for x, _ in iceberg] == right[-listed:]
        assert iceberg.complete == (len(right) <= listed)


def test_a_first_picture_does_not_wait_for_costly_stabilities(monkeypatch):
    names = [f"a{n}" for n in range(8)]
    context = Context(oracle.rows(random_rows(3, 30, names), names))
    patient = finish(parts.readable_waterline(context))
    monkeypatch.setattr(parts, "_recent", {})
    monkeypatch.setattr(parts, "_TERMS_UNASKED", 1)
    hasty = finish(parts.readable_waterline(context))
    assert patient.stability and not hasty.stability
    assert 1 < len(context.lattice(support=hasty.support)) <= 20


@pytest.mark.parametrize("seed", range(12))
def test_what_each_reduct_also_keeps(seed):
    has, conditions, decisions = oracle.random_context(seed)
    table = DecisionContext(oracle.rows(has, conditions + decisions), list(decisions)).table
    kinds = finish(finish(load_task("fca-compare").start(table, {})).find_json())["kinds"]
    families = {keep: set(oracle.family(has, conditions, decisions, keep)) for keep in kinds}
    for found in kinds.values():
        assert found["also_keeps"] == [
            [keep for keep, kept in families.items() if kept <= oracle.extents(has, reduct)]
            for reduct in found["reducts"]
        ]


def test_a_comparison_refuses_before_it_lists_anything(monkeypatch):
    monkeypatch.setattr(limits, "LATTICE_BYTES", 10)
    table = all_but_one(5).table.with_decision(["a0"])
    stages = set()
    with pytest.raises(InputError, match="granules"):
        stages.update(progress.stage for progress in load_task("fca-compare").start(table, {}))
    assert stages == {"fca.progress.marks"}


def test_the_page_hears_of_pictures_losses_and_questions():
    context = all_but_one(10)
    asked = {"keep": "lattice", "set": "a0,a1"}
    assert "Testing what is kept: 992 of 1,024" in said(
        "tasks.report", "fca-check", context, **asked
    )
    assert "Drawing the lattice: 0 of 4 concepts" in said(
        "tasks.panels", "fca-check", context, **asked
    )
    assert any("intents passed" in text for text in said("tasks.report", "fca-explore", context))
    assert any("sets tried" in text for text in said("tasks.report", "fca-associations", context))


def test_the_page_hears_of_a_layout():
    context = Context(oracle.rows(random_rows(5, 6, "abcdef"), "abcdef"))
    stages = {text.partition(":")[0] for text in said("tasks.panels", "fca-lattice", context)}
    assert {"Uncrossing the edges", "Placing the nodes"} <= stages


def test_the_page_hears_of_the_generators_that_a_step_shows(monkeypatch):
    monkeypatch.setattr(limits, "INTENT_FOR_EVERY_SUBSET", 2)
    context = Context(oracle.rows(random_rows(2, 9, "abcdefgh"), "abcdefgh"))
    said("tasks.frame", "fca-reducts", context, keep="granules")
    assert said("tasks.frame", "fca-reducts", context, [1], keep="granules")
    assert not said("tasks.frame", "fca-reducts", context, [2], keep="granules")


def test_a_cancelled_search_for_a_question_starts_again():
    context = all_but_one(10)
    exploration = Exploration(context.apposition({"U": list(context.objects), "z": [1] * 10}))
    exploration.accept()
    next(search_question(exploration))
    assert sum(1 for _ in search_question(exploration)) == 4
    assert exploration.question is None

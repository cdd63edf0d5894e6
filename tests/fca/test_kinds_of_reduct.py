import pytest

from reductlab import Context, DecisionContext, InputError
from reductlab.core import limits
from reductlab.core.search import finish
from reductlab.teaching.frames import transcript
from reductlab.teaching.task import load_task
from reductlab.teaching.text import lines
from tests.command import reductlab
from tests.oracles import fca as oracle

KINDS = ["lattice", "granules", "rules"]


def frozen(family):
    return {frozenset(each) for each in family}


def words(reducts):
    return ["".join(each) for each in reducts]


@pytest.mark.parametrize("keep", KINDS)
def test_each_kind_agrees_with_the_oracle_by_both_routes(keep):
    for seed in range(120):
        has, conditions, decisions = oracle.random_context(seed)
        context = DecisionContext(oracle.rows(has, conditions + decisions), list(decisions))
        kept = oracle.family(has, conditions, decisions, keep)
        expected = oracle.keeping(has, conditions, kept)
        outcome = finish(load_task("fca-reducts").start(context.table, {"keep": keep}))
        answer = outcome.to_json()
        assert (frozen(answer["preserved"]), frozen(answer["reducts"])) == (kept, expected)
        _, generators, _, normal_form, _ = outcome.derivation().children
        if generators.children:
            moves = normal_form.children
            terms = moves[-1].result if moves else generators.children[0].factor
            assert frozen(map(context.conditions.attributes.decode, terms)) == expected
        if seed % 10 == 0:
            assert "5  Read off the reducts" in lines(transcript(outcome.derivation(), 2))
            for chosen in oracle.subsets(conditions)[1:]:
                check = context.check(chosen, keep)
                assert (check.verdict == "reduct") == (chosen in expected)
                if check.lost is not None:
                    assert frozenset(check.lost) in kept - oracle.extents(has, chosen)


@pytest.mark.parametrize(
    ("name", "keep", "expected"),
    [
        ("xie-gao-1", "lattice", ["abcd"]),
        ("xie-gao-1", "granules", ["abcd", "abde"]),
        ("xie-gao-2", "lattice", ["abcd", "bcde"]),
        ("xie-gao-2", "granules", ["abcd", "bcde"]),
    ],
)
def test_the_examples_with_and_without_their_decisions(gallery, name, keep, expected):
    for roles in ("-d", "--ignore"):
        given = (gallery(name), roles, "f,g,h", "--keep", keep)
        assert words(reductlab("fca", "reducts", *given, "--json").json["reducts"]) == expected
        assert reductlab("fca", "check", *given, "--set", ",".join(expected[0])).status == 0
        assert reductlab("fca", "check", *given, "--set", "d,e").status == 1


def test_rules_need_a_decision(gallery):
    ran = reductlab("fca", "reducts", gallery("triangles"), "--keep", "rules")
    assert ran.status == 2 and "decision" in ran.err
    with pytest.raises(InputError, match="granules, lattice"):
        Context(gallery("triangles")).reducts("rules")


def test_lattice_reducts_need_no_lattice():
    names = [f"a{index}" for index in range(60)]
    has = {f"g{name}": set(names) - {name} for name in names}
    assert Context(oracle.rows(has, names)).reducts().reducts == [tuple(names)]


def test_compare_says_what_each_reduct_keeps(gallery):
    given = ("fca", "compare", gallery("xie-gao-1"), "-d", "f,g,h")
    kinds = reductlab(*given, "--json").json["kinds"]
    assert words(kinds["granules"]["reducts"]) == ["abcd", "abde"]
    assert kinds["granules"]["also_keeps"] == [
        ["decision", "rules", "granules", "lattice"],
        ["decision", "rules", "granules"],
    ]
    assert "loses 6: {2}, {1, 2}, … 4 more" in reductlab(*given).out
    assert reductlab(*given, "--limit", 1).status == 3


def test_costs_are_the_oracles_counts():
    for seed in range(25):
        has, conditions, decisions = oracle.random_context(seed)
        table = DecisionContext(oracle.rows(has, conditions + decisions), list(decisions)).table
        answer = finish(load_task("fca-costs").start(table, {})).to_json()
        assert frozen(size["attributes"] for size in answer["after"]) == oracle.reducts(
            has, conditions, decisions
        )
        for size in [answer["before"], *answer["after"]]:
            extents = oracle.extents(has, size["attributes"])
            rules = oracle.decision_implications(has, size["attributes"], decisions)
            expected = (len(extents), len(oracle.covers(extents)), len(rules))
            assert (size["concepts"], size["covers"], size["rules"]) == expected


@pytest.mark.parametrize("keep", ["decision", *KINDS])
def test_the_lost_extents_are_the_oracles(keep):
    for seed in range(25):
        has, conditions, decisions = oracle.random_context(seed)
        context = DecisionContext(oracle.rows(has, [*conditions, *decisions]), list(decisions))
        reduction, objects = context.criterion(keep), context.conditions.objects
        family = frozen(oracle.family(has, conditions, decisions, keep))
        for chosen in filter(None, oracle.subsets(conditions)):
            lost = finish(reduction.find_lost(context.conditions.attributes.encode(chosen)))
            assert frozen(map(objects.decode, lost.sets)) == family - frozen(
                oracle.extents(has, chosen)
            )
            assert lost.complete


def test_compare_and_check_count_every_lost_extent(gallery, monkeypatch):
    given = (gallery("vehicles"), "-d", "on roads,on water,in the air")
    decision, rules = reductlab("fca", "compare", *given).out.splitlines()[-4:-2]
    assert ("loses 9:" in decision, "loses 5:" in rules) == (True, True)
    check = ("fca", "check", *given, "--keep", "lattice", "--set", "wings,hull")
    assert "Extents lost: 9 of" in reductlab(*check).out
    monkeypatch.setattr(limits, "LOST_CONCEPTS", 5)
    assert "loses at least 4:" in reductlab("fca", "compare", *given).out
    assert "Irreducible extents lost: 4 of" in reductlab(*check).out

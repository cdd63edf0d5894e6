import pytest

from reductlab import example, write_table
from reductlab.core.errors import InputError
from reductlab.fuzzy.model.table import FuzzyTable
from tests.command import reductlab
from tests.fuzzy.cases import worked


@pytest.fixture
def fuzzy(tmp_path):
    path = tmp_path / "worked.csv"
    write_table(example("fuzzy-worked").table, path)
    return lambda command, *words: reductlab("fuzzy", command, path, *words)


def test_reduct(fuzzy):
    answer = fuzzy("reduct", "--json", "--steps").json
    assert (answer["reduct"], answer["core"]) == (["c1", "c2", "c4"], ["c4"])
    assert (answer["distance"], answer["quality"], answer["is_reduct"]) == (0, 1, True)
    assert answer["implication"] == "goguen"
    assert [each["chosen"] for each in answer["rounds"]] == ["c2", "c1", "c4", None]
    assert answer["rounds"][0]["scores"]["c1"] == pytest.approx(34 / 45)
    assert "6.8 / 9 ≈ 0.756" in fuzzy("reduct", "--steps").out


def test_the_published_algorithm_says_when_it_misses(fuzzy):
    words = "--algorithm", "published", "--seed", 4
    assert fuzzy("reduct", *words, "--json").json["is_reduct"] is False
    assert "is not an ε-reduct, because c1 can go" in fuzzy("reduct", *words, "--steps").out


def test_check(fuzzy):
    def check(names):
        ran = fuzzy("check", "--set", names, "--json")
        return ran.status, ran.json["verdict"], ran.json["witness"]

    gap = {"object": "3", "target": "yes", "membership": 0, "full_membership": 1}
    assert check("c4,c3,c1") == (0, "reduct", None)
    assert check("c1,c2,c3,c4") == (1, "not-minimal", {"attribute": "c1"})
    assert check("c1") == (1, "not-sufficient", gap)


def test_all_reducts_and_their_limit(fuzzy):
    found = fuzzy("reducts", "--json", "--limit", 3).json["reducts"]
    assert found == [["c1", "c2", "c4"], ["c1", "c3", "c4"], ["c2", "c3", "c4"]]
    cut = fuzzy("reducts", "--json", "--limit", 1)
    assert (cut.status, cut.json["complete"]) == (3, False)


def test_the_other_tasks(fuzzy):
    model = fuzzy("model", "--using", "c2", "--json").json
    assert list(model["lower"]["no"].values()) == [0, 0, 0.6, 0, 0, 0.6, 1, 0.6]
    cells = fuzzy("runs", "--betas", "0.9", "--epsilons", "0.05, 0", "--runs", 20, "--json")
    assert [(c["beta"], c["epsilon"]) for c in cells.json["cells"]] == [
        (None, 0),
        (None, 0.05),
        (0.9, 0),
        (0.9, 0.05),
    ]
    for row in fuzzy("compare", "--json").json["rows"]:
        assert (
            tuple(row["endings"][0]["attributes"]) == worked(beta=row["beta"]).reduct().attributes
        )
    regions = fuzzy("regions", "--using", "c2", "--target", "no", "--json").json
    assert (regions["prior"], regions["bayesian"]["positive"]) == ("3/8", ["3", "6", "7", "8"])


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("reduct --epsilon 1", "epsilon"),
        ("reduct --epsilon -0.1", "epsilon"),
        ("check --set c1 --epsilon nan", "epsilon"),
        ("model --epsilon 2", "epsilon"),
        ("runs --epsilons 0.1,7", "epsilon"),
        ("reduct --beta 0.49", "beta"),
        ("runs --betas 1.5", "beta"),
        ("regions --beta 0.5", "beta"),
        ("reduct --radius 0", "radius"),
        ("reduct --radius inf", "radius"),
        ("compare --runs 0", "runs"),
        ("reduct --numeric d", "“d”"),
        ("check --set d", "“d”"),
        ("regions --target maybe", "maybe"),
    ],
)
def test_bad_input_is_named(fuzzy, words, named):
    ran = fuzzy(*words.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert named in ran.err


def test_a_decision_is_fuzzy_only_with_fractions_or_when_declared(tmp_path):
    def is_fuzzy(values, *words):
        (tmp_path / "t.csv").write_text("a,d\n" + "".join(f"7,{value}\n" for value in values))
        ran = reductlab("fuzzy", "reduct", tmp_path / "t.csv", "--json", *words)
        return ran.json["fuzzy_decision"]

    assert not is_fuzzy(["1", "2.0"]) and is_fuzzy(["1", "2"], "--numeric", "d")
    assert is_fuzzy(["1", "2.5"]) and not is_fuzzy(["1", "2.5"], "--nominal", "d")


@pytest.mark.parametrize(
    ("decision", "limit"),
    [
        (["u"] * 10_001, "10,000"),
        ([0.5] * 501, "500"),
        ([f"c{row}" for row in range(2_500)], "2,000 decision classes"),
    ],
)
def test_limits_on_objects(decision, limit):
    with pytest.raises(InputError, match=limit):
        FuzzyTable({"a": ["p"] * len(decision), "d": decision})


def test_limits_on_searches():
    with pytest.raises(InputError, match="at most 16 attributes"):
        FuzzyTable({f"a{index}": ["p"] for index in range(18)}).reducts()

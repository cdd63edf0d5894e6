"""Every value that the paper prints for its two examples, from the command."""

import pytest

from reductlab import example
from tests.command import reductlab

PAPER = {
    "xie-gao-1": {
        "concepts": (10, 7),
        "consistent": False,
        "preserved": ["", "24", "35", "12345"],
        "generators": {"": ["ad", "de"], "24": ["e", "ac"], "35": ["d"]},
        "reducts": ["de", "acd"],
        "core": "d",
        "reduced": ("be", ["", "24", "35", "124", "2345", "12345"]),
    },
    "xie-gao-2": {
        "concepts": (10, 5),
        "consistent": True,
        "preserved": ["", "23", "45", "145", "12345"],
        "generators": {
            "": ["abc", "acd", "bce", "cde"],
            "23": ["ab", "be"],
            "45": ["bc", "cd"],
            "145": ["c"],
        },
        "reducts": ["abc", "bce"],
        "core": "bc",
        "reduced": ("de", ["", "1", "23", "45", "123", "145", "2345", "12345"]),
    },
}


def words(sets):
    return ["".join(each) for each in sets]


@pytest.fixture(params=PAPER)
def case(request, tmp_path):
    path = tmp_path / "example.csv"
    path.write_text(example(request.param).csv, encoding="utf-8")
    return path, PAPER[request.param]


def test_reducts(case):
    path, paper = case
    answer = reductlab("fca", "reducts", path, "-d", "f,g", "-d", "h", "--steps", "--json").json
    assert answer["consistent"] == paper["consistent"]
    assert words(answer["preserved"]) == paper["preserved"]
    assert words(answer["reducts"]) == paper["reducts"]
    assert "".join(answer["core"]) == paper["core"]
    generators = {"".join(g["extent"]): words(g["minimal"]) for g in answer["generators"]}
    assert generators == paper["generators"]
    assert (answer["names"], answer["decision"], answer["complete"]) == ("U", list("fgh"), True)


def test_lattices(case):
    path, paper = case

    def extents(ignored):
        answer = reductlab("fca", "lattice", path, "--ignore", ",".join(ignored), "--json").json
        return words(concept["extent"] for concept in answer["concepts"])

    assert (len(extents("fgh")), len(extents("abcde"))) == paper["concepts"]
    dropped, reduced = paper["reduced"]
    assert extents(dropped + "fgh") == reduced


def test_the_printed_derivation_of_example_1(tmp_path):
    path = tmp_path / "example.csv"
    path.write_text(example("xie-gao-1").csv, encoding="utf-8")
    text = reductlab("fca", "reducts", path, "-d", "f,g,h", "--steps").out
    assert "V_A = {∅, {2, 4}, {3, 5}, U}" in text
    assert "min(∅) = {{a, d}, {d, e}}" in text
    assert "f = ((a ∧ d) ∨ (d ∧ e)) ∧ (e ∨ (a ∧ c)) ∧ d" in text
    assert "Strike out a ∧ d ∧ e: it contains d ∧ e" in text
    assert "f = (d ∧ e) ∨ (a ∧ c ∧ d)" in text
    assert "{1, 4, 5} is a decision extent but not a condition extent" in text

import random
from fractions import Fraction

import pytest

from reductlab.core.errors import InputError
from reductlab.teaching.practice.parsing import read_family, read_number, read_set
from reductlab.teaching.practice.vocabulary import Vocabulary
from tests.learner import braced

LETTERS = Vocabulary("abcde", "A")
FIVE = Vocabulary("12345", "U")
TWELVE = Vocabulary([str(number) for number in range(1, 13)], "U")
WORDS = Vocabulary(["has wings", "has", "lays eggs, mostly", "size (cm)", "会飞", "有毛", "U"], "U")


def refusal(read, *arguments):
    with pytest.raises(InputError) as caught:
        read(*arguments)
    assert str(caught.value)
    return caught.value.key.rpartition(".")[2]


@pytest.mark.parametrize(
    "typed",
    [
        *["{a,c}", "c a", "ac", "ca", "a∧c", "a & c", "(a ∧ c)", "[c, a, a]", "a, c,", "{a, c}."],
        *[
            "｛ａ，ｃ｝",
            "a、c",
            "【a，c】。",
            "X* = {a, c}",
            '"a", “c”',
            "(a) ∧ (c)",
            "\u3000a\u00a0c",
        ],
    ],
)
def test_one_set_in_many_spellings(typed):
    assert read_set(typed, LETTERS) == ("a", "c")


@pytest.mark.parametrize("typed", ["∅", "{}", "｛ ｝", "Ø", "φ", "Φ", "none", "None", "-", "–"])
def test_the_empty_set(typed):
    assert read_set(typed, FIVE) == ()


@pytest.mark.parametrize(
    ("typed", "vocabulary", "names"),
    [
        ("U", FIVE, tuple("12345")),
        ("A", Vocabulary("xyz", "A"), tuple("xyz")),
        ("２４", FIVE, ("2", "4")),
        ("12", TWELVE, ("12",)),
        ("1 2", TWELVE, ("1", "2")),
        ("310", TWELVE, ("3", "10")),
        ("U", WORDS, ("U",)),
        ("Has  Wings, has", WORDS, ("has wings", "has")),
        ("{size （cm）、lays eggs，mostly}", WORDS, ("lays eggs, mostly", "size (cm)")),
        ("有毛会飞", WORDS, ("会飞", "有毛")),
        ("x²", Vocabulary(["x2", "x²"], "A"), ("x²",)),
        ("none", Vocabulary(["none", "some"], "A"), ("none",)),
        ("c₁c₃", Vocabulary(["c1", "c2", "c3"], "C"), ("c1", "c3")),
    ],
)
def test_names_win_over_notation(typed, vocabulary, names):
    assert read_set(typed, vocabulary) == names


@pytest.mark.parametrize(
    ("typed", "vocabulary", "reason"),
    [
        *[("", LETTERS, "nothing"), (" , ", LETTERS, "nothing"), ("a, z", LETTERS, "unknown")],
        *[("{a", LETTERS, "brackets"), ("a}", LETTERS, "brackets"), ("{" * 999, FIVE, "brackets")],
        *[("{a}, {c}", LETTERS, "one_set"), ("{∅}", FIVE, "one_set"), ("a ∨ c", LETTERS, "term")],
        *[("123", TWELVE, "run"), ("U, 2", FIVE, "one_set"), ("{{a}}", LETTERS, "one_set")],
        ("a, b", Vocabulary(["a", "b", "a,b"], "A"), "quotes"),
    ],
)
def test_what_is_unclear_is_not_guessed(typed, vocabulary, reason):
    assert refusal(read_set, typed, vocabulary) == reason


@pytest.mark.parametrize(
    "typed",
    [
        *["{{e}, {a,c}}", "{a,c}{e}", "e, ac", "{ac, e}", "ca e", "a,c; e", "e, {c, a}, e"],
        *[
            "e ∨ ac",
            "(a ∧ c) ∨ e",
            "a∧c ∨ e",
            "a c + e",
            "((a∧c) ∨ e)",
            "a∧c, e",
            "｛ａ、ｃ｝，｛ｅ｝",
        ],
    ],
)
def test_a_family_in_many_spellings(typed):
    assert set(read_family(typed, LETTERS)) == {("e",), ("a", "c")}


@pytest.mark.parametrize("typed", ["(a ∨ c) ∧ e", "e(a+c)", "ac, e", "{a, c}, {e}", "a∨c; e"])
def test_clauses(typed):
    assert set(read_family(typed, LETTERS, "∨")) == {("e",), ("a", "c")}


def test_families_that_are_easy_to_misread():
    assert read_family("∅, 24, 35, U", FIVE) == [(), ("2", "4"), ("3", "5"), tuple("12345")]
    assert read_family("{a, c}", LETTERS) == read_family("{{a, c}}", LETTERS) == [("a", "c")]
    assert read_family("a ∨ c", LETTERS) == read_family("a; c", LETTERS) == [("a",), ("c",)]
    assert read_family("{∅}", LETTERS) == read_family("∅", LETTERS) == [()]
    assert read_family("{}", LETTERS, may_be_empty=True) == []
    assert read_family("{∅}", LETTERS, may_be_empty=True) == [()]
    assert refusal(read_family, "a, c", LETTERS) == "braces"
    assert refusal(read_family, "a ∧ (b ∨ c)", LETTERS) == "term"
    assert refusal(read_family, "bd(a ∨ c)", LETTERS, "∨") == "operators"


@pytest.mark.parametrize("seed", range(10))
def test_what_a_tap_writes_is_read_back_whatever_the_names(seed):
    rng = random.Random(seed)
    for _ in range(40):
        drawn = (
            "".join(rng.choices("ab1 ,{}()\"'∅U=∧-.；“”²", k=rng.randint(1, 3))) for _ in range(6)
        )
        vocabulary = Vocabulary(list(dict.fromkeys(filter(None, map(str.strip, drawn)))), "U")
        sets = [vocabulary.ordered(rng.choices(vocabulary.names, k=2)) for _ in range(2)]
        typed = [braced(map(vocabulary.spell, each)) for each in sets]
        assert read_set(typed[0], vocabulary) == sets[0], vocabulary
        assert set(read_family(", ".join(typed), vocabulary)) == set(sets), vocabulary


@pytest.mark.parametrize(
    "typed",
    ["0.25", ".25", "0,25", "1/4", "2 / 8", "25%", "０．２５", "0。25", "¼", "ρ ≈ 0.25", "0.5/2"],
)
def test_numbers(typed):
    assert read_number(typed) == Fraction(1, 4)


@pytest.mark.parametrize("typed", ["", "half", "1/0", "1e999999", "nan", "0.1.2", "1½", "9" * 99])
def test_what_is_no_number(typed):
    assert refusal(read_number, typed) == "number"

"""A right answer is never marked wrong, a wrong one never right, and the unclear is asked back."""

import random
from fractions import Fraction

import pytest

from reductlab import example
from reductlab.core.errors import InputError
from reductlab.teaching.practice.named import named_question
from reductlab.teaching.practice.parsing import read_family, read_number, read_set
from reductlab.teaching.practice.question import family_question, number_question, set_question
from reductlab.teaching.practice.statement import Topic
from reductlab.teaching.practice.vocabulary import Vocabulary
from reductlab.wording import speaking
from reductlab.wording.rich import to_plain
from tests.learner import FULL_WIDTH
from tests.teaching.test_parsing import FIVE, LETTERS, TWELVE, refusal

NUMBERED = Vocabulary(["c1", "c2", "c3", "c4", "c5"], "C")
SYMPTOMS = Vocabulary(["头痛", "体温", "咳嗽", "肌肉痛", "乏力"], "C")
SPACED = Vocabulary(["has wings", "lays eggs", "fur", "salt and pepper", "can fly"], "A")
CONNECTIVES = Vocabulary(["a", "b", "v", "or", "and", "和"], "A")
CAPITALS = Vocabulary(["A", "a", "B", "b", "c"], "A")
OVERLAPPING = Vocabulary(["light", "blue", "light blue", "blue sky", "sky"], "A")
ORDINARY = [LETTERS, FIVE, NUMBERED, SYMPTOMS, SPACED]
AWKWARD = [CONNECTIVES, CAPITALS, OVERLAPPING]

SAYS = Topic("practice.product", left="", right="")
COMMAS = [",", ", ", "，", "、"]
AND = [" and ", " & ", "&", "和", "与", " AND "]
JOINERS = {"∧": ["∧", " ∧ ", "*", " * ", "^", "·"], "∨": ["∨", " v ", " or ", "+", "或", " | "]}
LABELS = ["R{}=", "R_{} = ", "Reduct {}: ", "约简{}：", "RED{} = ", "约简{}为"]


def marked(question, typed):
    return question.mark(typed)["verdict"]


def about_a_set(vocabulary, right, joiner="∧"):
    return set_question(SAYS, vocabulary, right, lambda _: SAYS("hint"), joiner)


def about_a_family(vocabulary, right, joiner="∧"):
    return family_question(SAYS, vocabulary, right, lambda _: SAYS("hint"), joiner=joiner)


class Student:
    """Has one way to write a name, a set and a list of sets, and keeps to it."""

    def __init__(self, rng, vocabulary, joiner):
        self.rng, self.vocabulary = rng, vocabulary
        self.joiner = rng.choice(JOINERS[joiner])
        self.operator = rng.choice(JOINERS["∨" if joiner == "∧" else "∧"])
        self.shouts = vocabulary is not CAPITALS and rng.random() < 0.2
        self.subscript = rng.choice(["c", "c", "c_"]) if vocabulary is NUMBERED else "c"
        self.is_wide = rng.random() < 0.2

    def set(self, names, inside, brackets):
        written = [name.replace("c", self.subscript) for name in self.rng.sample(names, len(names))]
        text = inside.join(name.upper() if self.shouts else name for name in written)
        return brackets[:1] + text + brackets[1:]

    def family(self, sets, inside, brackets, between, label=""):
        listed = enumerate(self.rng.sample(sets, len(sets)), 1)
        return between.join(label.format(n) + self.set(s, inside, brackets) for n, s in listed)

    def finish(self, text):
        text = self.rng.choice(["", "", " "]) + text + self.rng.choice(["", "", ".", "。"])
        return text.translate(FULL_WIDTH) if self.is_wide else text

    def clear_family(self, sets):
        choice = self.rng.choice
        braced = (choice([*COMMAS, " ", ";"]), "{}")
        listing = choice([*COMMAS, "; ", " ", *AND, ", and "])
        ways = [self.family(sets, choice(COMMAS), "{}", listing, choice(LABELS))]
        if len(sets) > 1:
            ways += [
                self.family(sets, *braced, listing),
                choice(["RED = {%s}", "答案：%s", "{%s}"]) % self.family(sets, *braced, ", "),
                self.family(sets, self.joiner, "()", self.operator),
                self.family(sets, choice(COMMAS), "()", listing),
            ]
        return self.finish(choice(ways))

    def any_family(self, sets):
        """The signs within a set bind more tightly than those between sets, but that is all."""
        inside, between = self.rng.choice(
            [
                ("", self.rng.choice([*COMMAS, " ", "; ", *AND, self.operator])),
                (" ", self.rng.choice([*COMMAS, "; ", " and ", self.operator])),
                (self.joiner, self.rng.choice([*COMMAS, "; ", " and ", self.operator])),
                (self.rng.choice(COMMAS), self.rng.choice(["; ", "；", " and ", self.operator])),
                (self.rng.choice([",", "、"]), self.rng.choice([" ", ", ", "，"])),
            ]
        )
        label = self.rng.choice(["", "", *LABELS])
        text = self.family(sets, inside, self.rng.choice(["", "()"]), between, label)
        # A full-width comma is wider than a space, so it would bind less tightly.
        return text if (inside, between) == (",", " ") else self.finish(text)


def some_set(rng, vocabulary):
    return vocabulary.ordered(rng.sample(list(vocabulary.names), rng.randint(1, 4)))


def some_family(rng, vocabulary):
    return list(dict.fromkeys(some_set(rng, vocabulary) for _ in range(rng.randint(1, 3))))


def right_and_wrong(rng, vocabulary):
    """A family, and one that a careless reading would take for it."""
    right = some_family(rng, vocabulary)
    names = [name for each in right for name in each]
    wrong = rng.choice(
        [
            [some_set(rng, vocabulary), *right],
            right[1:] or [some_set(rng, vocabulary)],
            [vocabulary.ordered(names)],
            [(name,) for name in dict.fromkeys(names)],
        ]
    )
    return right, list(dict.fromkeys(wrong))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("joiner", ["∧", "∨"])
def test_families_in_many_students_ways(joiner, language):
    rng, understood = random.Random(joiner + language), 0
    for _ in range(150):
        vocabulary = rng.choice(ORDINARY + AWKWARD)
        student, (right, wrong) = Student(rng, vocabulary, joiner), right_and_wrong(rng, vocabulary)
        question = about_a_family(vocabulary, right, joiner)
        for meant in (right, wrong):
            verdict = "right" if set(meant) == set(right) else "wrong"
            clear, loose = student.clear_family(meant), student.any_family(meant)
            with speaking(language):
                marks = marked(question, clear), marked(question, loose)
            if vocabulary in ORDINARY:
                assert marks[0] == verdict, (clear, meant)
                assert marks[1] in (verdict, "unreadable"), (loose, meant)
            else:
                assert marks[0] in (verdict, "unreadable"), (clear, meant)
            understood += marks[1] == verdict
    assert understood > 150


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("joiner", ["∧", "∨"])
def test_sets_in_many_students_ways(joiner, language):
    rng = random.Random(joiner + language)
    for _ in range(150):
        vocabulary = rng.choice(ORDINARY + AWKWARD)
        student, right = Student(rng, vocabulary, joiner), some_set(rng, vocabulary)
        question = about_a_set(vocabulary, right, joiner)
        for meant in (right, some_set(rng, vocabulary)):
            inside = rng.choice([*COMMAS, *AND, " ", ";", student.joiner])
            label = rng.choice(["", "", "X = ", "POS_B(D)=", "Core(C) = ", "核是", "{a, c}* = "])
            typed = student.finish(label + student.set(meant, inside, rng.choice(["", "{}", "()"])))
            # A lone A or C is also the letter for all attributes.
            may_ask = vocabulary in AWKWARD or (student.shouts and meant == ("a",))
            allowed = ["right" if meant == right else "wrong", "unreadable" if may_ask else None]
            with speaking(language):
                assert marked(question, typed) in allowed, (typed, meant)


def test_numbers_in_many_students_ways():
    rng = random.Random(0)
    for _ in range(300):
        part, whole = rng.randint(1, 11), rng.randint(2, 12)
        off = rng.choice([0, 0, 0.02, -0.02])
        question = number_question(SAYS, part / whole + off, lambda _: SAYS("hint"), [])
        digits = f"{part / whole:.9f}"[:-5]
        number = rng.choice(
            [
                *[f"{part}/{whole}", f"{part} out of {whole}", f"{part}÷{whole}", digits + "..."],
                *[digits + "……", digits.replace(".", ","), f"{100 * part / whole:.1f} %"],
                *[f"{part}/{whole} ≈ {part / whole:.2f}", f"about {digits}.", f"约{digits}。"],
            ]
        )
        typed = rng.choice(["", "γ = ", "γ_B(D)=", "|POS|/|U| = ", "R(1,2) = ", "答案："]) + number
        assert marked(question, typed) == ("wrong" if off else "right"), typed


@pytest.mark.parametrize("seed", range(3))
def test_no_name_is_ever_dropped(seed):
    """Whatever is read at all holds each name that was typed, and nothing else fails."""
    rng, read = random.Random(seed), 0
    signs = [*"{}(),;=:&*+ ", ", ", " or ", " and ", "和", "R1=", "R2 = ", "∅", "."]
    for _ in range(1500):
        parts = [rng.choice(signs if rng.random() < 0.55 else SYMPTOMS.names) for _ in range(6)]
        typed = "".join(parts)
        for reader in (lambda *given: [read_set(*given)], read_family):
            try:
                sets = reader(typed, SYMPTOMS, rng.choice("∧∨"))
            except InputError as error:
                assert str(error)
                continue
            read += 1
            if "*=" not in typed:  # as in "a* = …", where a is what is asked about
                assert {n for each in sets for n in each} == {*parts} - {*signs}, typed
    assert read > 100


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        *[("R1={d,e}, R2={a,c,d}", "right"), ("R1={b}, R2={d,e},{a,c,d}", "wrong")],
        *[("d e, acd", "right"), ("{d,e} & {a,c,d}", "right"), ("de v acd", "right")],
        *[("d and e or a and c and d", "right"), ("d*e + a*c*d", "right"), ("DE, ACD", "right")],
        *[("{d,e}和{a,c,d}", "right"), ("d且e或a且c且d", "right"), ("R1=d,e R2=a,c,d", "right")],
        *[("d,e a,c,d", "unreadable"), ("{d e, a c d}", "unreadable"), ("d、e，acd", "unreadable")],
        *[("d;e, a;c;d", "unreadable"), ("R1=d;e, R2=a;c;d", "right"), ("d，e；a，c，d", "right")],
        *[("{b} = {d,e}, {a,c,d}", "unreadable"), ("R1=deR2=acd", "unreadable")],
        *[("core={d}, R1={d,e}, R2={a,c,d}", "unreadable"), ("{d,e} ∧ {a,c,d}", "unreadable")],
        *[
            ("de, acd, R3=", "unreadable"),
            ("de, acd, ...", "unreadable"),
            ("de+acd+", "unreadable"),
        ],
    ],
)
def test_the_reducts_of_example_1(typed, verdict):
    assert marked(named_question("fca.reducts", example("xie-gao-1").table, {}), typed) == verdict


@pytest.mark.parametrize("typed", ["(1) {2, 3} (2) {4}", "1; 2 and 3", "1, 2 or 3", "1, 3 5"])
def test_lists_that_are_asked_back(typed):
    assert refusal(read_family, typed, FIVE) == "grouping"


def test_a_set_that_is_too_small_is_not_said_to_hold_too_much():
    mark = named_question("rough.reducts", example("flu").table, {}).mark("{headache}")
    assert to_plain(mark["text"]).startswith(
        "Your answer is {{headache}}, and it has a set that does not belong. "
        "{headache} is not enough"
    )


@pytest.mark.parametrize(
    ("typed", "vocabulary", "names"),
    [
        *[("empty set", FIVE, ""), ("The empty set.", FIVE, ""), ("空集", FIVE, "")],
        *[("4;6", TWELVE, "4 6"), ("{1,...,5}", TWELVE, "1 2 3 4 5"), ("1-3, 5", FIVE, "1 2 3 5")],
        *[
            ("9, 10, …, 12", TWELVE, "9 10 11 12"),
            ("2到4", FIVE, "2 3 4"),
            ("u", FIVE, "1 2 3 4 5"),
        ],
        *[("c_4", NUMBERED, "c4"), (r"$\{c_{1}, \dots, c_3\}$", NUMBERED, "c1 c2 c3")],
        *[("{A}", LETTERS, "a"), ("A, c", LETTERS, "a c"), ("B = {C}", LETTERS, "c")],
        *[("A", CAPITALS, "A"), ("a, A", CAPITALS, "A a"), ("Ab", CAPITALS, "A b")],
        *[("a, v, or", CONNECTIVES, "a v or"), ("v ∧ and", CONNECTIVES, "v and")],
    ],
)
def test_sets(typed, vocabulary, names):
    assert read_set(typed, vocabulary) == tuple(names.split())


@pytest.mark.parametrize(
    ("typed", "vocabulary", "reason"),
    [
        *[("A", LETTERS, "whole"), ("C", CAPITALS, "unknown"), ("a = b", LETTERS, "equals")],
        *[("a v b", CONNECTIVES, "quotes"), ("a or b", CONNECTIVES, "quotes")],
        *[("light blue", OVERLAPPING, "quotes"), ("X = U = {1}", FIVE, "equals")],
        *[("1, 3, ..., 7", TWELVE, "range"), ("1, 2, ...", FIVE, "range"), ("5-1", FIVE, "range")],
        *[
            ("1, ..., 9", FIVE, "range"),
            ("X={1}, Y={2}", FIVE, "one_set"),
            ("1,2; 3", FIVE, "one_set"),
        ],
        *[
            ("{1} & {2}", FIVE, "one_set"),
            ("a ∧", LETTERS, "dangling"),
            ("c_1 = c2", NUMBERED, "equals"),
        ],
    ],
)
def test_sets_that_are_asked_back(typed, vocabulary, reason):
    assert refusal(read_set, typed, vocabulary) == reason


@pytest.mark.parametrize("vocabulary", ORDINARY + AWKWARD)
def test_tapped_names_are_always_understood(vocabulary):
    typed = ", ".join(map(vocabulary.spell, vocabulary.names))
    assert read_set(typed, vocabulary) == tuple(vocabulary.names)


def test_dots_and_chains_of_numbers():
    assert abs(read_number("0.333...") - Fraction(1, 3)) < 0.001
    assert abs(read_number("0.66…") - Fraction(2, 3)) < 0.001
    assert refusal(read_number, "0.6...") == refusal(read_number, "0.12...") == "digits"
    assert refusal(read_number, "1/2 = 0.25") == "unequal"
    for typed in ("0.5, γ = 0.25", "γ >= 0.25", "0.25 or 0.5", "2²", "0.25 =", "1:4"):
        assert refusal(read_number, typed) == "number"

"""A learner who writes answers in many ways, and makes every small mistake."""

import random

from reductlab.teaching.practice.forms import (
    ChoiceForm,
    FamilyForm,
    NumberForm,
    SetForm,
    StrikeForm,
)
from tests.oracles.fca import subsets

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def braced(names, separator=", "):
    return "{" + separator.join(names) + "}"


def settings_as_typed(settings):
    return {key: v if isinstance(v, str) else braced(v) for key, v in settings.items()}


def spell_set(rng, names, joiner="∧", inside_family=False):
    names = rng.sample(sorted(names), len(names))
    if not names:
        return rng.choice(["∅", "{}", "{ }"])
    names += names[: rng.randint(0, 1)]
    ways = [
        braced(names, rng.choice([",", ", ", "、", " "])),
        f"({joiner.join(names)})",
    ]
    if not inside_family:
        ways += [", ".join(names), f" {joiner} ".join(names), "X = " + braced(names)]
    return rng.choice(ways)


def spell(rng, form, value):
    match form:
        case SetForm():
            text = spell_set(rng, value, form.joiner)
        case FamilyForm():
            sets = [spell_set(rng, each, form.joiner, inside_family=True) for each in value]
            sets = rng.sample(sets, len(sets)) + sets[: rng.randint(0, 1)]
            between = rng.choice([", ", "; ", "、", " ∨ " if form.joiner == "∧" else " ∧ "])
            text = rng.choice(["%s", "{%s}"]) % between.join(sets) if sets else "∅"
        case NumberForm():
            text = rng.choice(
                [f"{value:.2f}", f"{value:.4f}".replace(".", ","), f"{value * 7:f}/7"]
            )
        case StrikeForm():
            return " ".join(map(str, rng.sample(list(value), len(value))))
        case ChoiceForm():
            return value
    return text.translate(FULL_WIDTH) if rng.random() < 0.3 else text


def near_misses(rng, form, right):
    """Answers that differ from the right one by one member, or by a little."""
    match form:
        case SetForm():
            return [frozenset(right) ^ {name} for name in form.vocabulary.names]
        case FamilyForm():
            family, others = set(map(frozenset, right)), subsets(form.vocabulary.names)
            changes = [*family, *rng.sample(others, min(len(others), 6))]
            found = [family ^ {each} for each in sorted(changes, key=sorted)]
            # No sets at all, and the empty set alone, are both written ∅.
            return [each for each in found if each | family != {frozenset()} and each]
        case NumberForm():
            return [right + 0.02, right - 0.02, right + 1]
        case StrikeForm():
            return [set(right) ^ {position} for position in range(len(form.terms))]
        case ChoiceForm():
            return [key for key in form.options if key != right]


def examine(question, right, truths, seed=0, also_right=lambda answer: False):
    """`right` comes from an oracle, and `truths` tests each kind of statement against it."""
    rng, form = random.Random(seed), question.form

    def assert_true(statement):
        key = statement.key.partition(".")[2]
        facts = {
            name: frozenset(value) if name in "XYZBCPQ" else value
            for name, value in statement.facts.items()
        }
        assert truths[key](**facts), statement

    for value in (right, right, question.answer):
        typed = spell(rng, form, value)
        assert question.mistake(typed) is None, typed
    for statement in question.working:
        assert_true(statement)
    assert question.to_json()["prompt"]
    for wrong in near_misses(rng, form, right):
        typed = spell(rng, form, wrong)
        mistake = question.mistake(typed)
        if also_right(wrong):
            assert mistake is None, typed
            continue
        assert mistake, typed
        assert_true(mistake.witness)
        marked = question.mark(typed)
        assert marked["verdict"] == "wrong"
        if isinstance(form, SetForm) and mistake.kind != "other":
            (name,) = wrong ^ frozenset(right)
            assert mistake.kind == ("extra" if name in wrong else "missing")
            lit = marked["focus"]["objects"] + marked["focus"]["attributes"]
            assert name in lit or mistake.witness.key.startswith("questions_rough.cell.")

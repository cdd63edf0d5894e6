"""Questions about the reducts of any criterion. Its `wording` says where their sentences are."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.model import Model
from reductlab.core.names import Names, Universe
from reductlab.core.search import finish
from reductlab.tables import Table
from reductlab.teaching.practice.named import NamedQuestions
from reductlab.teaching.practice.question import (
    MOST_SETS,
    Question,
    family_question,
    set_question,
    verdict_question,
)
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.teaching.practice.vocabulary import Vocabulary


def questions_about(model: Callable[[Table], Model]) -> NamedQuestions:
    """A model's exercises for lessons: `reducts`, `core`, and the `verdict` on some `attributes`.

    >>> from reductlab import DecisionTable, example
    >>> from reductlab.teaching.practice.named import Given
    >>> question = questions_about(DecisionTable)["core"](Given(example("flu").table, {}))
    >>> question.mark("{fever}")["verdict"]
    'right'
    """
    return {
        "reducts": lambda given: reducts(model(given.table).criterion()),
        "core": lambda given: core(model(given.table).criterion()),
        "verdict": lambda given: verdict(model(given.table).criterion(), given.attributes()),
    }


def conditions(attributes: Universe, symbol: Literal["A", "C"] = "C") -> Vocabulary:
    return Vocabulary(attributes.names, symbol)


def about(question: str, criterion: Criterion, **facts: Names) -> Topic:
    return Topic(f"{criterion.wording}.{question}", **criterion.facts(), **facts)


def check_of(criterion: Criterion, chosen: Names) -> Check:
    return finish(criterion.find_verdict(criterion.attributes.encode(chosen)))


def why_reduct(criterion: Criterion, chosen: Names) -> Statement:
    name, facts = _witness(check_of(criterion, chosen))
    return about("reducts", criterion, B=chosen)(name, **facts)


def _witness(check: Check) -> tuple[str, dict[str, Any]]:
    """The name of the sentence that gives the verdict, and its facts."""
    if check.spare is not None:
        return "spare", {"a": check.spare}
    if check.smaller is not None:
        return "holds", {"C": check.smaller}
    if check.pair:
        return "confused", {"g": check.pair[0], "h": check.pair[1]}
    if check.lost is not None:
        return "lost", {"X": check.lost, "g": check.intruder}
    if check.clause:
        return "unmet", {"C": check.clause}
    return "in" if check else "fails", {}


def reducts(criterion: Criterion) -> Question[Sequence[Names]]:
    says = about("reducts", criterion)
    vocabulary = conditions(criterion.attributes, criterion.symbol)
    right = finish(criterion.find_reducts(MOST_SETS + 1)).reducts
    return family_question(says, vocabulary, right, lambda each: why_reduct(criterion, each))


def verdict(criterion: Criterion, chosen: Names) -> Question[str]:
    says, found = about("verdict", criterion, B=chosen), check_of(criterion, chosen).verdict
    return verdict_question(says, found, why_reduct(criterion, chosen))


def core(criterion: Criterion) -> Question[Names]:
    says, right = about("core", criterion), finish(criterion.find_core())

    def reason(a: str) -> Statement:
        others = tuple(b for b in criterion.attributes if b != a)
        check = check_of(criterion, others)
        if a in right:
            return says("in", a=a, **_witness(check)[1])
        if check.verdict != "not-sufficient":
            return says("out", a=a, C=others)
        # Only a test that is not monotone can fail here and still pass a smaller set.
        lacking = (each for each in finish(criterion.find_reducts(None)) if a not in each)
        without = next(lacking, None)
        return says("none") if without is None else says("out", a=a, C=without)

    return set_question(says, conditions(criterion.attributes, criterion.symbol), right, reason)


def among_reducts(
    says: Topic, attributes: Universe, every: Sequence[Names], size: int | None = None
) -> Question[Sequence[Names]]:
    """The reducts, or those of one size, judged by nothing but the list of `every` one."""
    reasons = Topic("questions.reducts")

    def reason(chosen: Names) -> Statement:
        if size not in (None, len(chosen)):
            return says("other_size", B=chosen)
        inner = next(filter(set(chosen).issuperset, every), None)
        if inner is None:
            return reasons("fails", B=chosen)
        return reasons("in" if inner == chosen else "holds", B=chosen, C=inner)

    right = [each for each in every if size in (None, len(each))]
    return family_question(says, conditions(attributes), right, reason)

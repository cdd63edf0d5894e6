"""The question at each step of multiplying out."""

from collections.abc import Sequence
from typing import Any

from reductlab.core.boolean import Absorb, Distribute, Multiply, NormalForm, Terms
from reductlab.core.names import Names, Universe
from reductlab.core.steps import Step
from reductlab.teaching.practice.boolean import questions
from reductlab.teaching.practice.question import MOST_SETS, Question
from reductlab.teaching.practice.vocabulary import Vocabulary


def multiplied(attributes: Universe, factors: Sequence[Terms], terms: Terms) -> Question[Any]:
    def named(sets: Terms) -> list[Names]:
        return list(map(attributes.decode, sets))

    vocabulary = Vocabulary(attributes.names, "A")
    return questions.normal_form(vocabulary, list(map(named, factors)), named(terms))


def ask_normal_form(step: NormalForm, root: Step) -> Question[Any] | None:
    if not 0 < len(step.children) < MOST_SETS:
        return None
    moves = [each for each in step.children if isinstance(each, Multiply)]
    if len(moves) < len(step.children):
        return None
    factors = [moves[0].left, *(each.right for each in moves)]
    return multiplied(step.expansion.attributes, factors, moves[-1].result)


def ask_multiply(step: Multiply, root: Step) -> Question[Any]:
    return multiplied(step.attributes, [step.left, step.right], step.result)


def ask_distribute(step: Distribute, root: Step) -> Question[Any]:
    attributes = step.within.attributes
    left, right = map(attributes.decode, step.operands)
    return questions.product(Vocabulary(attributes.names, "A"), left, right)


def ask_absorb(step: Absorb, root: Step) -> Question[Any]:
    within = step.within
    gone = set(within.absorbed[: step.earlier])
    standing = [term for position, term in enumerate(within.products) if position not in gone]
    return questions.strike_one(list(map(within.attributes.decode, standing)))

"""Exercises on a formula over the table's attributes. Semicolons separate its parts."""

from typing import Any

from reductlab.core.boolean import Multiply
from reductlab.core.names import Universe
from reductlab.teaching.practice.boolean import strike_all
from reductlab.teaching.practice.named import Given, NamedQuestions
from reductlab.teaching.practice.parsing import read_family, read_set
from reductlab.teaching.practice.question import Question
from reductlab.teaching.practice.steps import multiplied
from reductlab.teaching.practice.vocabulary import Vocabulary


def _attributes(given: Given) -> Vocabulary:
    table = given.table
    return Vocabulary([name for name in table.column_names if name not in table.decision], "A")


def _absorb(given: Given) -> Question[Any]:
    return strike_all([read_set(t, _attributes(given)) for t in given.text("terms").split(";")])


def _multiply(given: Given) -> Question[Any]:
    vocabulary = _attributes(given)
    attributes = Universe(vocabulary.names)
    factors = [
        list(map(attributes.encode, read_family(text, vocabulary)))
        for text in given.text("factors").split(";")
    ]
    terms = [0]
    for number, factor in enumerate(factors, 1):
        terms = Multiply(attributes, number, terms, factor, in_detail=False).result
    return multiplied(attributes, factors, terms)


NAMED: NamedQuestions = {"absorb": _absorb, "multiply": _multiply}
WITHOUT_TABLE = tuple(NAMED)

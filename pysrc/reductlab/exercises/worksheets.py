"""A different table for each student, with questions and an answer key."""

from typing import Any, NamedTuple

from reductlab.core.errors import InputError
from reductlab.core.limits import WORKSHEET_ATTRIBUTES, WORKSHEET_OBJECTS, WORKSHEETS
from reductlab.core.search import Progress, Search, with_progress
from reductlab.exercises.generator.making import search_table
from reductlab.subjects import offered
from reductlab.tables import Table
from reductlab.teaching.drafts import Order, check_range
from reductlab.teaching.practice.question import MOST_SETS, Question, TooLong

_MOST_REPEATS = 30


class Worksheet(NamedTuple):
    model: str
    number: int
    seed: int
    """With this seed, `generate` gives the same table again."""
    table: Table
    questions: list[Question[Any]]


def search_worksheets(order: Order, seed: int, students: int) -> Search[list[Worksheet]]:
    """The seeds count up from `seed`, and skip any whose rows an earlier student has."""
    check_range("students", students, 1, WORKSHEETS)
    if order.objects > WORKSHEET_OBJECTS or order.attributes > WORKSHEET_ATTRIBUTES:
        sizes = {"objects": WORKSHEET_OBJECTS, "attributes": WORKSHEET_ATTRIBUTES}
        raise InputError("generate.error.sheet_size", **sizes)
    if order.reducts and order.reducts > MOST_SETS:
        raise InputError("generate.error.sheet_reducts", most=MOST_SETS)
    sheets: list[Worksheet] = []
    seen = set()
    repeats = 0
    while len(sheets) < students:
        progress = Progress("generate.progress.sheets", len(sheets), students)
        table = yield from with_progress(progress, search_table(order, seed))
        rows = tuple(sorted(zip(*(column.values for column in table.columns), strict=True)))
        if rows not in seen and (questions := _questions(order, table)):
            sheets.append(Worksheet(order.model, len(sheets) + 1, seed, table, questions))
            repeats = 0
        elif (repeats := repeats + 1) > _MOST_REPEATS:
            raise InputError("generate.too_few", count=len(sheets), students=students)
        seen.add(rows)
        seed += 1
    return sheets


def _questions(order: Order, table: Table) -> list[Question[Any]]:
    try:
        return list(offered(order.model, "exercises.worksheet", "questions")(table))
    except TooLong:
        return []

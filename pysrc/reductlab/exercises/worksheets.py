"""A different table for each student, with questions and an answer key."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from reductlab.core.errors import InputError
from reductlab.core.limits import WORKSHEET_ATTRIBUTES, WORKSHEET_OBJECTS, WORKSHEETS
from reductlab.core.search import Progress, Search, finish, with_progress
from reductlab.exercises.generator import Order, search_table
from reductlab.exercises.generator.order import check_range
from reductlab.fca import DecisionContext
from reductlab.fca.exercises import derivation, reduction
from reductlab.rough import DecisionTable
from reductlab.rough.exercises import matrices, reducts, regions
from reductlab.tables import Table
from reductlab.teaching.practice.question import MOST_SETS, Question, TooLong

_MOST_REPEATS = 30


class Worksheet(NamedTuple):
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
            sheets.append(Worksheet(len(sheets) + 1, seed, table, questions))
            repeats = 0
        elif (repeats := repeats + 1) > _MOST_REPEATS:
            raise InputError("generate.too_few", count=len(sheets), students=students)
        seen.add(rows)
        seed += 1
    return sheets


def _questions(order: Order, table: Table) -> list[Question[Any]]:
    try:
        return list(_on_context(table) if order.model == "fca" else _on_decision_table(table))
    except TooLong:
        return []


def _on_context(table: Table) -> Iterator[Question[Any]]:
    context = DecisionContext(table)
    conditions, kept = context.conditions, finish(context.search_reduction())
    yield derivation.extent(conditions, tuple(conditions.attributes.names[:2]))
    yield derivation.extents(context.decisions)
    yield reduction.shared(context)
    yield reduction.consistent(context)
    # Naming every member of V_A would answer the question before.
    proper = [extent for extent in kept.preserved if 0 < len(extent) < len(table.objects)]
    for extent in proper[:1]:
        yield reduction.generators(conditions, extent)
    yield reduction.reducts(kept, "decision")
    yield reduction.core(kept, "decision")


def _on_decision_table(table: Table) -> Iterator[Question[Any]]:
    model = DecisionTable(table)
    yield regions.partition(model.coded, model.conditions[:2])
    yield regions.dependency(model.coded, model.conditions[:2])
    yield regions.positive_region(model.coded, model.conditions)
    yield matrices.method_core(model.coded, "hu")
    yield reducts.core(model.reduction())
    yield reducts.reducts(model.reduction())

"""The questions of a worksheet on a decision table."""

from collections.abc import Iterator
from typing import Any

from reductlab.rough import DecisionTable
from reductlab.rough.exercises import matrices, regions
from reductlab.tables import Table
from reductlab.teaching.practice import reducts
from reductlab.teaching.practice.question import Question


def questions(table: Table) -> Iterator[Question[Any]]:
    model = DecisionTable(table)
    yield regions.partition(model.coded, model.conditions[:2])
    yield regions.dependency(model.coded, model.conditions[:2])
    yield regions.positive_region(model.coded, model.conditions)
    yield matrices.method_core(model.coded, "hu")
    yield reducts.core(model.criterion())
    yield reducts.reducts(model.criterion())

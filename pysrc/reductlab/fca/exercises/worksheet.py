"""The questions of a worksheet on a decision formal context."""

from collections.abc import Iterator
from typing import Any

from reductlab.fca import DecisionContext
from reductlab.fca.exercises import derivation, reduction
from reductlab.tables import Table
from reductlab.teaching.practice.question import Question
from reductlab.teaching.practice.reducts import reducts


def questions(table: Table) -> Iterator[Question[Any]]:
    context = DecisionContext(table)
    conditions, kept = context.conditions, context.criterion()
    yield derivation.extent(conditions, conditions[:2])
    yield derivation.extents(context.decisions)
    yield reduction.shared(conditions, context.decisions)
    yield reduction.consistent(context)
    # Naming every member of V_A would answer the question before.
    proper = [extent for extent in context.shared_extents() if 0 < len(extent) < len(table.objects)]
    for extent in proper[:1]:
        yield reduction.generators(conditions, extent)
    yield reducts(kept)
    yield reduction.core(kept)

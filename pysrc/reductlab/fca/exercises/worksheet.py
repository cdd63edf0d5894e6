"""The questions of a worksheet on a decision formal context."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import finish
from reductlab.fca import DecisionContext
from reductlab.fca.exercises import derivation, reduction
from reductlab.tables import Table
from reductlab.teaching.practice.question import Question


def questions(table: Table) -> Iterator[Question[Any]]:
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

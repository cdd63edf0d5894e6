"""The fuzzy model under one set of attributes, from the scaling to the significances."""

from reductlab.core.search import Search
from reductlab.fuzzy.views.options import BETA, EPSILON, SIMILARITY, USING, scaled_table
from reductlab.tables import Table
from reductlab.teaching.task import Options, Outcome, Task


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.outcomes import ApproximationsOutcome

    fuzzy = yield from scaled_table(table, options)
    criterion = fuzzy.criterion(options["epsilon"])
    subset = fuzzy.subset(options["using"])
    yield from fuzzy.evaluator.prepare(subset)
    values = yield from fuzzy.evaluator.significances(subset)
    return ApproximationsOutcome(
        fuzzy, criterion, subset, dict(zip(fuzzy.conditions, values, strict=True))
    )


TASK = Task(
    _run,
    [USING, EPSILON, BETA, *SIMILARITY],
    results=[
        "approximations",
        "distributions",
        "significance",
        "thresholds",
        "scaling",
        "similarity",
    ],
)

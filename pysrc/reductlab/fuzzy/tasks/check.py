"""Is this set of attributes a reduct of a fuzzy decision system?"""

from reductlab.core.search import Search
from reductlab.fuzzy.views.options import (
    CLASSICAL,
    EITHER_MODEL,
    classical_table,
    given_epsilon,
    scaled_table,
    unused_by_classical,
)
from reductlab.tables import Table
from reductlab.teaching.checking import SET
from reductlab.teaching.task import Options, Outcome, Task


def _by_inclusion(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.outcomes import FuzzyCheckOutcome

    fuzzy = yield from scaled_table(table, options)
    criterion = fuzzy.criterion(given_epsilon(options))
    subset = fuzzy.subset(options["set"])
    check = yield from criterion.find_verdict(subset)
    yield from fuzzy.evaluator.prepare(subset)
    return FuzzyCheckOutcome(fuzzy, criterion, fuzzy.universe.decode(subset), check)


def _classically(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.classical import ClassicalCheckOutcome

    model, epsilon = (yield from classical_table(table, options)), given_epsilon(options)
    criterion, subset = model.criterion(epsilon), model.subset(options["set"])
    check = yield from criterion.find_verdict(subset)
    yield from model.positive.find_memberships(subset)
    return ClassicalCheckOutcome(
        model,
        criterion,
        model.universe.decode(subset),
        check,
        unused_by_classical(options),
    )


def _run(table: Table, options: Options) -> Search[Outcome]:
    return (_classically if options["model"] == CLASSICAL else _by_inclusion)(table, options)


TASK = Task(_run, [SET, *EITHER_MODEL], results=["check", "distributions", "positive"])

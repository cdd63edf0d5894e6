"""All reducts of a fuzzy decision system."""

from reductlab.core import limits
from reductlab.core.search import Search
from reductlab.fuzzy.views.options import (
    CLASSICAL,
    EITHER_MODEL,
    classical_table,
    fuzzy_table,
    given_epsilon,
    unused_by_classical,
)
from reductlab.tables import Table
from reductlab.teaching.task import Options, Outcome, Task, limit_option


def _by_inclusion(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.outcomes import FuzzyReductsOutcome

    fuzzy = fuzzy_table(table, options)
    criterion = fuzzy.criterion(given_epsilon(options))
    reducts = yield from criterion.find_reducts(options["limit"])
    yield from fuzzy.evaluator.prepare(fuzzy.subset(reducts[0]))
    return FuzzyReductsOutcome(fuzzy, criterion, reducts)


def _classically(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.classical import ClassicalReductsOutcome

    model, epsilon = (yield from classical_table(table, options)), given_epsilon(options)
    criterion = model.criterion(epsilon)
    reducts = yield from criterion.find_reducts(options["limit"])
    yield from model.positive.find_memberships(model.subset(reducts[0]))
    return ClassicalReductsOutcome(model, criterion, reducts, unused_by_classical(options))


def _run(table: Table, options: Options) -> Search[Outcome]:
    return (_classically if options["model"] == CLASSICAL else _by_inclusion)(table, options)


TASK = Task(
    _run,
    [*EITHER_MODEL, limit_option(limits.REDUCTS)],
    results=["reducts", "significance", "distributions", "attributes", "positive"],
)

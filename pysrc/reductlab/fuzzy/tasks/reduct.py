"""One reduct of a fuzzy decision system, under the paper's model or Dubois and Prade's."""

from reductlab.core.search import Search
from reductlab.fuzzy.views.options import (
    ALGORITHM,
    CLASSICAL,
    EITHER_MODEL,
    SEED,
    classical_table,
    given_epsilon,
    of_inclusion,
    scaled_table,
    unused_by_classical,
)
from reductlab.tables import Table
from reductlab.teaching.task import Options, Outcome, Task


def _by_inclusion(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.model.table import search_reduct
    from reductlab.fuzzy.views.outcomes import OneReductOutcome

    fuzzy = yield from scaled_table(table, options)
    criterion = fuzzy.criterion(given_epsilon(options))
    result = yield from search_reduct(
        fuzzy, criterion.epsilon, options["algorithm"], options["seed"]
    )
    yield from fuzzy.evaluator.prepare(fuzzy.subset(result.attributes))
    return OneReductOutcome(fuzzy, criterion, result, options["steps"])


def _classically(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.classical import ClassicalReductOutcome

    model, epsilon = (yield from classical_table(table, options)), given_epsilon(options)
    criterion = model.criterion(epsilon)
    found = yield from criterion.find_by("quickreduct")
    yield from model.positive.find_memberships(found.growth.reduct)
    return ClassicalReductOutcome(model, found, criterion, unused_by_classical(options))


def _run(table: Table, options: Options) -> Search[Outcome]:
    return (_classically if options["model"] == CLASSICAL else _by_inclusion)(table, options)


TASK = Task(
    _run,
    [*EITHER_MODEL, of_inclusion(ALGORITHM), of_inclusion(SEED)],
    steps=True,
    results=["reduct", "rounds", "significance", "distributions", "reducts", "positive"],
)

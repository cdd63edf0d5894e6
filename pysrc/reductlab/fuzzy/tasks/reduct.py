"""One ε-reduct of a fuzzy decision system, by the default or the published algorithm."""

from reductlab.core.search import Search
from reductlab.fuzzy.views.options import ALGORITHM, BETA, EPSILON, SEED, SIMILARITY, fuzzy_table
from reductlab.tables import Table
from reductlab.teaching.task import Options, Outcome, Task


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.model.table import search_reduct
    from reductlab.fuzzy.views.outcomes import OneReductOutcome

    fuzzy = fuzzy_table(table, options)
    criterion = fuzzy.criterion(options["epsilon"])
    result = yield from search_reduct(
        fuzzy, criterion.epsilon, options["algorithm"], options["seed"]
    )
    yield from fuzzy.evaluator.prepare(fuzzy.subset(result.attributes))
    return OneReductOutcome(fuzzy, criterion, result, options["steps"])


TASK = Task(_run, [EPSILON, BETA, ALGORITHM, SEED, *SIMILARITY], steps=True)

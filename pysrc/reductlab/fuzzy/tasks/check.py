"""Is this set of attributes an ε-reduct?"""

from reductlab.core.search import Search
from reductlab.fuzzy.views.options import BETA, EPSILON, SIMILARITY, fuzzy_table
from reductlab.tables import Table
from reductlab.teaching.checking import SET
from reductlab.teaching.task import Options, Outcome, Task


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.outcomes import FuzzyCheckOutcome

    fuzzy, epsilon = fuzzy_table(table, options), float(options["epsilon"])
    subset = fuzzy.subset(options["set"])
    chosen = fuzzy.universe.decode(subset)
    check = yield from fuzzy.criterion(epsilon).find_verdict(subset)
    yield from fuzzy.evaluator.prepare(subset)
    return FuzzyCheckOutcome(fuzzy, epsilon, chosen, check)


TASK = Task(_run, [SET, EPSILON, BETA, *SIMILARITY])

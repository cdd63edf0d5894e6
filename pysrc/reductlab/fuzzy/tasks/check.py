"""Is this set of attributes an ε-reduct?"""

from reductlab.core.search import Search
from reductlab.fuzzy.views.options import BETA, EPSILON, SIMILARITY, fuzzy_table
from reductlab.tables import Table
from reductlab.teaching.checking import SET
from reductlab.teaching.task import Options, Outcome, Task


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.outcomes import FuzzyCheckOutcome

    fuzzy = fuzzy_table(table, options)
    criterion = fuzzy.criterion(options["epsilon"])
    subset = fuzzy.subset(options["set"])
    check = yield from criterion.find_verdict(subset)
    yield from fuzzy.evaluator.prepare(subset)
    return FuzzyCheckOutcome(fuzzy, criterion, fuzzy.universe.decode(subset), check)


TASK = Task(_run, [SET, EPSILON, BETA, *SIMILARITY])

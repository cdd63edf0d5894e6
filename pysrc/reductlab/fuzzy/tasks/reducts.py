"""All ε-reducts of a small table."""

from reductlab.core import limits
from reductlab.core.search import Search
from reductlab.fuzzy.views.options import BETA, EPSILON, SIMILARITY, fuzzy_table
from reductlab.tables import Table
from reductlab.teaching.task import Options, Outcome, Task, limit_option


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.outcomes import FuzzyReductsOutcome

    fuzzy = fuzzy_table(table, options)
    criterion = fuzzy.criterion(options["epsilon"])
    reducts = yield from criterion.find_reducts(options["limit"])
    yield from fuzzy.evaluator.prepare(fuzzy.subset(reducts[0]))
    return FuzzyReductsOutcome(fuzzy, criterion, reducts)


TASK = Task(_run, [EPSILON, BETA, *SIMILARITY, limit_option(limits.REDUCTS)])

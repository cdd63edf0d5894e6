"""All ε-reducts of a small table."""

from reductlab.core import limits
from reductlab.core.hitting import check_limit
from reductlab.core.search import Search
from reductlab.fuzzy.views.options import BETA, EPSILON, SIMILARITY, fuzzy_table
from reductlab.tables import Table
from reductlab.teaching.task import Options, Outcome, Task, limit_option


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.views.outcomes import Listed

    fuzzy, epsilon, limit = fuzzy_table(table, options), float(options["epsilon"]), options["limit"]
    check_limit(limit)
    reducts = yield from fuzzy.search_reducts(epsilon)
    core = yield from fuzzy.search_core(epsilon)
    yield from fuzzy.search_beside_full_set(fuzzy.subset(reducts[0]))
    return Listed(fuzzy, epsilon, reducts[:limit], core, len(reducts) <= limit)


TASK = Task(_run, [EPSILON, BETA, *SIMILARITY, limit_option(limits.REDUCTS)])

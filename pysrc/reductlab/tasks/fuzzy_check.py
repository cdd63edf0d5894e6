"""Is this set of attributes an ε-reduct?"""

from reductlab.fuzzy.options import BETA, EPSILON, SIMILARITY, fuzzy_table
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import Option, Options, Outcome, Task


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.present.fuzzy.outcomes import Checked

    fuzzy, epsilon = fuzzy_table(table, options), float(options["epsilon"])
    subset = fuzzy.subset(options["set"])
    chosen = fuzzy.universe.decode(subset)
    check = yield from fuzzy.search_check(chosen, epsilon)
    yield from fuzzy.search_beside_full_set(subset)
    return Checked(fuzzy, epsilon, chosen, check)


_SET = Option("set", "common.set", "columns", required=True)

TASK = Task(_run, [_SET, EPSILON, BETA, *SIMILARITY])

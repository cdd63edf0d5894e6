"""One ε-reduct of a fuzzy decision system, by the default or the published algorithm."""

from reductlab.present.fuzzy.options import ALGORITHM, BETA, EPSILON, SEED, SIMILARITY, fuzzy_table
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import Options, Outcome, Task


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.present.fuzzy.outcomes import Reduced

    fuzzy, epsilon = fuzzy_table(table, options), float(options["epsilon"])
    result = yield from fuzzy.search_reduct(epsilon, options["algorithm"], options["seed"])
    yield from fuzzy.search_beside_full_set(fuzzy.subset(result.attributes))
    return Reduced(fuzzy, epsilon, result, options["steps"])


TASK = Task(_run, [EPSILON, BETA, ALGORITHM, SEED, *SIMILARITY], steps=True)

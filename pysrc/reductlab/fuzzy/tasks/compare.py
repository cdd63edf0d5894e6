"""The reductions of the paper's experiment: IDB-BRS beside VPFRS at six values of β."""

from reductlab.core.search import Progress, Search, with_progress
from reductlab.fuzzy.views.options import ALGORITHM, EPSILON, RUNS, SEED, SIMILARITY, scaled_table
from reductlab.tables import Table
from reductlab.teaching.task import Options, Outcome, Task


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.model.experiment import MODELS, tally, warm_up
    from reductlab.fuzzy.views.runs import ThresholdsOutcome

    fuzzy, epsilon = (yield from scaled_table(table, options)), float(options["epsilon"])
    algorithm, trials = options["algorithm"], {}
    yield from warm_up(fuzzy, epsilon)
    for done, beta in enumerate(MODELS):
        trial = tally(fuzzy.with_beta(beta), algorithm, epsilon, options["runs"], options["seed"])
        progress = Progress("fuzzy.progress.models", done, len(MODELS))
        trials[beta] = yield from with_progress(progress, trial)
    return ThresholdsOutcome(fuzzy, epsilon, algorithm, trials)


TASK = Task(
    _run, [EPSILON, ALGORITHM, RUNS, SEED, *SIMILARITY], results=["comparison", "endings", "times"]
)

"""The paper's tables of many runs of its algorithm, over β and ε."""

import re
from dataclasses import replace

from reductlab.core.errors import InputError
from reductlab.core.search import Progress, Search, with_progress
from reductlab.fuzzy.model.settings import BETAS, Settings
from reductlab.fuzzy.views.options import RUNS, SEED, SIMILARITY, scaled_table
from reductlab.tables import Table
from reductlab.teaching.task import Option, Options, Outcome, Task

_BETAS = Option("betas", "fuzzy.option.betas", "text", ", ".join(f"{beta:g}" for beta in BETAS))
_EPSILONS = Option("epsilons", "fuzzy.option.epsilons", "text", "0.01, 0.03, 0.05, 0.07, 0.1")


def _numbers(option: Option, options: Options) -> list[float]:
    words = re.findall(r"[^\s,;，、；]+", str(options[option.name]))
    if not words:
        raise InputError("common.option_missing", option=option.name)
    return sorted({float(replace(option, kind="decimal").parse(word)) for word in words})


def _run(table: Table, options: Options) -> Search[Outcome]:
    from reductlab.fuzzy.model.criterion import search_runs
    from reductlab.fuzzy.views.runs import RunsOutcome

    betas = [None, *(Settings(beta).beta for beta in _numbers(_BETAS, options))]
    fuzzy, seed = (yield from scaled_table(table, options)), options["seed"]
    epsilons = _numbers(_EPSILONS, options)
    tallies = []
    for done, beta in enumerate(betas):
        running = search_runs(fuzzy.with_beta(beta), epsilons, options["runs"], seed)
        progress = Progress("fuzzy.progress.models", done, len(betas))
        tallies.append((yield from with_progress(progress, running)))
    return RunsOutcome(fuzzy, betas, epsilons, seed, tallies)


TASK = Task(_run, [_EPSILONS, _BETAS, RUNS, SEED, *SIMILARITY], results=["runs", "endings"])

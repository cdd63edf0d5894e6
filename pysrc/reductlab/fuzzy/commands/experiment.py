"""`reductlab fuzzy experiment`: the paper's comparison of IDB-BRS with VPFRS, on any tables."""

import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from time import process_time
from typing import Any

from reductlab.core.arguments import check_epsilon
from reductlab.core.search import finish
from reductlab.fuzzy.model.claims import Trial, judge
from reductlab.fuzzy.model.experiment import MODELS, tally, warm_up
from reductlab.fuzzy.model.settings import ALGORITHMS, run_seeds, tidy
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.fuzzy.selection import bayesian
from reductlab.fuzzy.views.experiment import (
    RESULTS,
    ExperimentOutcome,
    Record,
    results_table,
    verdicts,
)
from reductlab.fuzzy.views.model import roles
from reductlab.fuzzy.views.options import EPSILON, RUNS, SEED, SIMILARITY, fuzzy_table
from reductlab.fuzzy.views.outcomes import table_keys
from reductlab.selection.comparing import FOLDS
from reductlab.selection.methods import Method
from reductlab.selection.scores import ALL, Design, Score
from reductlab.tables import write_atomically
from reductlab.teaching.pieces import Piece, Title
from reductlab.teaching.provenance import Provenance, option_facts
from reductlab.teaching.task import BAD_INPUT, DONE
from reductlab.terminal.comparing import add_comparing_options, compared, result_files, results_as
from reductlab.terminal.output import print_json, print_pieces
from reductlab.terminal.reading import read
from reductlab.terminal.status import finish_with_status_line
from reductlab.terminal.streams import complain
from reductlab.wording import say
from reductlab.wording.rich import name

_OPTIONS = (RUNS, EPSILON, SEED, *SIMILARITY)
_TRIALS = {
    f"{algorithm}, β = {beta}" if beta else algorithm: (algorithm, beta)
    for algorithm in ALGORITHMS
    for beta in MODELS
}


def configure(parser: ArgumentParser) -> None:
    add_comparing_options(parser, _OPTIONS, RESULTS)


def run(arguments: Namespace) -> int:
    options = {option.name: option.parse(getattr(arguments, option.name)) for option in _OPTIONS}
    epsilon, seeds = check_epsilon(options["epsilon"]), run_seeds(options["runs"], options["seed"])
    asked: dict[str, Any] = {"epsilon": epsilon, "runs": len(seeds), "seed": seeds[0]}
    files = result_files(arguments)
    tables = {path: fuzzy_table(read(path, arguments, False), options) for path in arguments.files}
    settings = tables[arguments.files[0]].settings
    methods: dict[str, Method] = {
        key: partial(bayesian, algorithm=each, **asked, **asdict(replace(settings, beta=beta)))
        for key, (each, beta) in _TRIALS.items()
    }
    plain_tables = {path: table.table for path, table in tables.items()}
    design = Design(plain_tables, methods, FOLDS, seeds[0], "svm", draws=0, keep_identifiers=True)
    finish(warm_up(tables[arguments.files[0]], epsilon))
    with compared(design, arguments, [file.path for file in files]) as result:
        for note in result.troubles():
            complain(note)
        scores = {path: {s.method: s for s in result if s.table == path} for path in tables}
        finished = [path for path in tables if len(scores[path]) == len(result.methods)]
        records = [_record(path, tables[path], scores[path], asked) for path in finished]
        if not records:
            return BAD_INPUT
        if arguments.json:
            versions = {
                "python": platform.python_version(),
                "scikit-learn": version("scikit-learn"),
            }
            about = {"machine": platform.machine(), **versions, "seconds": round(process_time(), 1)}
            print_json({**asked, "folds": FOLDS, "ran": about, "tables": records})
        else:
            print_pieces(_report([tables[path] for path in finished], records))
        facts = [*option_facts(_OPTIONS, vars(arguments))]
        made_under = Provenance(say("fuzzy_results.title.experiment"), facts)
        for file in files:
            content = results_as(file, ExperimentOutcome(records), made_under, arguments.result)
            write_atomically(file.path, content)
    return DONE if result.complete else BAD_INPUT


def _record(
    path: str, table: FuzzyTable, scores: Mapping[str, Score], asked: dict[str, Any]
) -> Record:
    """As in the paper, sizes come from the whole table. Time and accuracy come from the folds."""
    rows = []
    for key, (algorithm, beta) in _TRIALS.items():
        found, _ = finish_with_status_line(tally(table.with_beta(beta), algorithm, **asked))
        sizes = tidy(found.mean_size), found.smallest_size, tidy(found.reduct_share)
        rows.append(Trial(algorithm, beta, *sizes, scores[key].seconds, scores[key].accuracy))
    claims = {
        algorithm: {claim: verdict.held for claim, verdict in judge(rows, algorithm).items()}
        for algorithm in ALGORITHMS
    }
    return {
        "file": Path(path).name,
        "objects": len(table.objects),
        "classes": len(table.targets),
        **table_keys(table),
        "accuracy_of_all": scores[ALL].accuracy,
        "rows": [row._asdict() for row in rows],
        "claims": claims,
    }


def _report(tables: Sequence[FuzzyTable], records: Sequence[Record]) -> Iterator[Piece]:
    for table, record in zip(tables, records, strict=True):
        yield Title(name(record["file"]))
        yield roles(table)
        yield from (results_table(record, algorithm) for algorithm in ALGORITHMS)
    for algorithm in ALGORITHMS:
        yield Title(say(f"fuzzy.experiment.verdicts.{algorithm}"))
        yield from verdicts(records, algorithm)

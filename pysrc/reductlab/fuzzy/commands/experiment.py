"""`reductlab fuzzy experiment`: the paper's comparison of IDB-BRS with VPFRS, on any tables."""

import platform
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Any, cast

from reductlab.core.errors import InputError
from reductlab.core.search import Search, finish
from reductlab.fuzzy.model.claims import Trial, judge
from reductlab.fuzzy.model.experiment import Fold, experiment
from reductlab.fuzzy.model.settings import ALGORITHMS, tidy
from reductlab.fuzzy.model.table import FuzzyTable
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
from reductlab.tables import write_atomically
from reductlab.tables.options import Format
from reductlab.teaching.pieces import Piece, Title
from reductlab.teaching.provenance import Provenance, option_facts
from reductlab.teaching.result_files import results_file
from reductlab.teaching.task import DONE
from reductlab.teaching.text import printable
from reductlab.terminal.exporting import RESULT_FORMATS, named_format
from reductlab.terminal.output import check_outputs, print_json, print_pieces
from reductlab.terminal.reading import add_reading_options, read
from reductlab.terminal.task import add_option
from reductlab.wording import plain, say
from reductlab.wording.rich import name

_OPTIONS = (RUNS, EPSILON, SEED, *SIMILARITY)
_BAR = 30


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=plain("cli.option.file"))
    for option in _OPTIONS:
        add_option(parser, option)
    parser.add_argument("--json", action="store_true", help=plain("cli.option.json"))
    for export in RESULT_FORMATS:
        parser.add_argument(f"--{export}", metavar="OUT", help=plain(f"cli.export.{export}"))
    parser.add_argument("--result", choices=RESULTS, help=plain("cli.export.result"))
    add_reading_options(parser)


def run(arguments: Namespace) -> int:
    try:
        from sklearn import __version__ as sklearn_version

        from reductlab.fuzzy.model.svm import FOLDS, stratified_folds
    except ModuleNotFoundError:
        raise InputError("fuzzy.error.needs_sklearn") from None

    options = {option.name: option.parse(getattr(arguments, option.name)) for option in _OPTIONS}
    asked = {"epsilon": float(options["epsilon"]), "runs": options["runs"], "seed": options["seed"]}
    outputs = _outputs(arguments)
    # Every file is read and split first, so that a bad one stops the command at once.
    tables = [fuzzy_table(read(path, arguments, False), options) for path in arguments.files]
    splits = [stratified_folds(table, options["seed"]) for table in tables]
    records = [
        _record(Path(path).name, table, folds, asked)
        for path, table, folds in zip(arguments.files, tables, splits, strict=True)
    ]
    if arguments.json:
        versions = {"python": platform.python_version(), "scikit-learn": sklearn_version}
        about = {"machine": platform.machine(), **versions, "seconds": round(process_time(), 1)}
        print_json({**asked, "folds": FOLDS, "ran": about, "tables": records})
    else:
        print_pieces(_report(tables, records))
    facts = [*option_facts(_OPTIONS, vars(arguments))]
    made_under = Provenance(say("fuzzy_results.title.experiment"), facts)
    for path, format in outputs:
        writing = results_file(ExperimentOutcome(records), made_under, format, arguments.result, {})
        write_atomically(path, finish(writing).data)
    return DONE


def _outputs(arguments: Namespace) -> list[tuple[str, Format]]:
    """Each file to write, with the format that its name asks for."""
    paths = {option: path for option in RESULT_FORMATS if (path := getattr(arguments, option))}
    for source in arguments.files:
        check_outputs(paths.values(), source)
    if arguments.result and not paths:
        raise InputError("cli.result_without_file")
    formats = [*RESULT_FORMATS.values()]
    return [
        (path, cast(Format, named_format(option, path, [RESULT_FORMATS[option], *formats])))
        for option, path in paths.items()
    ]


def _record(file: str, table: FuzzyTable, folds: Sequence[Fold], asked: dict[str, Any]) -> Record:
    rows = _with_bar(file, experiment(table, folds, **asked))
    claims = {
        algorithm: {claim: verdict.held for claim, verdict in judge(rows, algorithm).items()}
        for algorithm in ALGORITHMS
    }
    return {
        "file": file,
        "objects": len(table.objects),
        "classes": len(table.targets),
        **table_keys(table),
        "accuracy_of_all": tidy(fmean(fold.accuracy(table.universe.all) for fold in folds)),
        "rows": [row._asdict() for row in rows],
        "claims": claims,
    }


def _with_bar(file: str, search: Search[list[Trial]]) -> list[Trial]:
    """On a terminal the bar is redrawn in place. A log gets a line at every tenth."""
    terminal, drawn = sys.stderr.isatty(), -1

    def draw(done: int, total: int, end: str) -> None:
        bar = ("#" * (_BAR * done // total)).ljust(_BAR, "-")
        print(
            f"[{bar}] {done / total:4.0%} {printable(file)}", end=end, file=sys.stderr, flush=True
        )

    try:
        while True:
            _, done, total = next(search)
            stage = done if terminal else 10 * done // (total or 1)
            if stage > drawn:
                drawn = stage
                draw(done, total or 1, "\r" if terminal else "\n")
    except StopIteration as end:
        draw(1, 1, "\n")
        rows: list[Trial] = end.value
        return rows


def _report(tables: Sequence[FuzzyTable], records: Sequence[Record]) -> Iterator[Piece]:
    for table, record in zip(tables, records, strict=True):
        yield Title(name(record["file"]))
        yield roles(table)
        yield from (results_table(record, algorithm) for algorithm in ALGORITHMS)
    for algorithm in ALGORITHMS:
        yield Title(say(f"fuzzy.experiment.verdicts.{algorithm}"))
        yield from verdicts(records, algorithm)

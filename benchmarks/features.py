"""Every task, on a class-sized and on a large table, by each of the three ways in.

A pause is the longest time for which the page's progress says the same, from the request to the
finished report.
"""

from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

import reductlab
from benchmarks.inputs import Inputs
from benchmarks.jobs import Job, watched_in_browser
from benchmarks.measure import best, command, duration, print_table, python
from reductlab.teaching.task import task_names

_OPTIONS = {
    "fca-check": {"set": "a0,a1"},
    "fca-closure": {"set": "a0,a1"},
    "fca-holds": {"premise": "a0", "conclusion": "a1"},
    "fuzzy-check": {"set": "a0,a1"},
    "rough-check": {"set": "a0,a1"},
}
# These try every subset, make hundreds of runs, or build a lattice for each reduct.
_COSTLY = {
    "fca-costs",
    "fca-compare",
    "fca-compare-lattices",
    "fuzzy-reducts",
    "fuzzy-runs",
    "fuzzy-compare",
}
_DIALOGUES = {"fca-explore"}
_OTHER_LATTICES = "object-oriented property-oriented three-way-objects three-way-attributes"
_VARIANTS = [
    *(("fca-lattice", "few marks", f"lattice={name}") for name in _OTHER_LATTICES.split()),
    ("fca-reducts", "marks", "lattice=object-oriented"),
    ("fca-reducts", "marks", "keep=granules"),
    ("fuzzy-reduct", "degrees", "model=dubois-prade"),
    ("fuzzy-reducts", "degrees", "model=dubois-prade"),
    *(
        ("rough-reducts", "words", f"find={name}")
        for name in ("shortest", "greedy", "quickreduct", "entropy", "johnson")
    ),
    ("rough-reducts", "words", "epsilon=0.05 limit=50"),
    ("rough-reducts", "numbers", "cut=mdl"),
    ("rough-reducts", "numbers", "cut=discernibility"),
    ("rough-reducts", "numbers", "relation=neighbourhood find=quickreduct"),
    ("rough-core", "numbers", "relation=neighbourhood metric=euclidean"),
    *(
        (task, table, f"relation={relation}")
        for relation, table in (
            ("tolerance", "gaps"),
            ("neighbourhood", "numbers"),
            ("dominance", "grades"),
        )
        for task in ("rough-reducts", "rough-regions", "rough-rules")
    ),
    ("rough-predict", "numbers", ""),
    ("rough-three-way", "words", "using=a0,a1,a2"),
]
"""What the default options miss: the task, the kind of table, and the options."""
_READ = "import reductlab, sys; reductlab.read_table(sys.argv[1])"
_LONGEST_PAUSE = 1
_PROJECT_PYTHON = ".venv/bin/python"
"""The peers' environment has too old a scikit-learn for the extra `experiment`."""
_FIT = """
import sys, time, pandas
from reductlab.sklearn import ReductSelector
X, start = pandas.read_csv(sys.argv[1], index_col=0), time.process_time()
ReductSelector().fit(X.drop(columns="d1"), X["d1"])
print(time.process_time() - start)
"""


def _jobs(inputs: Inputs) -> Iterator[Job]:
    tables = {
        "marks": [inputs.context(*size, rules=2) for size in ((10, 6), (100, 30))],
        "few marks": [inputs.context(*size, rules=2) for size in ((10, 6), (40, 14))],
        "words": [inputs.table(*size) for size in ((12, 5), (10_000, 14))],
        "gaps": [inputs.gaps(*size) for size in ((12, 5), (3000, 14))],
        "grades": [inputs.grades(*size) for size in ((12, 5), (3000, 10))],
        "numbers": [inputs.numbers(*size) for size in ((10, 4), (3000, 10))],
        "degrees": [inputs.numbers(*size) for size in ((10, 4), (1000, 12))],
        "few degrees": [inputs.numbers(*size) for size in ((10, 4), (150, 7))],
    }
    usual = {"fca": "marks", "rough": "words", "fuzzy": "degrees"}
    defaults = [
        (task, "few " * (task in _COSTLY) + usual[task.split("-")[0]], "") for task in task_names()
    ]
    for task, kind, words in sorted(defaults + _VARIANTS, key=lambda job: job[0]):
        options = _OPTIONS.get(task, {}) | dict(word.split("=") for word in words.split())
        for path in tables[kind]:
            yield Job(task, path, options, "d1,d2" if task.startswith("fca") else None)


def _pause(seconds: float) -> str:
    return f"**{duration(seconds)}**" if seconds > _LONGEST_PAUSE else duration(seconds)


def _tasks(inputs: Inputs) -> Iterator[list[object]]:
    jobs = list(_jobs(inputs))
    for job, browser in zip(jobs, watched_in_browser(inputs.folder, jobs), strict=True):
        name = " ".join([job.task, *map("=".join, job.options.items())])
        whole = "a dialogue" if job.task in _DIALOGUES else python("-m", "reductlab", *job.words())
        times = [duration(job.in_library()), whole, duration(browser.seconds)]
        yield [name, job.path.stem, *times, _pause(job.watched().pause), _pause(browser.pause)]


def _calls(inputs: Inputs) -> Iterator[list[object]]:
    """What only the library offers."""
    calls: dict[str, Callable[[], object]] = {}
    for width, monotone in ((6, False), (18, False), (6, True), (30, True)):
        names = [f"a{a}" for a in range(width)]
        calls[f"reducts_where, any 3 of {width}, monotone={monotone}"] = partial(
            reductlab.reducts_where, names, lambda chosen: len(chosen) >= 3, monotone
        )
    calls["counterexample, found"] = partial(
        reductlab.counterexample, lambda table: len(table.reducts()) < 3, "rough", quiet=True
    )
    calls["counterexample, none in 2,000 tables"] = partial(
        reductlab.counterexample,
        lambda table: bool(table.reducts()),
        "rough",
        tries=2000,
        quiet=True,
    )
    for name, call in calls.items():
        start = process_time()
        call()
        yield [name, duration(process_time() - start)]


def _selecting(inputs: Inputs) -> Iterator[list[object]]:
    for path in (inputs.numbers(60, 5), inputs.numbers(1000, 12)):
        fit = python("-c", _FIT, path, keep_output=True, program=_PROJECT_PYTHON)
        compared = python("-m", "reductlab", "compare", path, program=_PROJECT_PYTHON)
        yield [path.stem, duration(float(fit.answer)), compared]


def _files(inputs: Inputs) -> Iterator[list[object]]:
    for source in (inputs.context(10, 6), inputs.context(10_000, 20)):
        for ending in ("csv", "xlsx", "arff", "cxt", "md", "tex"):
            path = inputs.folder / f"converted.{ending}"
            written = command("convert", source, path)
            yield [ending, source.stem, written, command("convert", path, f"{path}.csv")]


def _too_large(inputs: Inputs) -> Iterator[list[object]]:
    """A workbook past the limit. Its refusal should cost little more than the reading."""
    source = inputs.context(100_000, 60)
    target = inputs.folder / "refused.xlsx"
    refused = python("-m", "reductlab", "convert", source, target, statuses=(2,))
    yield [source.stem, refused, best("-c", _READ, source)]


def _others(inputs: Inputs) -> Iterator[list[object]]:
    context = inputs.context(25, 12, rules=2)
    order = ["--seed", inputs.seed, "--objects", 8, "--attributes", 6, "--reducts", 3]
    commands: dict[str, list[object]] = {
        "generate fca": ["generate", "fca", *order],
        "generate rough": ["generate", "rough", *order],
        "fca reducts --steps": ["fca", "reducts", context, "-d", "d1,d2", "--steps"],
        "fca lattice --svg": ["fca", "lattice", context, "--svg", inputs.folder / "lattice.svg"],
        "fuzzy experiment": ["fuzzy", "experiment", inputs.numbers(60, 5), "--runs", 20],
    }
    return ([name, command(*words)] for name, words in commands.items())


def run(inputs: Inputs) -> None:
    head = ["Task", "Input", "Library", "Command", "Browser", "Pause", "Pause in the browser"]
    print_table(
        f"Every task (no peer; target: no pause over {_LONGEST_PAUSE} s)", head, _tasks(inputs)
    )
    print_table("Other calls", ["Call", "Library"], _calls(inputs))
    print_table("Selecting", ["Input", "ReductSelector.fit", "Whole compare"], _selecting(inputs))
    print_table("Converting", ["Format", "Input", "From CSV", "To CSV"], _files(inputs))
    print_table("Refusing .xlsx", ["Input", "convert", "Reading alone"], _too_large(inputs))
    print_table("Other commands", ["Command", "Whole process"], _others(inputs))

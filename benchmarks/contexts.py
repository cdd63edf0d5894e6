"""Whole commands on contexts that are tall, or whose answers are long."""

from collections.abc import Iterator

from benchmarks.inputs import Inputs
from benchmarks.jobs import Job
from benchmarks.measure import command, duration, print_table, python

_NO_PEER = "no peer"
"""Neither `odis`, `concepts` nor `caspailleur` finds the arrow relations."""


def _clarifying(inputs: Inputs) -> Iterator[list[object]]:
    for flags in ((), ("--json",)):
        few, many = (
            command("fca", "clarify", inputs.context(rows, 30), *flags)
            for rows in (20_000, 200_000)
        )
        yield [
            "JSON" if flags else "Text",
            few,
            many,
            f"{many.seconds / few.seconds:.1f}",
            _NO_PEER,
        ]


def _diagonal(inputs: Inputs) -> list[object]:
    words = "-m", "reductlab", "fca", "implications", inputs.diagonal(120)
    text, json = (
        len(python(*words, *flags, keep_output=True).answer.encode()) for flags in ((), ("--json",))
    )
    return [f"{text:,}", f"{json:,}", f"{json / text:.1f}"]


def _pauses(inputs: Inputs) -> Iterator[list[object]]:
    """Work that ends at a limit, or whose report or picture is costly."""
    dense = inputs.context(60, 40, density=0.85)
    for job in (
        Job("fca-reducts", inputs.context(300, 60), {"keep": "granules"}),
        Job("fca-lattice", dense),
        Job("fca-lattice", dense, {"support": "5"}),
        Job("fca-scale", dense),
        Job("fca-check", inputs.context(40, 3_000), {"keep": "lattice", "set": "a0,a1"}),
        Job("fca-lattice", inputs.context(100_000, 16)),
    ):
        seen = job.watched()
        options = " ".join(f"--{name} {value}" for name, value in job.options.items())
        times = duration(seen.seconds), duration(seen.pause)
        yield [f"{job.task} {options}".strip(), job.path.stem, job.as_command(), *times]


def _others(inputs: Inputs) -> Iterator[list[object]]:
    jobs = [
        (inputs.context(10_000, 60), "lattice --support 500 --count"),
        (inputs.context(100, 30), "lattice --stability 0 --json"),
        (inputs.context(30, 14), "compare-lattices"),
    ]
    for path in inputs.public("tables/iris.arff", "tables/mushroom.arff"):
        jobs.append((path, "lattice --scale nominal --stability 0.999 --support 100 --count"))
    for path, words in jobs:
        yield [words, path.stem, command("fca", *words.split(), path)]


def run(inputs: Inputs) -> None:
    head = ["Output", "20,000 rows", "200,000 rows", "Ratio", "Peer"]
    print_table(
        "Clarifying, 30 columns (target: a ratio of 10, under 600 MB)", head, _clarifying(inputs)
    )
    head = ["Bytes of text", "Bytes of JSON", "Ratio"]
    print_table("The basis of a 120 × 120 diagonal", head, [_diagonal(inputs)])
    head = ["Task", "Input", "Whole command", "Report and panels", "Longest pause"]
    print_table("Long work on contexts (target: no pause of a second)", head, _pauses(inputs))
    print_table("Other work on contexts", ["fca", "Input", "Whole command"], _others(inputs))

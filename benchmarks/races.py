"""Our library beside the peers from PyPI, with the answers compared."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.inputs import Inputs
from benchmarks.jobs import Job, tasks_in_browser
from benchmarks.measure import Measured, contender, duration, print_table

HEAD = ["Input", "Answers", "Reduct Lab", "Fastest peer", "Its time", "Times faster"]


class Result(NamedTuple):
    input: str
    answers: str
    ours: Measured
    peer: str
    theirs: Measured
    ratio: str


def race(work: str, peers: Sequence[str], path: Path, agree: bool = True) -> Result:
    ours = contender(f"ours.{work}", path)
    runs = {peer: contender(f"peers.{peer}_{work}", path) for peer in peers}
    for peer, run in runs.items():
        if agree and run.answer not in (ours.answer, None):
            raise SystemExit(f"{peer} disagrees on {path.name}: {run.answer}, not {ours.answer}")
    peer, theirs = min(runs.items(), key=lambda entry: entry[1].seconds)
    size = str(ours.answer).split()[0] + ("" if agree else f" and {theirs.answer}")
    return Result(path.stem, size, ours, peer, theirs, f"{theirs.seconds / ours.seconds:.1f}")


def _lattices(inputs: Inputs, contexts: Sequence[Path]) -> Iterator[list[object]]:
    browser = tasks_in_browser(inputs.folder, [Job("fca-lattice", path) for path in contexts])
    for path, seconds in zip(contexts, browser, strict=True):
        result = race("lattice", ["concepts", "concepts_transposed", "caspailleur"], path)
        yield [*result, duration(seconds), f"{result.theirs.seconds / seconds:.1f}"]


def run(inputs: Inputs) -> None:
    contexts = [
        *inputs.public("contexts/bob-ross.cxt", "contexts/zoo.ctx"),
        inputs.context(100, 30),
        inputs.context(200, 40),
    ]
    head = [*HEAD, "In the browser", "Times faster"]
    print_table(
        "Concepts with covers (target: 20 times, and 5 in the browser)",
        head,
        _lattices(inputs, contexts),
    )
    print_table(
        "Counting concepts (target: level with the peer)",
        HEAD,
        (race("count", ["odis"], c) for c in contexts),
    )
    rows = (race("generators", ["caspailleur"], c) for c in contexts)
    print_table("min(X) for all extents (target: 10 times)", HEAD, rows)
    smaller = [*inputs.public("contexts/seasoningplanner_de.cxt"), *contexts[:-2]]
    smaller.append(inputs.context(60, 25))
    rows = (race("basis", ["odis", "odis_optimised", "caspailleur"], c) for c in smaller)
    print_table("The Duquenne–Guigues basis (target: 2 times)", HEAD, rows)
    numbers = [*inputs.public("tables/wine.arff"), inputs.numbers(600, 12)]
    rows = (race("fuzzy_reduct", ["frlearn"], path, agree=False) for path in numbers)
    print_table("A fuzzy reduct (the models differ, and so may the sizes)", HEAD, rows)

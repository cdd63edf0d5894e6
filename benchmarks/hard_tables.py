"""All reducts beside HPIValid, and the first answers on tables whose clauses are too many."""

import csv
from pathlib import Path
from time import process_time

from benchmarks.inputs import Inputs
from benchmarks.measure import command, contender, duration, print_table
from benchmarks.races import HEAD, race
from reductlab import DecisionTable

_WATCHED_SECONDS = 10
_NO_DECISION = "cannot keep a decision"
_REAL_PARTS = [("splice", slice(2000, 2400), slice(24)), ("optdigits", slice(1000), slice(10, 46))]


def _all_reducts(path: Path) -> list[object]:
    whole = command("rough", "reducts", path, "--keep=partition", "--limit=10000000", "--json")
    return [*race("keys", ["hpivalid"], path), whole]


def _distinct_rows(path: Path, folder: Path, objects: slice, columns: slice) -> Path:
    """Some of the conditions, each row once: HPIValid knows no decision, and stops at a repeat."""
    table = DecisionTable(path).coded
    names = table.attributes.names[columns]
    rows = dict.fromkeys(row[columns] for row in table.rows[objects])
    written = folder / f"{path.stem} {len(rows)}×{len(names)}.csv"
    with written.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([names, *([f"v{value}" for value in row] for row in rows)])
    return written


def _first_answers(path: Path, keep: str) -> list[object]:
    hundred = command("rough", "reducts", path, f"--keep={keep}", "--limit=100")
    search = DecisionTable(path).criterion(keep).find_shortest_or_stop()
    start = last = process_time()
    first, pause, bounds = 0.0, 0.0, ""
    for progress in search:
        now = process_time()
        last, pause = now, max(pause, now - last)
        if progress.so_far:
            first, bounds = first or now - start, f"{progress.done} to {progress.total}"
            progress.so_far.stopped = now - start > _WATCHED_SECONDS
    peer = contender("peers.hpivalid_keys", path) if keep == "partition" else _NO_DECISION
    return [path.stem, hundred, duration(first), bounds, duration(pause), peer]


def run(inputs: Inputs) -> None:
    sizes = [(1000, 30, 10), (500, 50, 20), (200, 26, 3), (3000, 22, 5), (4000, 34, 60)]
    hard = [inputs.unlabelled(*size) for size in sizes]
    # Real tables have rows that are much alike, and so short clauses too.
    for name, objects, columns in _REAL_PARTS:
        for path in inputs.public(f"tables/{name}.arff"):
            hard.append(_distinct_rows(path, inputs.folder, objects, columns))
    title = "All reducts that keep the partition (target: twice the peer)"
    print_table(title, [*HEAD, "Whole command"], map(_all_reducts, hard))
    tables = inputs.public("tables/splice.arff", "tables/optdigits.arff")
    wide = [(path, "positive-region") for path in tables]
    wide.append((inputs.unlabelled(2000, 50, 3), "partition"))
    head = ["Input", "100 reducts, whole command (target: 2 s)", "Shortest: first shown"]
    head += [f"Its size after {_WATCHED_SECONDS} s", "Longest pause"]
    head.append("HPIValid, which gives all keys or none")
    print_table("Wide tables", head, (_first_answers(*each) for each in wide))

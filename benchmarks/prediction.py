"""The accuracy of `rough predict` beside a decision tree, and how `rough rules` scales."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean
from time import process_time

from benchmarks.inputs import Inputs
from benchmarks.measure import command, contender, duration, print_table
from benchmarks.rough_methods import DECISIONS
from reductlab import DecisionTable
from tests.data import DATA

_TREE_SEEDS = 3


def tree_accuracy(table: DecisionTable, folds: list[int]) -> float:
    """With its defaults, on the same folds. It takes gaps in numbers; words are coded one-hot."""
    import numpy
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from sklearn.tree import DecisionTreeClassifier

    columns = [
        numpy.array(column.numbers(), dtype=float)[:, None]
        if column.is_numeric
        else numpy.eye(len(column.coding[1]))[column.coding[0]]
        for column in table.coded.columns
    ]
    features, decisions = numpy.hstack(columns), numpy.array(table.coded.decisions)
    trees = (DecisionTreeClassifier(random_state=seed) for seed in range(_TREE_SEEDS))
    split = PredefinedSplit(folds)
    return fmean(
        (cross_val_predict(t, features, decisions, cv=split) == decisions).mean() for t in trees
    )


def _accuracies() -> Iterator[list[object]]:
    ours, theirs = [], []
    for path in sorted((DATA / "tables").iterdir()):
        table = DecisionTable(path, DECISIONS.get(path.name))
        start = process_time()
        found = table.cross_validate()
        seconds = process_time() - start
        ours.append(float(found.accuracy))
        theirs.append(tree_accuracy(table, found.folds))
        rules = len(table.rules(method="lem2"))
        yield [path.stem, rules, f"{ours[-1]:.1%}", f"{theirs[-1]:.1%}", duration(seconds)]
    yield ["Mean", "", f"{fmean(ours):.1%}", f"{fmean(theirs):.1%}", ""]


def _scaling(inputs: Inputs) -> Iterator[list[object]]:
    kinds: dict[str, Callable[[int, int], Path]] = {
        "Four values": inputs.table,
        "Measurements, 3 digits": inputs.numbers,
        "Measurements, 7 digits": partial(inputs.numbers, digits=7),
    }
    for kind, make in kinds.items():
        paths = make(20_000, 20), make(200_000, 20)
        few, many = (command("rough", "rules", path) for path in paths)
        tree = contender("peers.tree_rules", paths[1])
        yield [
            kind,
            few,
            many,
            f"{many.seconds / few.seconds:.1f}",
            "10, 600 MB",
            duration(tree.seconds),
        ]


def accuracy() -> None:
    head = ["Table", "Rules", "Reduct Lab", "Decision tree", "Processor time, 10 folds"]
    print_table("Accuracy in cross-validation", head, _accuracies())


def run(inputs: Inputs) -> None:
    if DATA.is_dir():
        accuracy()
    print_table(
        "rough rules, 20 columns",
        ["Input", "20,000 rows", "200,000 rows", "Ratio", "Target", "A tree, without reading"],
        _scaling(inputs),
    )

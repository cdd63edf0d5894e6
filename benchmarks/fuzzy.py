"""The fuzzy models: speed on large tables, and whether their reducts are of use."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.contenders.ours import decision_table
from benchmarks.inputs import Inputs
from benchmarks.measure import command, contender, print_table
from reductlab import DuboisPradeTable, FuzzyTable

_MEASURED = ("iris", "wine", "ionosphere", "sonar", "vehicle", "diabetes")
_NOISE, _FOLDS = 5, 5


def _selection(inputs: Inputs) -> Iterator[list[object]]:
    for path in (inputs.numbers(2000, 8), inputs.numbers(2000, 20)):
        ours = contender("classical.reduct", path)
        theirs = contender("peers.frlearn_fuzzy_reduct", path)
        sizes = f"{ours.answer} and {theirs.answer}"
        yield [path.stem, sizes, ours, theirs, f"{theirs.seconds / ours.seconds:.1f}"]


def _large(inputs: Inputs) -> Iterator[list[object]]:
    tables = inputs.public("tables/optdigits.arff", "tables/spambase.arff")
    for path, target in zip(tables, ("3 s", "6 s"), strict=False):
        yield ["reduct", path.stem, command("fuzzy", "reduct", path, "--json"), target]
        classical = command("fuzzy", "reduct", path, "--model=dubois-prade", "--json")
        yield ["reduct --model dubois-prade", path.stem, classical, "none"]
    path = inputs.numbers(150, 60)
    yield ["runs", path.stem, command("fuzzy", "runs", path, "--json"), "5 s"]


def _among_noise(path: Path) -> list[object]:
    from sklearn.model_selection import StratifiedKFold
    from sklearn.preprocessing import MinMaxScaler
    from sklearn.svm import SVC

    conditions, (decision,) = decision_table(str(path)).split(guess=True)
    classes = np.array(decision.coding[0])
    noise = np.random.default_rng(0).random((len(classes), _NOISE)).round(3)
    values = np.c_[np.array([column.numbers() for column in conditions]).T, noise]
    folds = []
    for train, test in StratifiedKFold(_FOLDS, shuffle=True, random_state=0).split(values, classes):
        columns = {f"a{index}": column.tolist() for index, column in enumerate(values[train].T)}
        columns["d"] = [f"class {each}" for each in classes[train]]
        classical, scaled = (
            DuboisPradeTable(columns),
            MinMaxScaler().fit(values[train]).transform(values),
        )
        found = (classical.reduct(), classical.reduct(0.05), FuzzyTable(columns).reduct())
        figures = []
        for names in (classical.conditions, *(each.attributes for each in found)):
            kept = np.array(list(map(classical.conditions.index, names)))
            fitted = SVC().fit(scaled[train][:, kept], classes[train])
            accuracy = 100 * fitted.score(scaled[test][:, kept], classes[test])
            figures.append((len(kept), (kept >= len(conditions)).sum(), accuracy))
        folds.append(figures)
    return [path.stem, *("{:g}, {:g}, {:g}%".format(*each) for each in np.mean(folds, 0).round(1))]


def run(inputs: Inputs) -> None:
    head = ["Input", "Sizes", "Reduct Lab", "fuzzy-rough-learn", "Times faster"]
    print_table("Selection by Dubois and Prade's model", head, _selection(inputs))
    title = "Large fuzzy tasks (no peer for IDB-BRS)"
    print_table(title, ["Task", "Input", "Whole command", "Target"], _large(inputs))
    head = ["Table", "All attributes", "Dubois–Prade", "With ε = 0.05", "IDB-BRS"]
    tables = inputs.public(*(f"tables/{name}.arff" for name in _MEASURED))
    print_table("Among noise: attributes, noise, accuracy", head, map(_among_noise, tables))

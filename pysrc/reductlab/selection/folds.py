"""Stratified cross-validation, in which nothing is learnt from the objects that are held out."""

from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn.base import clone

from reductlab.core.errors import InputError
from reductlab.core.names import Names
from reductlab.selection.classifiers import as_classifier
from reductlab.selection.methods import conditions_of
from reductlab.tables import Column, Table
from reductlab.tables.classes import classes_of, deal_folds
from reductlab.tables.table import with_rows

Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]

_MOST_SWITCHES = 100


class Folds:
    """A prepared table in folds, and a classifier to test sets of its conditions with."""

    def __init__(self, table: Table, count: int, seed: int, classifier: Any) -> None:
        if count < 2:
            raise InputError("selection.error.folds", value=count)
        if len(table.objects) < count:
            raise InputError("selection.error.few_objects", count=len(table.objects), folds=count)
        self.table, self.count, self.seed = table, count, seed
        self.classifier = as_classifier(classifier)
        classes = classes_of(table)
        self._classes, self._fold_of = np.array(classes), np.array(deal_folds(classes, count, seed))
        self._values = {column.name: _values(column) for column in table.columns}
        self._accuracies: dict[tuple[int, Names], float] = {}

    def training(self, fold: int) -> Table:
        """The objects outside a fold, with nothing cached that one method could leave the next."""
        return with_rows(self.table, np.flatnonzero(self._fold_of != fold).tolist())

    def accuracy(self, fold: int, names: Names) -> float:
        """The share of a fold that the classifier gets right from these conditions."""
        if (fold, names) not in self._accuracies:
            training = self._fold_of != fold
            right = self._predicted(training, names) == self._classes[~training]
            self._accuracies[fold, names] = float(right.mean())
        return self._accuracies[fold, names]

    def random_sets(self, fold: int, size: int, draws: int) -> list[Names]:
        """Methods that keep equally many conditions meet the same sets."""
        conditions, random = conditions_of(self.table), Random(f"{self.seed} {fold}")
        orders = (sorted(conditions, key=lambda _: random.random()) for _ in range(draws))
        return [self.table.resolve(order[:size]) for order in orders]

    def _predicted(self, training: Flags, names: Names) -> Any:
        known = self._classes[training]
        if not names or len(set(known)) == 1:  # which classifiers refuse
            return np.bincount(known).argmax()
        features = np.hstack([_features(self._values[name], training) for name in names])
        return clone(self.classifier).fit(features[training], known).predict(features[~training])


def _values(column: Column) -> NDArray[Any]:
    """Numbers as floats, with NaN for a gap, and categories as integers."""
    if column.is_numeric:
        return np.array(column.numbers(), np.float64)
    return np.array(column.coding[0], np.intp)


def _features(values: NDArray[Any], training: Flags) -> Floats:
    """A switch for each of the commonest categories. A number is scaled to the training objects'
    range, and their median stands in for a missing one."""
    if values.dtype == np.intp:
        codes, counts = np.unique(values[training], return_counts=True)
        commonest = np.sort(codes[np.argsort(-counts, kind="stable")[:_MOST_SWITCHES]])
        return np.asarray(values[:, None] == commonest, np.float64)
    known = values[training & ~np.isnan(values)]
    if not len(known):
        return np.zeros((len(values), 1))
    filled = np.where(np.isnan(values), np.median(known), values)
    return np.asarray((filled[:, None] - known.min()) / (np.ptp(known) or 1))

"""Cross-validation of a support vector machine. This module needs scikit-learn."""

from dataclasses import asdict, replace
from functools import cache
from random import Random

import numpy as np
from sklearn.svm import SVC

from reductlab.core.bits import Bits, members
from reductlab.core.errors import InputError
from reductlab.fuzzy.model.arrays import Flags, Floats
from reductlab.fuzzy.model.experiment import Fold
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.tables import Column

FOLDS = 10


def stratified_folds(table: FuzzyTable, seed: int) -> list[Fold]:
    """Each class is shuffled and dealt round the folds, so that even a class of one is no error."""
    if table.fuzzy_decision:
        raise InputError("fuzzy.error.needs_classes", column=table.decision[0])
    if len(table.objects) < FOLDS:
        raise InputError("fuzzy.error.too_few_for_folds", count=len(table.objects), folds=FOLDS)
    labels, random = table.outcomes, Random(seed)
    dealt = np.lexsort((np.array([random.random() for _ in labels]), labels)).argsort() % FOLDS
    return [_fold(table, dealt != number) for number in range(FOLDS)]


def _fold(table: FuzzyTable, training: Flags) -> Fold:
    labels = table.outcomes

    @cache
    def accuracy(subset: Bits) -> float:
        if len(set(labels[training])) == 1:  # which an SVM refuses
            return float((labels[~training] == labels[training][0]).mean())
        features = np.hstack([_features(table.columns[a], training) for a in members(subset)])
        machine = SVC().fit(features[training], labels[training])
        return float(machine.score(features[~training], labels[~training]))

    return Fold(_only(table, training), accuracy)


def _features(column: Column, training: Flags) -> Floats:
    """A switch for each nominal value. A number is scaled to the training objects' range, and
    their median stands in for a missing one."""
    if not column.is_numeric:
        codes = np.array(column.coding[0])
        return np.asarray(codes[:, None] == np.unique(codes[training]), np.float64)
    numbers = np.array(column.numbers(), np.float64)
    known = numbers[training & ~np.isnan(numbers)]
    if not len(known):
        return np.zeros((len(numbers), 1))
    filled = np.where(np.isnan(numbers), np.median(known), numbers)
    return np.asarray((filled[:, None] - known.min()) / (np.ptp(known) or 1))


def _only(table: FuzzyTable, chosen: Flags) -> FuzzyTable:
    """Some of the objects. Labels stay labels, whichever numbers are left among them."""
    numeric = {column.name for column in table.columns if column.is_numeric}
    rows = np.flatnonzero(chosen).tolist()
    columns = tuple(
        Column(
            column.name,
            [column.values[row] for row in rows],
            column.declared if column.name in numeric else "nominal",
        )
        for column in table.table.columns
    )
    part = replace(table.table, objects=[table.objects[row] for row in rows], columns=columns)
    return FuzzyTable(part, table.decision, **asdict(table.settings))

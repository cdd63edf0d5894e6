"""A classifier must do about as well on the default reduct as on all the columns."""

from statistics import fmean

import pytest

from reductlab.fuzzy.model.table import FuzzyTable
from tests.data import DATA, needs_data

datasets = pytest.importorskip("sklearn.datasets")

_FOLDS_TRIED = 4


def assert_accuracy_stays(table, most_kept):
    from reductlab.fuzzy.model.svm import stratified_folds

    folds = stratified_folds(table, 0)[:_FOLDS_TRIED]
    chosen = [table.subset(fold.training.reduct().attributes) for fold in folds]
    reduced = fmean(fold.accuracy(subset) for fold, subset in zip(folds, chosen, strict=True))
    assert reduced >= fmean(fold.accuracy(table.universe.all) for fold in folds) - 0.03
    assert max(subset.bit_count() for subset in chosen) <= most_kept


def test_breast_cancer():
    measures, classes = datasets.load_breast_cancer(return_X_y=True)
    columns = {f"a{index}": column.tolist() for index, column in enumerate(measures.T)}
    assert_accuracy_stays(FuzzyTable({**columns, "d": classes.tolist()}), most_kept=15)


@needs_data
@pytest.mark.parametrize(("name", "most_kept"), [("diabetes", 8), ("vehicle", 14)])
def test_public_tables(name, most_kept):
    assert_accuracy_stays(FuzzyTable(DATA / "tables" / f"{name}.arff"), most_kept)

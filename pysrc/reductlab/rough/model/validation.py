"""Cross-validation: each object is classified by rules that were learnt without it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from reductlab.core.errors import InputError
from reductlab.core.search import Progress, Search, with_progress
from reductlab.rough.model.learning import Learner
from reductlab.rough.model.voting import Classifier, Prediction, accuracy_of
from reductlab.tables import Table
from reductlab.tables.classes import deal_folds
from reductlab.tables.cuts import Cutting
from reductlab.tables.table import with_rows

FOLDS = 10


@dataclass(frozen=True)
class CrossValidation:
    """How rules fare on objects that they were not learnt from.

    Attributes:
        predictions: One for each object, by the cuts and rules of the other folds.
        folds: For each object, the number of its fold, from 0.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> found = DecisionTable(example("tic-tac-toe").table).cross_validate(folds=2)
        >>> found.accuracy > found.baseline
        True
        >>> sum(found.confusion.values())
        958
    """

    predictions: list[Prediction]
    folds: list[int]

    @property
    def accuracy(self) -> Fraction:
        """The share of the objects that got their own decision."""
        return accuracy_of(self.predictions) or Fraction(0)

    @property
    def baseline(self) -> Fraction:
        """The accuracy of always giving the most frequent decision."""
        sizes = Counter(each.actual for each in self.predictions)
        return Fraction(max(sizes.values()), len(self.predictions))

    @property
    def confusion(self) -> Counter[tuple[str, str]]:
        """How often each actual decision was taken for each predicted one."""
        return confusion_of(self.predictions)


def confusion_of(predictions: Sequence[Prediction]) -> Counter[tuple[str, str]]:
    return Counter((each.actual, each.decision) for each in predictions if each.actual is not None)


def cross_validate(table: Table, learner: Learner, count: int) -> Search[CrossValidation]:
    """With fewer objects than folds, each is a fold."""
    if not isinstance(count, int) or count < 2:
        raise InputError("predict.errors.folds", option="folds")
    if len(table.objects) < 2:
        raise InputError("predict.errors.one_object")
    conditions, decisions = table.split(guess=True)
    table, count = table.with_decision([c.name for c in decisions]), min(count, len(table.objects))
    cutting = Cutting(table, learner.cut, conditions)
    # A decision that is cut must have the same classes in every fold.
    classes, folds = cutting.blind_points(table.decision), deal_folds(cutting.decisions, count)
    found: dict[int, Prediction] = {}
    for fold in range(count):
        progress = Progress("predict.progress.folds", fold, count)
        tested = [x for x, each in enumerate(folds) if each == fold]
        others = [x for x, each in enumerate(folds) if each != fold]
        training = yield from with_progress(progress, _find_part(table, others))
        learnt = yield from with_progress(progress, learner.learn(training, classes))
        new = yield from with_progress(progress, _find_part(table, tested))
        predicted = yield from with_progress(progress, Classifier(learnt).predict(new))
        found.update(zip(tested, predicted, strict=True))
    return CrossValidation([found[x] for x in range(len(folds))], folds)


def _find_part(table: Table, rows: Sequence[int]) -> Search[Table]:
    yield Progress("criterion.progress.preparing", 0, len(table.columns))
    part = with_rows(table, rows)
    for done, column in enumerate(part.columns, 1):
        yield Progress("criterion.progress.preparing", done, len(table.columns))
        _ = column.is_numeric  # kept for the cuts, which would ask all columns in one go
    return part

"""New objects classified by a table's rules, and how often such rules are right."""

from collections.abc import Iterator, Sequence
from typing import Any

from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough.model.rule_steps import ClassifyObjects
from reductlab.rough.model.validation import FOLDS, CrossValidation, cross_validate
from reductlab.rough.model.voting import Classifier, Prediction, accuracy_of
from reductlab.rough.views import predictions as views
from reductlab.rough.views.learnt import METHOD, LearntOutcome, cut_model, learner_of
from reductlab.rough.views.outcome import CUT
from reductlab.rough.views.relations import RELATION_OPTIONS
from reductlab.rough.views.rules import RuleTable, rule_count
from reductlab.tables import Table
from reductlab.teaching.further_file import further_file
from reductlab.teaching.notation import attribute, name_list
from reductlab.teaching.pieces import Details, Group, Paragraph, Piece, Title, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import say


class PredictOutcome(LearntOutcome):
    classifier: Classifier
    predictions: Sequence[Prediction]
    unseen: dict[str, list[str]]
    validation: CrossValidation | None

    def answer_keys(self) -> dict[str, Any]:
        keys: dict[str, Any] = {
            "predictions": map(views.prediction_keys, self.predictions),
            "unseen": self.unseen,
        }
        if (accuracy := accuracy_of(self.predictions)) is not None:
            keys |= {
                "accuracy": float(accuracy),
                "confusion": views.confusion_keys(self.predictions),
            }
        if found := self.validation:
            keys["cross_validation"] = {
                "folds": max(found.folds) + 1,
                "accuracy": float(found.accuracy),
                "baseline": float(found.baseline),
                "confusion": views.confusion_keys(found.predictions),
            }
        return keys

    def answer(self, view: View) -> Iterator[Piece]:
        if self.predictions:
            yield from self._new_objects()
        else:
            form = [Title(say("predict.form.title")), *views.new_object(self.classifier, view)]
            yield Group(form, "screen-only")
        if self.validation:
            yield from self._validation(self.validation)
        rules = self.learnt.rules
        listed = [rule_count(rules), RuleTable(self.learnt.matched, rules, view)]
        yield Group([Details(say("predict.all_rules"), listed)], "screen-only")

    def results(self, view: View) -> Iterator[ResultTable]:
        held_out = self.validation.predictions if self.validation else ()
        for title, predictions in {"predictions": self.predictions, "held_out": held_out}.items():
            if predictions:
                yield views.prediction_table(title, predictions)
        if accuracy_of(judged := self.predictions or held_out) is not None:
            yield views.confusion_table(judged)
        yield self.rules_table()

    def derivation(self) -> Step:
        if self.validation and not self.predictions:
            return ClassifyObjects(self.validation.predictions, held_out=True)
        return ClassifyObjects(self.predictions, held_out=False)

    def _new_objects(self) -> Iterator[Piece]:
        yield Title(say("predict.results.title.predictions"))
        for column, values in self.unseen.items():
            text = say("predict.unseen", column=attribute(column), values=name_list(values))
            yield Paragraph(text, "warning")
        yield from views.prediction_list(self.predictions)
        if (accuracy := accuracy_of(self.predictions)) is not None:
            known = sum(each.actual is not None for each in self.predictions)
            counts = {"right": int(accuracy * known), "all": known}
            yield Paragraph(say("predict.accuracy", share=views.percent(accuracy), **counts))
            yield from views.confusion(self.predictions)

    def _validation(self, found: CrossValidation) -> Iterator[Piece]:
        size, better = len(found.predictions), found.accuracy > found.baseline
        yield Title(say("predict.validation.title"))
        counts = {"right": int(found.accuracy * size), "all": size}
        shares = {"share": views.percent(found.accuracy), "baseline": views.percent(found.baseline)}
        key = f"predict.validation.{'better' if better else 'no_better'}"
        yield Paragraph(say(key, **counts, **shares), "plain" if better else "warning")
        yield from views.confusion(found.predictions)
        yield Paragraph(say("predict.validation.method", folds=max(found.folds) + 1), "quiet")


def _run(table: Table, options: Options) -> Search[Outcome]:
    learner, folds = learner_of(options, predicting=True), options["folds"]
    learnt = yield from learner.learn(table)
    classifier = Classifier(learnt)
    predictions, unseen, validation = [], {}, None
    if options["new"]:
        new = classifier.read(*options["new"])
        predictions, unseen = (yield from classifier.predict(new)), classifier.unseen(new)
    elif folds is None and len(table.objects) > 1:
        folds = FOLDS
    if folds:
        validation = yield from cross_validate(table, learner, folds)
    model = yield from cut_model(learnt, learner.choice)
    return PredictOutcome(
        model, learnt, learner.tolerant, classifier, predictions, unseen, validation
    )


_NEW = further_file("new", "predict.new")
# It does not take up the reduct on the screen, which has seen the objects of every fold.
_USING = Option("using", "rough.rules.using", "columns")
_FOLDS = Option("folds", "predict.folds", "integer", rare=True)

TASK = Task(
    _run,
    [_NEW, _USING, CUT, METHOD, *RELATION_OPTIONS, _FOLDS],
    steps=True,
    results=["predictions", "held_out", "confusion", "rules"],
)

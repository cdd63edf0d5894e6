"""The question at each step of a fuzzy reduction."""

from typing import Any

from reductlab.core.steps import Step
from reductlab.fuzzy.exercises import choices, numbers
from reductlab.fuzzy.model.calculations import Separation, Threshold
from reductlab.fuzzy.model.steps import Conclusion, Goal, Round
from reductlab.teaching.practice.question import Question


def ask_goal(step: Goal, root: Step) -> Question[Any] | None:
    from_prior = step.table.settings.beta is None
    return numbers.threshold(Threshold(step.table, 0)) if from_prior else None


def ask_round(step: Round, root: Step) -> Question[Any] | None:
    """A random start has no scores, and nothing to ask."""
    return choices.next_move(step) if step.scores else None


def ask_separation(step: Separation, root: Step) -> Question[Any]:
    return numbers.separation(step)


def ask_conclusion(step: Conclusion, root: Step) -> Question[Any]:
    return choices.verdict(step.table, step.result.attributes, step.result.epsilon)

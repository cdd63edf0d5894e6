"""A table for any task, also for one of a subject that the tests have never heard of."""

from reductlab.subjects import subject_of
from reductlab.teaching.examples import example, gallery


def table_for(task, **preferred):
    """The example that is named for the task's subject, or else the subject's first."""
    subject = subject_of(task)
    if subject.name in preferred:
        return example(preferred[subject.name]).table
    return next(each for each in gallery() if subject_of(each.task) == subject).table

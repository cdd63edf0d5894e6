"""Whether the last column is the decision, where none is marked. Many data sets begin with it."""

import re
from collections.abc import Sequence

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.column import Column
from reductlab.tables.naming import DECISION_HEADINGS

_UNHEADED_OR_CLASS = r"(?i)c\d+|y|labels?|target|outcome|diagnosis|[类類][别別]|[标標][签籤]"
_ROWS_TO_JUDGE = 20


def check_class_first(columns: Sequence[Column]) -> None:
    """Ask if the first column has the few values of a class, and the last is a measurement."""
    first, last, rows = columns[0], columns[-1], len(columns[0].values)
    if rows < _ROWS_TO_JUDGE or not re.fullmatch(_UNHEADED_OR_CLASS, first.name):
        return
    if any(column.name.lower() in DECISION_HEADINGS for column in columns):
        return
    classes = 1 < len(first.distinct) ** 2 <= rows and not first.is_graded
    if classes and last.is_numeric and (last.is_graded or len(last.distinct) ** 2 > 4 * rows):
        answers = (Remedy("is_decision", decision=[column.name]) for column in (first, last))
        raise Ambiguity("guesses.which_decision", *answers, first=first.name, last=last.name)

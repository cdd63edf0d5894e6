"""The lessons' live figures, one a file.

`fca.derive` is `figure(table, view)` in `fca/figures/derive.py`. It yields pieces, and is called
again with a new view whenever the reader uses one of its controls. One of the pieces is an
`InWorkbench`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any, TypeAlias

from reductlab.subjects import offered, subject_of, subjects
from reductlab.tables import Table
from reductlab.teaching.pieces import Piece, View

Figure: TypeAlias = Callable[[Table, View], Iterable[Piece]]


class InWorkbench(Piece):
    """Where "Open in the workbench" leads: the task, set as the figure is set at present.

    `options` are text, or lists of names. `stays` has the keys of those of the figure's controls
    for which the task has nothing; the tests require every other control to change this piece.

    >>> InWorkbench("rough-reducts", {"keep": "beta-lower", "beta": "0.8"}).task
    'rough-reducts'
    """

    task: str
    options: Mapping[str, Any] = field(default_factory=dict)
    view: View = field(default_factory=dict)
    stays: Sequence[str] = ()


def first_task(figure: str) -> str:
    """Where "Open in the workbench" leads if the figure does not say."""
    subject = subject_of(figure)
    alike = (each for each in (subject, *subjects()) if each.context == subject.context)
    return subject.figure_task or next(task for each in alike for task in each.tasks())


def load_figure(name: str) -> Figure:
    subject, _, rest = name.partition(".")
    figure: Figure = offered(subject, f"figures.{rest}", "figure")
    return figure

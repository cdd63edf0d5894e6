"""What the tables of results of the crisp and the fuzzy models share. It needs no NumPy."""

from collections.abc import Iterable, Sequence

from reductlab.teaching.results import Cell, ResultTable
from reductlab.wording import plain, say
from reductlab.wording.rich import Rich


def tabulated(name: str, heads: str, rows: Iterable[Sequence[Cell]], **about: Rich) -> ResultTable:
    """The title and the `heads`, given with spaces between, are in `wording/*/fuzzy_results`."""
    head = [say(f"fuzzy_results.head.{key}") for key in heads.split()]
    return ResultTable(name, say(f"fuzzy_results.title.{name}", **about), head, rows)


def yes_or_no(truth: bool) -> Rich:
    return say("common.yes" if truth else "common.no")


def model_cells(beta: float | None) -> tuple[str, float | None]:
    """The model's name, and its β if it is given one."""
    return plain(f"fuzzy.name.{'bayesian' if beta is None else 'variable'}"), beta

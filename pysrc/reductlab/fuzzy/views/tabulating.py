"""What the tables of results of the crisp and the fuzzy models share. It needs no NumPy."""

from functools import partial

from reductlab.teaching.results import result_table
from reductlab.wording import plain

tabulated = partial(result_table, wording="fuzzy_results")


def model_cells(beta: float | None) -> tuple[str, float | None]:
    """The model's name, and its β if it is given one."""
    return plain(f"fuzzy.name.{'bayesian' if beta is None else 'variable'}"), beta

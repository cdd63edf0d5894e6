"""How the fuzzy and crisp models read a table's columns."""

from collections.abc import Sequence

from reductlab.core.errors import InputError
from reductlab.tables import Column
from reductlab.tables.naming import listed, unique


def target_names(decisions: Sequence[Column], examples: Sequence[int]) -> tuple[str, ...]:
    """Each target is called after the decision of one of its objects."""
    return tuple(unique([", ".join(each.values[row] for each in decisions) for row in examples]))


def find_target(name: object, names: Sequence[str]) -> int:
    if str(name) not in names:
        raise InputError("fuzzy.error.target", name=str(name), targets=listed(names))
    return names.index(str(name))

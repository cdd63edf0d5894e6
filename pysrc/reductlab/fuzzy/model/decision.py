"""Whether a decision of whole numbers holds codes of classes, or may hold amounts."""

from collections.abc import Sequence
from decimal import Decimal

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.fuzzy.model.scales import numeric_scale
from reductlab.fuzzy.model.settings import Settings
from reductlab.tables import Column

_LOWEST_CODE, _HIGHEST_CODE = -1, 10


def check_decision(column: Column, settings: Settings) -> None:
    """Ask, unless the numbers are plainly codes or too far apart for the answer to matter."""
    if column.declared or not column.is_numeric or column.is_graded:
        return
    numbers = sorted(set(map(Decimal, column.present)))
    if _are_codes(numbers, len(column.values)) or numeric_scale(column, settings).crisp:
        return
    answers = (
        Remedy(f"fuzzy.decision.{kind}", **{kind: [column.name]}) for kind in ("numeric", "nominal")
    )
    extent = {"low": str(numbers[0]), "high": str(numbers[-1])}
    raise Ambiguity(
        "fuzzy.decision.question", *answers, column=column.name, count=len(numbers), **extent
    )


def _are_codes(numbers: Sequence[Decimal], objects: int) -> bool:
    """Small numbers, or a numbering from 0 or 1 that skips none and has two objects to a class."""
    low, high = numbers[0], numbers[-1]
    if low >= _LOWEST_CODE and high <= _HIGHEST_CODE:
        return True
    return low in (0, 1) and high == low + len(numbers) - 1 and objects >= 2 * len(numbers)

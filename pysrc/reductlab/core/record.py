"""The base of steps, pieces and outcomes, whose many kinds each only list their fields."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(field_specifiers=(field,))
class Record:
    """Every subclass is a dataclass, with no decorator.

    >>> class Point(Record):
    ...     x: int
    ...     y: int = 0
    >>> Point(1)
    Point(x=1, y=0)
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls)

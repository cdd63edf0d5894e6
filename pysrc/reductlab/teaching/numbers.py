"""Rounded numbers as rich text."""

from reductlab.wording.rich import Rich, math


def digits(value: float, places: int = 3) -> str:
    return f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def number(value: float, places: int = 3) -> Rich:
    return math(digits(value, places))


def sign(value: float) -> Rich:
    """For a value that `number` shows. The error of floating point does not count."""
    return ["=" if round(value, 3) == round(value, 9) else "≈"]

"""The options of an order, which the command and the worksheet page share."""

from typing import Any

from reductlab.exercises.generator import Order
from reductlab.teaching.task import Option, Options

OPTIONS = (
    Option("seed", "generate.seed", "integer", 0),
    Option("objects", "generate.objects", "integer", 6),
    Option("attributes", "generate.attributes", "integer", 4),
    Option("reducts", "generate.reducts", "integer"),
    Option("inconsistent", "generate.inconsistent", "flag", False),
    Option("hu_fails", "generate.hu_fails", "flag", False),
    Option("students", "generate.students", "integer", 1),
)


def read_order(given: Options) -> tuple[Order, int, int]:
    """The order, the seed and the number of students."""
    values: dict[str, Any] = {each.name: each.parse(given.get(each.name)) for each in OPTIONS}
    seed, students = values.pop("seed"), values.pop("students")
    return Order(given["model"], **values), seed, students

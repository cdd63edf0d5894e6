"""The way from a step or a result to the function that shows it or asks about it.

Nothing registers itself. The module that defines a class says where to look, and a function there
says by the annotation of its first parameter which class it is for:

| The class is in   | `show_…(step)` is in | `ask_…(step, root)` is in    |
|-------------------|----------------------|------------------------------|
| `S/model/NAME.py` | `S/views/NAME.py`    | `S/exercises/steps.py`       |
| `core/NAME.py`    | `teaching/NAME.py`   | `teaching/practice/steps.py` |

A class without a function of its own has that of its nearest base class.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, TypeAlias, get_type_hints

from reductlab.subjects import optional_module

Verb: TypeAlias = Literal["show", "ask"]


def function_for(verb: Verb, kind: type) -> Callable[..., Any] | None:
    """The function that shows, or asks about, the instances of a class.

    >>> from reductlab.core.boolean import Multiply
    >>> function_for("show", Multiply).__module__
    'reductlab.teaching.boolean'
    """
    for base in kind.__mro__:
        if found := _functions_in(home_of(verb, base), verb).get(base):
            return found
    return None


def home_of(verb: Verb, kind: type) -> str:
    """The module with the function for a class: its own module, unless the table above has it."""
    match kind.__module__.split("."):
        case ["reductlab", "core", *name]:
            parts = ["teaching", *(name if verb == "show" else ["practice", "steps"])]
        case ["reductlab", subject, "model", *name]:
            parts = [subject, *(["views", *name] if verb == "show" else ["exercises", "steps"])]
        case _:
            return kind.__module__
    return ".".join(["reductlab", *parts])


@cache
def _functions_in(module: str, verb: Verb) -> dict[type, Callable[..., Any]]:
    found = optional_module(module)
    members = vars(found) if found else {}
    functions = (each for name, each in members.items() if name.startswith(f"{verb}_"))
    return {next(iter(get_type_hints(each).values())): each for each in functions}

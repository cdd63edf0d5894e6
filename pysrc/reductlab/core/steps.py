"""A derivation is a tree of steps, made on demand and addressed by path.

A kind of step is a subclass that holds names and numbers but no prose. The stepper, `--steps`,
practice and the exports all read the same tree.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from reductlab.core.display import ShownAsText
from reductlab.core.errors import InputError
from reductlab.core.lazy import LazySequence
from reductlab.core.record import Record

Path: TypeAlias = tuple[int, ...]


class Step(ShownAsText, Record):
    """One step of a derivation. A model's `steps()` gives the first, which holds all others.

    In a notebook or with `print`, a step shows itself and its main parts. A kind of step is a
    subclass that lists its fields, as a dataclass does, and has a `show_…` function among its
    subject's views.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> steps = DecisionTable(example("flu").table).steps()
        >>> print(steps.children[-1])
        Read off the reducts
        ...
        >>> steps.children[-1].expand()
        ()
    """

    def expand(self) -> Sequence["Step"]:
        """The smaller steps that this one consists of."""
        return ()

    @cached_property
    def children(self) -> Sequence["Step"]:
        """What `expand` gives, made once."""
        return self.expand()

    def __getstate__(self) -> dict[str, object]:
        """The parts are made again on demand."""
        return {name: value for name, value in vars(self).items() if name != "children"}


class LazySteps(LazySequence[Step]):
    """Many steps, each made when it is looked at."""

    def __init__(self, count: int, make: Callable[[int], Step]) -> None:
        super().__init__(range(count), make)


def trail(root: Step, path: Sequence[int]) -> list[Step]:
    """The steps from the root down to the one at `path`."""
    steps = [root]
    for index in path:
        children = steps[-1].children
        if not 0 <= index < len(children):
            raise InputError("common.no_such_step", path=label(path))
        steps.append(children[index])
    return steps


def walk(step: Step, depth: int | None = None, path: Path = ()) -> Iterator[tuple[Path, Step]]:
    """Every step down to `depth`, each before its children."""
    yield path, step
    if len(path) != depth:
        for index, child in enumerate(step.children):
            yield from walk(child, depth, (*path, index))


def label(path: Sequence[int]) -> str:
    """The number that readers see: (1, 0) is step 2.1."""
    return ".".join(str(index + 1) for index in path)

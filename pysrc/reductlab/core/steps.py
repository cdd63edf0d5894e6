"""A derivation is a tree of steps, made on demand and addressed by path.

A kind of step is a subclass that holds names and numbers but no prose. The stepper, `--steps`,
practice and the exports all read the same tree.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from reductlab.core.errors import InputError
from reductlab.core.lazy import LazySequence

Path: TypeAlias = tuple[int, ...]


class Step:
    def expand(self) -> Sequence["Step"]:
        """The smaller steps that this one consists of."""
        return ()

    @cached_property
    def children(self) -> Sequence["Step"]:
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

"""A long list that is kept as bit sets, and spelt out in names one item at a time."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, overload

T = TypeVar("T")


class Spelt(Sequence[T]):
    def __init__(self, items: Sequence[Any], spell: Callable[[Any], T]) -> None:
        self._items = items
        self._spell = spell

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[T]:
        return map(self._spell, self._items)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return list(map(self._spell, self._items[index]))
        return self._spell(self._items[index])

    def __repr__(self) -> str:
        return repr(list(self))

"""Long lists: made one item at a time, and cut short when they are shown."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar, overload

T = TypeVar("T")

_IN_REPR = 6


def brief_repr(items: Sequence[object]) -> str:
    rest = f", … {len(items)} in all" if len(items) > _IN_REPR else ""
    return f"[{', '.join(map(repr, items[:_IN_REPR]))}{rest}]"


class ListLike(Generic[T]):
    """A result that can be used as the list that it holds."""

    @property
    def _listed(self) -> Sequence[T]:
        raise NotImplementedError

    def __iter__(self) -> Iterator[T]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...
    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        return self._listed[index]


class LazySequence(Sequence[T]):
    """Items that are kept in a small form, such as bit sets, and spelt out when looked at."""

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
        return brief_repr(self)

    def __reduce__(self) -> tuple[type[list[T]], tuple[list[T]]]:
        return list, (list(self),)

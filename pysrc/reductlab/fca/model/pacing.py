"""Passes over long lists, in pieces between which progress is shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ParamSpec, TypeVar

from reductlab.core.bits import Bits, table_order_by_size
from reductlab.core.search import Progress, Search, finish, mapped

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

_CALLS_PER_TICK = 32
_BITS_PER_TICK = 40_000_000
_OVERHEAD_IN_BITS = 2_000


def at_once(search: Callable[P, Search[T]]) -> Callable[P, T]:
    """The same function for callers that show no progress."""
    return lambda *arguments, **options: finish(search(*arguments, **options))


def sets_per_tick(top: Bits) -> int:
    """How many subsets of `top` can be cut and looked up in a few milliseconds."""
    return 1 + _BITS_PER_TICK // (top.bit_length() + _OVERHEAD_IN_BITS)


def pieces(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def search_each(stage: str, work: Callable[[S], T], items: Sequence[S]) -> Search[list[T]]:
    """`map`, for work that takes up to a pass over the context for each item."""
    return mapped(stage, work, items, _CALLS_PER_TICK)


def searching(found: int, tried: int) -> Progress:
    """For a search that may go a long way without finding anything."""
    return Progress("common.progress.sets", found, part=Progress("fca.progress.tried", tried))


def search_table_order(sets: Iterable[Bits]) -> Search[list[Bits]]:
    ordered: list[Bits] = []
    for same_size in table_order_by_size(sets):
        ordered += same_size
        yield Progress("fca.progress.sorting", len(ordered))
    return ordered

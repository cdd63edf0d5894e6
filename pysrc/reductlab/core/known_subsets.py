"""What was found for a set of attributes, kept for the supersets that are tried next."""

from typing import Generic, TypeVar

from reductlab.core.bits import Bits, is_subset

T = TypeVar("T")


class KnownSubsets(Generic[T]):
    """Two sets are kept, since a search goes on either from its last try or from the set before.

    >>> known = KnownSubsets("none")
    >>> known.keep(0b001, "a"), known.keep(0b011, "ab")
    (None, None)
    >>> known.nearest(0b111), known.nearest(0b101), known.nearest(0b110)
    ((3, 'ab'), (1, 'a'), (0, 'none'))
    """

    def __init__(self, of_empty_set: T) -> None:
        self._empty = self._before = self._last = 0, of_empty_set

    def nearest(self, chosen: Bits) -> tuple[Bits, T]:
        """The largest known subset, with its value."""
        return next(k for k in (self._last, self._before, self._empty) if is_subset(k[0], chosen))

    def keep(self, chosen: Bits, value: T) -> None:
        if (nearest := self.nearest(chosen))[0] != chosen:
            self._before, self._last = nearest, (chosen, value)

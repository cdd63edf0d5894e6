"""Between the names that the library speaks and the bit sets that it computes with."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

from reductlab.bits import Bits, from_members, full, pick
from reductlab.errors import InputError

Names: TypeAlias = tuple[str, ...]
"""A set of objects or attributes, in table order."""


class Universe:
    """The objects or the attributes of a table. `unknown` is the wording for a stranger."""

    def __init__(self, names: Sequence[str], unknown: str = "common.unknown_attribute") -> None:
        self.names = names
        self.all = full(len(names))
        self._unknown = unknown

    def __len__(self) -> int:
        return len(self.names)

    def decode(self, bits: Bits) -> Names:
        return pick(self.names, bits)

    def encode(self, names: str | Iterable[str]) -> Bits:
        """A lone string is one name, not a list of its letters."""
        listed = [names] if isinstance(names, str) else map(str, names)
        try:
            return from_members([self._positions[name] for name in listed])
        except KeyError as stranger:
            raise InputError(self._unknown, name=stranger.args[0]) from None

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.names)}

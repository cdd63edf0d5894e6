"""Finite sets as integers: bit i is set when element i is a member."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, compress, groupby
from operator import and_
from typing import TypeAlias, TypeVar

Bits: TypeAlias = int
T = TypeVar("T")

_DIGIT_TO_FLAG = bytes.maketrans(b"01", b"\0\1")
_FLAG_TO_DIGIT = bytes.maketrans(b"\0\1", b"01")
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_BIT_TO_DIGIT = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]
_FEW = 12
_MANY = 128
_LONG = 256


def full(size: int) -> Bits:
    return (1 << size) - 1


def is_subset(small: Bits, large: Bits) -> bool:
    return small & large == small


def lowest(bits: Bits) -> int:
    """The first member of a non-empty set."""
    return (bits & -bits).bit_length() - 1


def to_flags(bits: Bits) -> bytes:
    """One byte, 0 or 1, for each element up to the last member."""
    return bin(bits)[:1:-1].encode().translate(_DIGIT_TO_FLAG)


def from_flags(flags: Iterable[int]) -> Bits:
    """The positions of the true flags, in linear time."""
    return int(bytes(flags).translate(_FLAG_TO_DIGIT)[::-1] or b"0", 2)


def _is_sparse(bits: Bits) -> bool:
    """Whether to peel the members off, which copies the integer once for each."""
    count = bits.bit_count()
    return count <= _FEW or count <= min(_MANY, bits.bit_length() // _FEW)


def members(bits: Bits) -> list[int]:
    """The members in ascending order."""
    if not _is_sparse(bits):
        return list(compress(range(bits.bit_length()), to_flags(bits)))
    found = []
    while bits:
        last = bits.bit_length() - 1
        found.append(last)
        bits ^= 1 << last
    return found[::-1]


def from_members(indices: Iterable[int]) -> Bits:
    listed = list(indices)
    flags = bytearray(max(listed, default=0) + 1)
    for index in listed:
        flags[index] = 1
    return from_flags(flags)


def pick(items: Sequence[T], bits: Bits) -> tuple[T, ...]:
    """The items at the members' positions, in order."""
    if bits.bit_length() > _LONG and _is_sparse(bits):
        return tuple([items[index] for index in members(bits)])
    return tuple(compress(items, to_flags(bits)))


def union(sets: Iterable[Bits]) -> Bits:
    joined = 0
    for bits in sets:
        joined |= bits
    return joined


def common(sets: Iterable[Bits]) -> Bits:
    """The intersection of at least one set."""
    return reduce(and_, sets)


def in_each(start: Bits, sets: Sequence[Bits], which: Bits) -> Bits:
    """The members of `start` that are in each of the sets at the positions `which`."""
    while start and which:
        index = which.bit_length() - 1
        which ^= 1 << index
        start &= sets[index]
    return start


def transpose(sets: Sequence[Bits], size: int) -> list[Bits]:
    """For each of `size` elements, the positions of the sets that hold it."""
    if not sets or not size:
        return [0] * size
    width = (size + 7) // 8
    packed = b"".join([bits.to_bytes(width, "little") for bits in reversed(sets)])
    eights = (packed[place::width] for place in range(width))
    return [int(eight.translate(digit), 2) for eight in eights for digit in _BIT_TO_DIGIT][:size]


def in_table_order(sets: Iterable[Bits]) -> list[Bits]:
    """Sorted by size, then by the first element in which two sets differ."""
    return list(chain.from_iterable(table_order_by_size(sets)))


def table_order_by_size(sets: Iterable[Bits]) -> Iterator[list[Bits]]:
    """The same, one size at a time."""
    for _, same_size in groupby(sorted(sets, key=int.bit_count), int.bit_count):
        yield sorted(same_size, key=_first_members_first, reverse=True)


def _first_members_first(bits: Bits) -> bytes:
    """Sorts as `to_flags` would, in an eighth of the memory."""
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little").translate(_MIRRORED)


def hashable(bits: Bits) -> bytes:
    """A dictionary key for a long set: sparse integers collide, since they hash modulo 2⁶¹−1."""
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little")

"""Names for the kinds of array, and quick ways to take them apart."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Distribution: TypeAlias = Floats
"""The approximations of all targets: a row for each target and a column for each object."""
Flags: TypeAlias = NDArray[np.bool_]
Indices: TypeAlias = NDArray[np.intp]
Keys: TypeAlias = NDArray[np.int64]
"""Wider than `Indices`, which have 32 bits in the browser."""
Words: TypeAlias = NDArray[np.uint64]
"""Sets of objects. Bit i of word w stands for object number 64 w + i."""


def parts(count: int, width: int, cells: int = 1 << 17) -> Iterator[slice]:
    """So many rows of this width, a few at a time. By default those stay in the cache."""
    step = cells // max(width, 1) + 1
    return (slice(start, start + step) for start in range(0, count, step))


def divide(numbers: Indices, by: int) -> tuple[Indices, Indices]:
    """As `np.divmod`, which is several times slower."""
    quotients = numbers // by
    return quotients, numbers - quotients * by


def cells(flags: Flags) -> tuple[Indices, Indices]:
    """As `np.nonzero`, which is several times slower in two dimensions."""
    return divide(np.flatnonzero(flags), flags.shape[1])


def unpacked(words: Words) -> Flags:
    """Each row of words as a row of flags."""
    octets = words.astype("<u8", copy=False).view(np.uint8)
    flags = np.unpackbits(octets.ravel(), bitorder="little").view(np.bool_)
    return flags.reshape(len(words), 64 * words.shape[1])

"""Names for the kinds of array, and quick ways to take them apart."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Distribution: TypeAlias = Floats
"""The approximations of all targets: a row for each target and a column for each object."""
Flags: TypeAlias = NDArray[np.bool_]
Indices: TypeAlias = NDArray[np.intp]
Rough: TypeAlias = NDArray[np.int16]
"""Positions or distances, as `scales.rough` makes them."""
Keys: TypeAlias = NDArray[np.int64]
"""Wider than `Indices`, which have 32 bits in the browser."""
Words: TypeAlias = NDArray[np.uint64]
"""Sets of objects. Bit i of word w stands for object number 64 w + i."""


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

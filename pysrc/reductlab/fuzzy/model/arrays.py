"""Names for the kinds of array."""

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

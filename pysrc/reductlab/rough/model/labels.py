"""The kinds of reduct. Each labels the blocks of U/C, and keeps different labels apart."""

from collections import Counter
from collections.abc import Hashable
from fractions import Fraction
from typing import TypeAlias

from reductlab.core.errors import InputError, bad_choice
from reductlab.rough.model.blocks import Blocks

KINDS = (
    "positive-region",
    "discernibility",
    "distribution",
    "entropy",
    "assignment",
    "max-distribution",
    "beta-lower",
    "partition",
)
BETA = "0.75"

Shares: TypeAlias = tuple[tuple[int, Fraction], ...]
Label: TypeAlias = frozenset[int] | Shares | None
"""A set of decisions (empty for the boundary), each decision's share, or None: the block itself."""


def read_beta(beta: str | float | Fraction) -> Fraction:
    """The decimal as it was written: a share of 7 in 10 reaches 0.7."""
    try:
        # The float comes first, since the exact value of 1e999999999 would fill the memory.
        in_range = 0.5 <= float(beta) <= 1 and Fraction(1, 2) < Fraction(str(beta)) <= 1
    except (TypeError, ValueError):
        in_range = False
    if not in_range:
        raise InputError("rough.errors.beta", value=str(beta))
    return Fraction(str(beta))


def label(keep: str, decisions: tuple[int, ...], beta: Fraction) -> Label:
    """The label of a block whose objects have these decisions, in ascending order."""
    counts = Counter(decisions)
    match keep:
        case "positive-region":
            return frozenset(counts if len(counts) == 1 else ())
        case "discernibility":
            return frozenset(counts) if len(counts) == 1 else None
        case "distribution" | "entropy":
            return tuple((d, Fraction(count, len(decisions))) for d, count in counts.items())
        case "assignment":
            return frozenset(counts)
        case "max-distribution":
            most = max(counts.values())
            return frozenset(d for d, count in counts.items() if count == most)
        case "beta-lower":
            return frozenset(d for d, count in counts.items() if count >= beta * len(decisions))
        case "partition":
            return None
    raise bad_choice("keep", keep, KINDS)


def numbered_labels(blocks: Blocks, keep: str, beta: Fraction) -> list[int]:
    """A number for each block, equal where the labels are. An own label is negative."""
    numbers: dict[Hashable, int] = {}
    shared = {
        decisions: numbers.setdefault(found, len(numbers))
        for decisions in dict.fromkeys(blocks.decisions)
        if (found := label(keep, decisions, beta)) is not None
    }
    return [shared.get(decisions, ~block) for block, decisions in enumerate(blocks.decisions)]

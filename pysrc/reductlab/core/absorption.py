"""Absorption: of some sets, those that contain no other."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice

from reductlab.core.bits import Bits, full, in_each, transpose, union
from reductlab.core.search import Progress, Search, finish

_SETS_PER_TICK = 256
_FEW_LACKING = 24
_LONG_SETS_PER_TICK = 2_048


def minimal_sets(sets: Iterable[Bits]) -> list[Bits]:
    """The sets that contain no other, smallest first."""
    return finish(find_minimal_sets(sets))


def find_minimal_sets(sets: Iterable[Bits]) -> Search[list[Bits]]:
    ordered = sorted(set(sets), key=int.bit_count)
    elements = union(ordered)
    if len(ordered) > _SETS_PER_TICK:
        usual = ordered[len(ordered) // 2].bit_count()
        if elements.bit_count() - usual < min(usual, _FEW_LACKING):
            return _keep_those_without_subsets(ordered, elements)
    return _strike_out_supersets(ordered[::-1], elements)


def _strike_out_supersets(ordered: Sequence[Bits], elements: Bits) -> Search[list[Bits]]:
    """A step for each element of a kept set. The largest sets come first.

    The smallest set is the highest bit, so those left to compare are an ever shorter integer.
    """
    holders = transpose(ordered, elements.bit_length())
    first_of_size = {ordered[index].bit_count(): index for index in reversed(range(len(ordered)))}
    kept = []
    remaining = full(len(ordered))
    while remaining:
        index = remaining.bit_length() - 1
        remaining ^= 1 << index
        kept.append(small := ordered[index])
        larger = remaining & (1 << first_of_size[small.bit_count()]) - 1
        remaining ^= in_each(larger, holders, small)
        if not len(kept) % _SETS_PER_TICK:
            yield Progress("common.progress.absorbing", len(ordered) - index, len(ordered))
    return kept


def _keep_those_without_subsets(ordered: Sequence[Bits], elements: Bits) -> Search[list[Bits]]:
    """A step for each element that a set lacks, which suits long sets. The smallest come first."""
    kept: list[Bits] = []
    lackers = [0] * elements.bit_length()
    done = 0
    for _, same_size in groupby(ordered, int.bit_count):
        smaller, count = full(len(kept)), len(kept)
        while batch := list(islice(same_size, _LONG_SETS_PER_TICK)):
            yield Progress("common.progress.absorbing", done, len(ordered))
            done += len(batch)
            kept += [large for large in batch if not in_each(smaller, lackers, elements ^ large)]
        if done < len(ordered) and len(kept) > count:
            new = transpose([elements ^ each for each in kept[count:]], len(lackers))
            lackers = [old | more << count for old, more in zip(lackers, new, strict=True)]
    return kept


def absorption_effort(count: int, width: int) -> int:
    """What `minimal_sets` costs for so many sets, in units of handling one row of a table."""
    return count * (4 + width // 6 + count // 2_000)

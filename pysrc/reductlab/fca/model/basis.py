"""The pseudo-intents of a context, in lectic order.

The walk is Close-by-One over the sets that respect the implications found so far, as in Janoštík,
Konečný and Krajča's LinCbO. Where they count what each premise still lacks, this keeps sets of
implications as bits, so that one operation treats all of them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from reductlab.core.bits import Bits, members
from reductlab.core.search import Progress
from reductlab.fca.model.incidence import Incidence

_SETS_PER_TICK = 256


class PseudoIntent(NamedTuple):
    premise: Bits
    closure: Bits
    extent: Bits


class _Found:
    """The implications so far. `needing[a]` holds those whose premise has attribute a."""

    def __init__(self, attribute_count: int) -> None:
        self.closures: list[Bits] = []
        self.needing = [0] * attribute_count
        self.all = 0

    def add(self, premise: Bits, closure: Bits) -> None:
        new = self.all + 1
        self.all |= new
        self.closures.append(closure)
        for attribute in members(premise):
            self.needing[attribute] |= new


def pseudo_intents(incidence: Incidence) -> Iterator[PseudoIntent | Progress]:
    """Each pseudo-intent, and now and then the number of intents passed on the way."""
    columns, everything = incidence.columns, incidence.all_attributes
    close = incidence.close_attributes
    found = _Found(len(columns))
    needing, closures = found.needing, found.closures
    intents = visited = 0
    # Each entry grows a set by the attribute `last`. Earlier attributes must stay as they are, so
    # the implications that need an absent one are `blocked`. Those that are `ready` apply at once.
    stack = [(0, incidence.all_objects, -1, 0, 0, list(range(len(columns))))]
    while stack:
        current, extent, last, blocked, ready, later = stack.pop()
        forbidden = ~current & (1 << last + 1) - 1
        if ready:
            current = _saturate(found, current, forbidden, blocked, ready, later)
            if current & forbidden:
                continue
        visited += 1
        if not visited % _SETS_PER_TICK:
            yield Progress("implications.progress.intents", intents)
        intent = close(current, extent)
        if intent != current:
            found.add(current, intent)
            yield PseudoIntent(current, intent, extent)
            if intent & forbidden:
                continue
        intents += 1
        if intent == everything:
            continue
        absent = [attribute for attribute in later if not intent >> attribute & 1]
        once = twice = blocked
        for attribute in absent:
            twice |= once & needing[attribute]
            once |= needing[attribute]
        one_short = once ^ twice
        for position, attribute in enumerate(absent, 1):
            bit, needs = 1 << attribute, needing[attribute]
            ready = needs & one_short
            # Most branches end here: an implication brings in an earlier attribute.
            if not (ready and closures[ready.bit_length() - 1] & ~intent & bit - 1):
                narrowed = extent & columns[attribute]
                stack.append((intent | bit, narrowed, attribute, blocked, ready, absent[position:]))
            blocked |= needs


def _saturate(
    found: _Found, current: Bits, forbidden: Bits, blocked: Bits, ready: Bits, later: list[int]
) -> Bits:
    """Apply implications until none adds anything, or one adds a forbidden attribute."""
    closures, needing = found.closures, found.needing
    while ready:
        before = current
        blocked |= ready
        while ready:
            index = ready.bit_length() - 1
            ready ^= 1 << index
            current |= closures[index]
            if current & forbidden:
                return current
        if current == before:
            break
        waiting = blocked
        for attribute in later:
            if not current >> attribute & 1:
                waiting |= needing[attribute]
        ready = found.all ^ waiting
    return current

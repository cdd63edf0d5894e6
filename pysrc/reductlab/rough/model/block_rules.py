"""A rule for each decision in each block of U/B, less the conditions that can go."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import log
from operator import and_

from reductlab.core.bits import Bits, from_members, members
from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import Group, grouped, projection
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.rules import Rule, RuleIndex, blank_objects, condition_values
from reductlab.tables.cuts import Points
from reductlab.tables.decision_cuts import entropy

SHARD_OBJECTS = 4_000
_FEWEST_SHARDS = 8
_SEEDS_PER_TICK = 64
_RARE_ANCHOR = 25
_DIGITS = 9


def block_rules(
    data: CodedTable, attributes: Sequence[int], cuts: Points, tolerant: bool = True
) -> Search[list[Rule]]:
    """The certain rules and then the possible ones, each in the order of their first blocks.

    Conditions are tried in the order of the `attributes`. The objects that match a certain rule lie
    in its decision's lower approximation by these, and those that match a possible rule in the
    upper one.
    """
    return (yield from _Shortening(data, attributes, cuts, tolerant).rules())


def least_telling_first(data: CodedTable, using: Bits) -> Search[list[int]]:
    """By the entropy that an attribute leaves in the decision, with Miller and Madow's correction.

    Without that, an attribute would seem to tell more merely for having more values.
    """
    left: dict[int, float] = {}
    for a in members(using):
        yield Progress("rough.progress.attributes", len(left), using.bit_count())
        codes = data.columns[a].coding[0]
        alone, paired = Counter(codes), Counter(zip(codes, data.decisions, strict=True))
        bias = len(alone) * (len(data.decision_values) - 1) / (2 * len(codes) * log(2))
        left[a] = round(entropy(paired) - entropy(alone) + bias, _DIGITS)
    return sorted(left, key=left.__getitem__, reverse=True)


class _Shortening:
    """A seed is a block's first object of some decision.

    A bit set of all objects for each trial would make the time grow with their square. But an
    object that matches a rule agrees with its seed on any of its conditions, the anchor, so the
    objects can be dealt into short shards by their values on that. The last attributes are the
    anchor while the earlier ones are tried, and then the last of those that were kept.
    """

    def __init__(
        self, data: CodedTable, attributes: Sequence[int], cuts: Points, tolerant: bool
    ) -> None:
        self.data, self.attributes, self.tolerant = data, attributes, tolerant
        self.using = from_members(attributes)
        shards = len(data.rows) // SHARD_OBJECTS
        self.shards = shards if shards >= _FEWEST_SHARDS else 1
        self.complete = sum(1 << a for a in attributes if data.gaps[a] is None)
        self.kept: dict[int, Bits] = {}
        self.doubtful: dict[int, Group] = {}
        """The blocks that may be mixed, by their first objects."""
        self.labels = {a: condition_values(data, a, cuts) for a in attributes}

    def rules(self) -> Search[list[Rule]]:
        yield from self._find_seeds()
        data, last, width = self.data, self._anchor(self.using), len(self.attributes)
        early = min(map(self.attributes.index, members(last)), default=0)
        rounds = [range(early)] * bool(early) + [range(early, width)]
        first_of = {x: b[0] for b in self.doubtful.values() for x in b[1:] if x in self.kept}
        found: dict[tuple[object, ...], tuple[bool, int, int, Rule]] = {}
        done = 0
        for number, trying in enumerate(rounds):
            total, finishing = done + len(self.kept) * (len(rounds) - number), trying.stop == width
            anchors = self._kept_anchors() if finishing else {last: list(self.kept)}
            for index, seeds in self._sharded(anchors):
                blocks = filter(None, map(self.doubtful.get, index.objects))
                boundary, upper = yield from index.approximate(blocks)
                repeats = _Repeats(index)
                for x in seeds:
                    if not (done := done + 1) % _SEEDS_PER_TICK:
                        yield Progress("rough.progress.rules", done, total)
                    d, mixed = data.decisions[x], x in boundary
                    if repeats.has(x, mixed):
                        del self.kept[x]
                        continue
                    # A union of blocks that is inside the class is inside its lower approximation.
                    let_in = self._try(index, x, trying, upper[d] if mixed else index.classes[d])
                    if not number:
                        repeats.add(x, mixed, self._deciding(x, trying))
                    if finishing:
                        row, place = data.rows[x], (mixed, first_of.get(x, x), d)
                        conditions = {a: self.labels[a][row[a]] for a in members(self.kept[x])}
                        key = (d, self.kept[x], *conditions.values())
                        if key not in found or place < found[key][:-1]:
                            found[key] = *place, index.rule(conditions, d, let_in)
        return [rule for *_, rule in sorted(found.values())]

    def _find_seeds(self) -> Search[None]:
        decision, blank = self.data.decisions.__getitem__, blank_objects(self.data, self.attributes)
        for done, block in enumerate(self.data.partition(self.using)):
            if not done % SHARD_OBJECTS:
                yield Progress("rough.progress.rows", block[0], len(self.data.rows))
            if block[0] in blank:
                continue
            firsts = {decision(x): x for x in reversed(block)}.values() if block[1:] else block
            for x in firsts:
                self.kept[x] = 0
            if len(firsts) > 1 or self.complete != self.using:
                self.doubtful[block[0]] = block

    def _deciding(self, x: int, tried: range) -> Sequence[int]:
        """The attributes from the first that was kept on. The rule depends on no others."""
        kept = self.kept[x]
        first = next((k for k in tried if kept >> self.attributes[k] & 1), tried.stop)
        return self.attributes[first:]

    def _try(self, index: RuleIndex, x: int, trying: range, allowed: Bits) -> Bits:
        """Keep the conditions that cannot go without letting a stranger in. Gives those let in."""
        holders, kept, let_in = index.holders(x), self.kept[x], index.everyone
        later = reversed(holders[trying.start + 1 :])
        strangers_after = list(accumulate(later, and_, initial=index.everyone ^ allowed))
        for position, a in enumerate(self.attributes[: trying.stop]):
            if let_in & strangers_after.pop() if position in trying else kept >> a & 1:
                kept |= 1 << a
                let_in &= holders[position]
        self.kept[x] = kept
        return let_in

    def _anchor(self, attributes: Bits) -> Bits:
        """The last of the attributes without gaps, with just enough values to fill the shards."""
        anchor, values = 0, 1
        for a in reversed(self.attributes):
            if values < self.shards and (attributes & self.complete) >> a & 1:
                anchor, values = anchor | 1 << a, values * len(self.labels[a])
        return anchor

    def _kept_anchors(self) -> dict[Bits, Group]:
        """Dealing takes a pass over the table, which a rare anchor does not repay."""
        anchor_of = {kept: self._anchor(kept) for kept in set(self.kept.values())}
        shared = grouped(self.kept, map(anchor_of.__getitem__, self.kept.values()))
        anchors: dict[Bits, Group] = defaultdict(list)
        for anchor, seeds in shared.items():
            anchors[anchor if len(seeds) * _RARE_ANCHOR > len(self.data.rows) else 0] += seeds
        return anchors

    def _sharded(self, anchors: dict[Bits, Group]) -> Iterator[tuple[RuleIndex, Sequence[int]]]:
        rows = self.data.rows
        for anchor, seeds in anchors.items():
            shard_of = [hash(key) % self.shards for key in map(projection(anchor), rows)]
            objects = grouped(range(len(rows)), shard_of)
            for shard, own in grouped(seeds, map(shard_of.__getitem__, seeds)).items():
                yield RuleIndex(self.data, self.attributes, objects[shard], self.tolerant), own


class _Repeats:
    """The objects of a shard whose rule would be that of an earlier seed."""

    def __init__(self, index: RuleIndex) -> None:
        self._index = index
        self._objects: dict[tuple[int, bool], Bits] = defaultdict(int)

    def add(self, x: int, mixed: bool, deciding: Sequence[int]) -> None:
        self._objects[self._index.data.decisions[x], mixed] |= self._index.equals(x, deciding)

    def has(self, x: int, mixed: bool) -> bool:
        position = bisect_left(self._index.objects, x)
        return bool(self._objects[self._index.data.decisions[x], mixed] >> position & 1)

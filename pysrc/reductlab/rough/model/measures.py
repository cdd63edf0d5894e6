"""What the heuristics measure under the equivalence. Groups are split, and no pairs compared."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import fsum, log2

from reductlab.core.bits import Bits, common
from reductlab.core.greedy import Measure
from reductlab.core.known_subsets import KnownSubsets
from reductlab.core.search import Progress, Search
from reductlab.rough.model.blocks import projection
from reductlab.rough.model.separation import LabelledRows, Mixed


class _OfMixed(Measure):
    """A measure to which only the groups with several labels add."""

    def __init__(self, rows: LabelledRows) -> None:
        self.rows = rows
        self._known = KnownSubsets(rows.mixed(0))

    def mixed(self, chosen: Bits) -> Mixed:
        """A set that has grown since the last call costs only its new attributes."""
        known, mixed = self._known.nearest(chosen)
        if known != chosen:
            mixed = self.rows.split(mixed, projection(chosen ^ known))
            self._known.keep(chosen, mixed)
        return mixed

    def find_scores(self, sets: Sequence[Bits]) -> Search[list[float]]:
        shared = common(sets)
        mixed = self.mixed(shared)
        scores: list[float] = []
        for each in sets:
            yield Progress("criterion.progress.subsets", len(scores), len(sets))
            extra = each ^ shared
            scores.append(self.score(self.rows.split(mixed, projection(extra)) if extra else mixed))
        return scores

    def score(self, mixed: Mixed) -> float:
        raise NotImplementedError


class PairsLeft(_OfMixed):
    """The pairs of rows with different labels that stay together: each is a cell not yet met."""

    wording = "greedy.measure.cells"
    counts = True

    def score(self, mixed: Mixed) -> float:
        return self.rows.pairs_left(mixed)


class BlockPairsLeft(PairsLeft):
    """The same, where a row is a block of U/C."""

    wording = "greedy.measure.blocks"


class PureShare(_OfMixed):
    """γ: the share of the rows whose group has one label."""

    wording = "greedy.measure.dependency"
    higher_is_better = True

    def score(self, mixed: Mixed) -> float:
        return (len(self.rows.rows) - len(mixed)) / len(self.rows.rows)


class ConditionalEntropy(_OfMixed):
    """H(D|B) = H(B, D) − H(B), in bits."""

    wording = "greedy.measure.entropy"

    def score(self, mixed: Mixed) -> float:
        labels = map(self.rows.labels.__getitem__, mixed.rows)
        groups, parts = Counter(mixed.leaders), Counter(zip(mixed.leaders, labels, strict=True))
        return (_n_log_n(groups.values()) - _n_log_n(parts.values())) / len(self.rows.rows)


def _n_log_n(sizes: Iterable[int]) -> float:
    return fsum([count * size * log2(size) for size, count in Counter(sizes).items()])

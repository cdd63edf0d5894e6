"""Three ways to sort blocks into regions: Pawlak's, Ziarko's, and Ślęzak and Ziarko's Bayesian.

Shares are compared exactly, as fractions.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from reductlab.core.arguments import real_number
from reductlab.core.errors import InputError, check_choice
from reductlab.core.names import Names, Universe
from reductlab.fuzzy.model.columns import find_target, target_names
from reductlab.tables import Column, TableSource, as_table

T = TypeVar("T")
Region: TypeAlias = Literal["positive", "boundary", "negative"]

MODELS = ("pawlak", "ziarko", "bayesian")
REGIONS: tuple[Region, ...] = ("positive", "boundary", "negative")
BETA = "0.75"


class Regions(NamedTuple, Generic[T]):
    """The three regions of a target: tuples of objects if crisp, else fuzzy sets.

    Attributes:
        positive: What is taken to be in the target.
        boundary: What is left undecided.
        negative: What is taken to be outside it.

    Examples:
        >>> from reductlab import crisp_regions, example
        >>> late = crisp_regions(example("fuzzy-deliveries"), target="late")
        >>> late.pawlak.positive
        ('1',)
    """

    positive: T
    boundary: T
    negative: T


class EquivalenceBlock(NamedTuple):
    """A block E of objects that agree on the attributes, and how much of it the target X has."""

    objects: Names
    inside: int
    """|X ∩ E|"""

    @property
    def share(self) -> Fraction:
        """P(X|E)"""
        return Fraction(self.inside, len(self.objects))


@dataclass(frozen=True, repr=False)
class CrispRegions:
    """One decision class X under the three crisp models, as `crisp_regions` gives it.

    Attributes:
        objects: U.
        using: The attributes B.
        targets: The names of all the decision classes.
        target: The name of X.
        members: The objects of X.
        blocks: U/B, each block E with its `share` P(X|E).
        beta: Ziarko's threshold.

    Examples:
        >>> from reductlab import crisp_regions, example
        >>> late = crisp_regions(example("fuzzy-deliveries"), target="late")
        >>> late.prior, late.blocks[1].share
        (Fraction(2, 5), Fraction(3, 4))
        >>> [len(each.positive) for each in (late.pawlak, late.ziarko, late.bayesian)]
        [1, 5, 7]
    """

    objects: Sequence[str]
    using: Names
    targets: Names
    target: str
    members: Names
    blocks: Sequence[EquivalenceBlock]
    beta: Fraction

    @property
    def prior(self) -> Fraction:
        """P(X)"""
        return Fraction(len(self.members), len(self.objects))

    @property
    def pawlak(self) -> Regions[Names]:
        """Pawlak's regions: positive where P(X|E) = 1, and negative where it is 0."""
        return self.regions("pawlak")

    @property
    def ziarko(self) -> Regions[Names]:
        """Ziarko's regions: positive where P(X|E) ≥ β, and negative where it is at most 1 − β."""
        return self.regions("ziarko")

    @property
    def bayesian(self) -> Regions[Names]:
        """Ślęzak and Ziarko's regions: positive where P(X|E) > P(X), and negative where less."""
        return self.regions("bayesian")

    def region_of(self, share: Fraction, model: str) -> Region:
        """The region in which a model puts a block.

        Args:
            share: The block's P(X|E).
            model: `pawlak`, `ziarko` or `bayesian`.

        Examples:
            >>> from reductlab import example
            >>> late = crisp_regions(example("fuzzy-deliveries"), target="late")
            >>> late.region_of(Fraction(3, 4), "pawlak"), late.region_of(Fraction(3, 4), "ziarko")
            ('boundary', 'positive')
        """
        check_choice("model", model, MODELS)
        if model == "bayesian":
            positive, negative = share > self.prior, share < self.prior
        else:
            beta = self.beta if model == "ziarko" else 1
            positive, negative = share >= beta, share <= 1 - beta
        return "positive" if positive else "negative" if negative else "boundary"

    def regions(self, model: str) -> Regions[Names]:
        """The positive region, the boundary and the negative region under one model.

        Args:
            model: `pawlak`, `ziarko` or `bayesian`.

        Examples:
            >>> from reductlab import example
            >>> late = crisp_regions(example("fuzzy-deliveries"), target="late")
            >>> late.regions("pawlak").positive
            ('1',)
        """
        counts = {(block.inside, len(block.objects)) for block in self.blocks}
        verdict = {count: self.region_of(Fraction(*count), model) for count in counts}
        region = {
            name: verdict[block.inside, len(block.objects)]
            for block in self.blocks
            for name in block.objects
        }
        return Regions(*(tuple(o for o in self.objects if region[o] == each) for each in REGIONS))

    def __repr__(self) -> str:
        blocks = len(self.blocks)
        return f"<CrispRegions of {self.target!r}: {blocks} blocks, prior {self.prior}>"


def crisp_regions(
    source: TableSource,
    decision: str | Iterable[str] | None = None,
    *,
    target: str | None = None,
    using: str | Iterable[str] | None = None,
    beta: float | str | Fraction = BETA,
    **reading: Any,
) -> CrispRegions:
    """The regions of one decision class in Pawlak's, Ziarko's and the Bayesian model.

    Each model sorts the blocks E of U/B by P(X|E) = |X ∩ E| / |E|, compared exactly.

    | Model      | Positive     | Negative       |
    |------------|--------------|----------------|
    | `pawlak`   | Share 1      | Share 0        |
    | `ziarko`   | Share ≥ β    | Share ≤ 1 − β  |
    | `bayesian` | Share > P(X) | Share < P(X)   |

    Args:
        source: A table, a file's path, rows, columns or a data frame.
        decision: The decision columns. By default one named class or decision, else the last.
        target: The decision class X. By default the first.
        using: The attributes B. By default all the conditions.
        beta: Ziarko's threshold, above ½ and at most 1.
        **reading: The options of `read_table`.

    Examples:
        >>> from reductlab import example
        >>> late = crisp_regions(example("fuzzy-deliveries"), target="late", beta=0.75)
        >>> late.pawlak.positive, late.ziarko.positive
        (('1',), ('1', '2', '3', '4', '5'))

    References:
        Pawlak's rough sets, Ziarko's variable precision model, and Ślęzak and Ziarko's Bayesian
        rough sets.
    """
    if not 0.5 < real_number("beta", beta) <= 1:
        raise InputError("fuzzy.error.ziarko_beta", value=str(beta))
    table = as_table(source, decision=decision, **reading)
    conditions, decisions = table.split(guess=True)
    if using is not None:
        attributes = Universe([column.name for column in conditions])
        chosen = set(attributes.decode(attributes.encode(table.resolve(using))))
        conditions = tuple(column for column in conditions if column.name in chosen)
    classes = _groups(decisions, len(table.objects))
    targets = target_names(decisions, [rows[0] for rows in classes])
    index = 0 if target is None else find_target(target, targets)
    inside = set(classes[index])

    def named(rows: Iterable[int]) -> Names:
        return tuple(table.objects[row] for row in rows)

    blocks = [
        EquivalenceBlock(named(rows), len(inside.intersection(rows)))
        for rows in _groups(conditions, len(table.objects))
    ]
    used, exact = tuple(column.name for column in conditions), Fraction(str(beta))
    members = named(classes[index])
    return CrispRegions(table.objects, used, targets, targets[index], members, blocks, exact)


def _groups(columns: Sequence[Column], size: int) -> list[list[int]]:
    groups: dict[tuple[int, ...], list[int]] = {}
    for row, *codes in zip(range(size), *(column.coding[0] for column in columns), strict=True):
        groups.setdefault(tuple(codes), []).append(row)
    return list(groups.values())

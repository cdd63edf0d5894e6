"""The answer to "is this set a reduct?", which is of one type for every model."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from reductlab.core.display import ShownAsHtml
from reductlab.core.names import Names

Verdict: TypeAlias = Literal["reduct", "not-minimal", "not-sufficient"]


class Gap(NamedTuple):
    """The lower membership that differs most between a set of attributes and the full set."""

    object: str
    target: str
    membership: float
    full_membership: float


@dataclass(frozen=True)
class Check(ShownAsHtml):
    """A verdict on a set of attributes, with its witness. It is true when the set is a reduct.

    A witness that does not belong to the verdict or to the model is None.

    Attributes:
        verdict: `reduct`, `not-minimal` or `not-sufficient`.
        spare: An attribute that the set can do without.
        smaller: A proper subset that is enough, though no single attribute can go. Only a test
            that is not monotone has one.
        clause: Attributes of which one is needed, and of which the set has none.
        pair: Two objects that must be told apart, and that the set confuses.
        lost: An extent that the set does not keep.
        intruder: An object that slips into the `lost` extent.
        distance: How far the set's fuzzy approximations are from those of all conditions.
        gap: The membership that differs most between those approximations.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> flu = DecisionTable(example("flu").table)
        >>> bool(flu.check(["aches", "fever"]))
        True
        >>> check = flu.check(["fever"])
        >>> bool(check), check.verdict, check.pair
        (False, 'not-sufficient', ('p1', 'p5'))
    """

    verdict: Verdict
    spare: str | None = None
    smaller: Names | None = None
    clause: Names | None = None
    pair: Names | None = None
    lost: Names | None = None
    intruder: str | None = None
    distance: float | None = None
    gap: Gap | None = None

    def __bool__(self) -> bool:
        return self.verdict == "reduct"

    def __repr__(self) -> str:
        shown = [f"{k}={v!r}" for k, v in vars(self).items() if v is not None or k == "spare"]
        return f"Check({', '.join(shown)})"

"""Seven ways to a core.

A matrix method's core is the set of attributes that stand alone in a cell. Its cells join blocks
of U/C that differ in some label, so its core is found by splitting, and no matrix is built.
"""

from dataclasses import dataclass
from typing import NamedTuple

from reductlab.core.errors import bad_choice
from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.model.separation import LabelledRows

METHODS = ("positive-region", "skowron", "hu", "ye-chen", "yang", "zhang", "graded")
"""The names that `DecisionTable.core_by` takes. The first is the definition."""


class Mistake(NamedTuple):
    """An attribute that a method adds or misses, and two objects that differ on it alone."""

    attribute: str
    added: bool
    pair: Names


@dataclass(frozen=True)
class Core:
    """What one of `METHODS` takes for the core, beside the true core.

    Attributes:
        method: Its name.
        core: What it gives.
        true_core: The attributes that are in every reduct.
        mistakes: Each attribute that it adds or misses, with two objects that differ on it alone.

    Examples:
        >>> from reductlab import DecisionTable, example
        >>> hu = DecisionTable(example("hu-adds").table).core_by("hu")
        >>> hu.is_right, hu.mistakes
        (False, (Mistake(attribute='c1', added=True, pair=('1', '4')),))

    References:
        Lu and Li, who compare the methods.
    """

    method: str
    core: Names
    true_core: Names
    mistakes: tuple[Mistake, ...] = ()
    applicable: bool = True
    """False for `zhang` on a consistent table, where its matrix has no cells."""

    @property
    def is_right(self) -> bool:
        """Whether the method applies, and gives the true core."""
        return self.applicable and not self.mistakes


class Cores:
    """The methods on one table. Each maps its core attributes to two objects that prove them."""

    def __init__(self, data: CodedTable) -> None:
        self.data = data
        self._found: dict[str, dict[str, Names]] = {}

    def proofs(self, method: str) -> Search[dict[str, Names]]:
        match method:
            case "positive-region" | "ye-chen" | "yang":
                return (yield from self._lone_cells("positive-region"))
            case "skowron" | "hu":
                same = self.data.consistent
                return (
                    yield from self._lone_cells("positive-region" if same else "discernibility")
                )
            case "zhang":
                return (yield from self._lone_cells("regions"))
            case "graded":
                stops = yield from self.graded_stops_early()
                return (yield from self.proofs("zhang" if stops else "hu"))
        raise bad_choice("method", method, METHODS)

    def graded_stops_early(self) -> Search[bool]:
        """Step 3: U₁ × U₂ has one-attribute cells, and together they are not all of C."""
        return 0 < len((yield from self.proofs("zhang"))) < len(self.data.attributes)

    def core(self, method: str) -> Search[Core]:
        found = yield from self.proofs(method)
        true = yield from self.proofs("positive-region")
        if method == "zhang" and self.data.consistent:
            return Core(method, (), tuple(true), applicable=False)
        mistakes = [
            Mistake(name, name in found, found.get(name) or true[name])
            for name in self.data.attributes.names
            if (name in found) != (name in true)
        ]
        return Core(method, tuple(found), tuple(true), tuple(mistakes))

    def _lone_cells(self, labels: str) -> Search[dict[str, Names]]:
        data = self.data
        if labels not in self._found:
            if labels == "regions":
                separation = LabelledRows(data.blocks.rows, data.blocks.positive)
            else:
                separation = LabelCriterion(data, labels).separation
            self._found[labels] = {
                data.attributes.names[attribute]: data.names(data.witnesses(blocks))
                for attribute, blocks in (yield from separation.lone_pairs()).items()
            }
        return self._found[labels]

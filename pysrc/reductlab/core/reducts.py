"""All reducts of any model whose demands are clauses, with the kind of each attribute."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, TypeAlias

from reductlab.core.bits import Bits, union
from reductlab.core.hitting import forced, minimal_hitting_sets
from reductlab.core.lazy import Listed, brief_repr
from reductlab.core.names import Names, Universe
from reductlab.core.search import Search

Kind: TypeAlias = Literal["core", "relatively-necessary", "unnecessary"]
Verdict: TypeAlias = Literal["reduct", "not-minimal", "not-sufficient"]


@dataclass(frozen=True)
class Reducts(Listed[Names]):
    """The reducts, shortest first. The core and the kinds are exact even if not `complete`."""

    reducts: list[Names]
    kinds: dict[str, Kind]
    complete: bool

    @property
    def core(self) -> Names:
        return self.of_kind("core")

    @property
    def unnecessary(self) -> Names:
        return self.of_kind("unnecessary")

    def of_kind(self, kind: Kind) -> Names:
        return tuple(name for name, its in self.kinds.items() if its == kind)

    @property
    def _listed(self) -> list[Names]:
        return self.reducts

    def __repr__(self) -> str:
        return f"Reducts({brief_repr(self.reducts)}, core={self.core}, complete={self.complete})"


def search_reducts(attributes: Universe, clauses: Collection[Bits], limit: int) -> Search[Reducts]:
    """The clauses must be minimal: an attribute is then in some reduct just when it is in one."""
    found = yield from minimal_hitting_sets(clauses, limit)
    kinds: dict[str, Kind] = dict.fromkeys(attributes, "unnecessary")
    kinds.update(dict.fromkeys(attributes.decode(union(clauses)), "relatively-necessary"))
    kinds.update(dict.fromkeys(attributes.decode(forced(clauses)), "core"))
    return Reducts(list(map(attributes.decode, found.sets)), kinds, found.complete)

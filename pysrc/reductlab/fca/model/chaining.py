"""Closing a set of attributes under implications, one implication at a time, as steps."""

import re
from collections.abc import Sequence
from functools import cached_property

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.core.names import Names, Universe
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.fca.model.context import Context
from reductlab.fca.model.implications import Implication, firings, search_basis
from reductlab.tables import Table
from reductlab.tables.cells import brief

_ARROW = re.compile(r"-+>|=+>|[→⇒⟶]")


class Chain(Step):
    attributes: Universe
    start: Names
    implications: Sequence[Implication]

    @cached_property
    def applied(self) -> list["Apply"]:
        steps, before = [], self.start
        for implication in firings(self.start, self.implications):
            after = self.attributes.encode([*before, *implication.conclusion])
            steps.append(Apply(implication, before, before := self.attributes.decode(after)))
        return steps

    @property
    def closure(self) -> Names:
        return self.applied[-1].after if self.applied else self.start

    def expand(self) -> Sequence[Step]:
        return [*self.applied, Closed(self.closure)]


class Apply(Step):
    implication: Implication
    before: Names
    after: Names


class Closed(Step):
    closure: Names


def search_basis_for(context: Context, start: Names) -> Search[Sequence[Implication] | None]:
    """The implications of the basis that can apply to a set, or None if they are too many.

    Their premises lie inside the set's closure, so they are the basis of those columns alone.
    """
    closed = context.intent(context.extent(start))
    if len(closed) == len(start):
        return []
    most = limits.CHAINING_INTENTS
    basis = yield from search_basis(context.subcontext(closed), most, most)
    return basis.rules if basis.complete else None


def by_derivation(context: Context, start: Names) -> Implication:
    """B → B**, which holds in every context and closes B at once."""
    extent = context.extent(start)
    new = tuple(name for name in context.intent(extent) if name not in start)
    return Implication(start, new, len(extent))


def typed_attributes(table: Table, typed: str | Sequence[str] | None) -> Names:
    """Columns as people type a set of them: a, b or {a, b}, and nothing or ∅ for none."""
    texts = [typed] if isinstance(typed, str) else typed or ()
    known = table.column_names
    bare = (t if t in known else t.strip().removeprefix("{").removesuffix("}") for t in texts)
    return table.resolve([text for text in bare if text in known or text != "∅"])


def parse_implications(table: Table, context: Context, text: str) -> list[Implication]:
    """Implications such as `a, b -> c`, one a line or with semicolons between them."""
    implications = []
    for line in filter(str.strip, re.split("[;；\n]", text)):
        sides = _ARROW.split(line)
        if len(sides) != 2:
            raise InputError("implications.error.no_arrow", text=brief(line.strip()))
        premise, conclusion = (typed_attributes(table, side) for side in sides)
        new = tuple(name for name in conclusion if name not in premise)
        implications.append(Implication(premise, new, len(context.extent(premise))))
    return implications

"""The concepts of a formal context, and the covers between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reductlab import limits
from reductlab.fca import Context, Lattice
from reductlab.fca.lattice import search_lattice
from reductlab.present.blocks import Block, View
from reductlab.present.fca.concepts import Concepts, concept_count
from reductlab.present.reducts import Roles
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import CUT_SHORT, DONE, Option, Options, Outcome, Task, limit_option


@dataclass
class Listed(Outcome):
    roles: Roles
    lattice: Lattice
    count_only: bool

    def status(self) -> int:
        return DONE if self.lattice.complete else CUT_SHORT

    def to_json(self) -> dict[str, Any]:
        lattice = self.lattice
        if self.count_only:
            covers = len(lattice.covers) if lattice.complete else None
            found: dict[str, Any] = {"concept_count": len(lattice), "cover_count": covers}
        else:
            concepts = (concept._asdict() for concept in lattice)
            found = {"concepts": concepts, "covers": iter(lattice.covers)}
        return {**self.roles.keys(), **found, "complete": lattice.complete}

    def report(self, view: View) -> Iterator[Block]:
        yield self.roles
        yield concept_count(self.lattice)
        if not self.count_only:
            yield Concepts(self.lattice, view)


def _run(table: Table, options: Options) -> Search[Outcome]:
    context = Context(table)
    lattice = yield from search_lattice(context, options["limit"])
    yield from lattice.search_covers()
    roles = Roles(table, context.attributes.names, table.decision)
    return Listed(roles, lattice, options["count"])


_COUNT = Option("count", "fca.lattice.count", "flag", False, command_only=True)

TASK = Task(_run, [_COUNT, limit_option(limits.CONCEPTS)], context=True)

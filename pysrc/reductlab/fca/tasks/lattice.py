"""The concepts of a formal context, the covers between them, and their diagram."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.fca import Context, Lattice
from reductlab.fca.model.lattice import search_covers, search_lattice
from reductlab.fca.views.concepts import (
    Concepts,
    concept_count,
    concepts_table,
    past_default_limit,
    sample_note,
)
from reductlab.tables import Table
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Grid, Piece, View
from reductlab.teaching.reducts import Roles
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import (
    CUT_SHORT,
    DONE,
    File,
    Option,
    Options,
    Outcome,
    Task,
    limit_option,
)
from reductlab.wording import say
from reductlab.wording.rich import Rich

if TYPE_CHECKING:
    from reductlab.diagrams.piece import Diagram

_MOST_SWITCHES = 60


class LatticeOutcome(Outcome):
    roles: Roles
    lattice: Lattice
    count_only: bool
    points: Sequence[tuple[int, int]]
    """Empty unless coordinates were asked for."""
    first_view: View
    """The options that choose what a picture shows."""
    sampled_from: int | None

    def status(self) -> int:
        return DONE if self.lattice.complete else CUT_SHORT

    def to_json(self) -> dict[str, Any]:
        lattice = self.lattice
        if self.count_only:
            covers = len(lattice.covers) if lattice.complete else None
            found: dict[str, Any] = {"concept_count": len(lattice), "cover_count": covers}
        else:
            concepts = (concept._asdict() for concept in lattice)
            if self.points:
                placed = zip(concepts, self.points, strict=True)
                concepts = ({**concept, "x": x, "y": y} for concept, (x, y) in placed)
            found = {"concepts": concepts, "covers": iter(lattice.covers)}
        return {**self.roles.keys(), **found, "complete": lattice.complete}

    def report(self, view: View) -> Iterator[Piece]:
        yield self.roles
        yield sample_note(self.sampled_from) if self.sampled_from else concept_count(self.lattice)
        if not self.count_only:
            yield Concepts(self.lattice, view)
        if self.points:
            rows: list[list[Rich]] = [
                [attribute_set(concept.intent), [str(x)], [str(y)]]
                for concept, (x, y) in zip(self.lattice, self.points, strict=True)
            ]
            yield Grid([say("fca.lattice.intent"), ["x"], ["y"]], rows)

    def panels(self, view: View) -> Iterator[Piece]:
        yield self._diagram(view)
        if len(names := self.lattice.context.attributes.names) <= _MOST_SWITCHES:
            yield switches(say("fca.lattices.using"), "using", names, self._using(view))

    def results(self, view: View) -> Iterator[ResultTable]:
        yield concepts_table(self.lattice)
        if self.lattice.complete:
            covers = ((lower + 1, upper + 1) for lower, upper in self.lattice.covers)
            yield result_table("covers", "lower upper", covers)

    def export(self, name: str, view: View) -> File:
        from reductlab.diagrams.export import FORMATS, diagram_file

        if name not in FORMATS:
            return super().export(name, view)
        return diagram_file(self._diagram(view), view, name)

    def _diagram(self, view: View) -> "Diagram":
        from reductlab.fca.views.hasse import hasse

        title, using = say("fca.lattice.title"), self._using(view)
        view = {**self.first_view, **view}
        return hasse(self.lattice.context, view, key="lattice", title=title, using=using)

    def _using(self, view: View) -> list[str]:
        names = self.lattice.context.attributes.names
        return switched_on(view, "using", names, names)


def _run(table: Table, options: Options) -> Search[Outcome]:
    context, limit = Context(table), options["limit"]
    view = {"diagram.lattice": {"labels": options["labels"]}, "lattice.support": options["support"]}
    if options["around"]:
        around = context.attributes.encode(table.resolve(options["around"]))
        view["lattice.around"] = list(context.attributes.decode(around))
    laid_out = options["layout"] and not options["count"]
    lattice = yield from search_lattice(
        context, min(limit, limits.LAID_OUT_CONCEPTS) if laid_out else limit
    )
    if laid_out and not lattice.complete and limit > limits.LAID_OUT_CONCEPTS:
        raise InputError("diagrams.too_many", limit=limits.LAID_OUT_CONCEPTS)
    if sampled_from := None if options["count"] else past_default_limit(lattice, limit):
        lattice = yield from search_lattice(context, limits.SAMPLED_CONCEPTS)
    covers = yield from search_covers(lattice)
    points: Sequence[tuple[int, int]] = ()
    if laid_out and lattice.complete:
        from reductlab.diagrams.layout import lay_out

        points = lay_out(len(lattice), covers)
    roles = Roles(table, context.attributes.names, table.decision)
    return LatticeOutcome(roles, lattice, options["count"], points, view, sampled_from)


_OPTIONS = [
    Option("count", "fca.lattice.count", "flag", False, command_only=True),
    Option("layout", "diagrams.option.layout", "flag", False, command_only=True),
    Option(
        "labels", "diagrams.option.labels", "choice", None, ("full", "reduced"), command_only=True
    ),
    Option("support", "diagrams.option.support", "integer", command_only=True),
    Option("around", "diagrams.option.around", "columns", command_only=True),
    limit_option(limits.CONCEPTS),
]

TASK = Task(_run, _OPTIONS, exports=("svg", "tikz", "dot"))

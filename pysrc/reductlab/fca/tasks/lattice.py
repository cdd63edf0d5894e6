"""The concepts of a formal context, the covers between them, and their diagram."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from reductlab.core import limits
from reductlab.core.errors import InputError
from reductlab.core.search import Search, finish
from reductlab.fca import Context, Lattice
from reductlab.fca.model.derived import as_derived
from reductlab.fca.model.iceberg import Waterline
from reductlab.fca.model.lattice import (
    cover_pairs,
    search_concepts,
    search_cover_count,
    search_intents,
    search_stabilities,
)
from reductlab.fca.views.concepts import (
    Concepts,
    concept_count,
    concepts_table,
    past_default_limit,
    sample_note,
)
from reductlab.fca.views.derived import about_kind
from reductlab.fca.views.sets import side_of
from reductlab.fca.views.split import LATTICE, read_marks
from reductlab.tables import Table
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute_set
from reductlab.teaching.pieces import Grid, Paragraph, Piece, View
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
    cover_count: int | None
    count_only: bool
    points: Sequence[tuple[int, int]]
    """Empty unless coordinates were asked for."""
    first_view: View
    """The options that choose what a picture shows."""
    sampled_from: int | None
    stabilities: Sequence[float]
    """Empty unless a least stability was given."""

    def status(self) -> int:
        return DONE if self.lattice.complete else CUT_SHORT

    def to_json(self) -> dict[str, Any]:
        lattice = self.lattice
        if self.count_only:
            found: dict[str, Any] = {"concept_count": len(lattice), "cover_count": self.cover_count}
        else:
            concepts = (concept._asdict() for concept in lattice)
            if self.points:
                placed = zip(concepts, self.points, strict=True)
                concepts = ({**concept, "x": x, "y": y} for concept, (x, y) in placed)
            if self.stabilities:
                measured = zip(concepts, self.stabilities, strict=True)
                concepts = ({**concept, "stability": share} for concept, share in measured)
            found = {"concepts": concepts, "covers": cover_pairs(lattice)}
        kind = as_derived(lattice.context).kind
        return {**self.roles.keys(), "lattice": kind, **found, "complete": lattice.complete}

    def report(self, view: View) -> Iterator[Piece]:
        context, (support, stability) = as_derived(self.lattice.context), self.lattice.waterline
        yield self.roles
        yield from about_kind(context.kind)
        if support:
            wording = "iceberg.unions" if context.is_upside_down else "iceberg.extents"
            yield Paragraph(say(f"{wording}.listed", least=support), "quiet")
        if stability:
            yield Paragraph(say("iceberg.listed", stability=f"{stability:g}"), "quiet")
        if self.stabilities and context.kind != "formal":
            yield Paragraph(say("iceberg.derived"), "quiet")
        yield sample_note(self.sampled_from) if self.sampled_from else concept_count(self.lattice)
        if not self.count_only:
            yield Concepts(self.lattice, view, self.stabilities)
        if self.points:
            rows: list[list[Rich]] = [
                [side_of(concept.intent, attribute_set), [str(x)], [str(y)]]
                for concept, (x, y) in zip(self.lattice, self.points, strict=True)
            ]
            yield Grid([say("fca.lattice.intent"), ["x"], ["y"]], rows)

    def panels(self, view: View) -> Iterator[Piece]:
        yield (yield from meanwhile(self._diagram(view)))
        if len(names := self._attributes) <= _MOST_SWITCHES:
            yield switches(say("fca.lattices.using"), "using", names, self._using(view))

    def results(self, view: View) -> Iterator[ResultTable]:
        yield concepts_table(self.lattice, self.stabilities)
        if self.lattice.complete:
            covers = ((lower + 1, upper + 1) for lower, upper in cover_pairs(self.lattice))
            yield result_table("covers", "lower upper", covers)

    def export(self, name: str, view: View) -> File:
        from reductlab.diagrams.export import FORMATS, diagram_file

        if name not in FORMATS:
            return super().export(name, view)
        return diagram_file(finish(self._diagram(view)), view, name)

    def _diagram(self, view: View) -> Search["Diagram"]:
        from reductlab.fca.views.hasse import search_hasse
        from reductlab.fca.views.parts import at_waterline

        context, using = as_derived(self.lattice.context), self._using(view)
        title = say(f"lattices.title.{context.kind}")
        view = {**at_waterline(self.lattice.waterline, "lattice"), **self.first_view, **view}
        return search_hasse(context, view, key="lattice", title=title, using=using, sliders=True)

    @property
    def _attributes(self) -> Sequence[str]:
        return as_derived(self.lattice.context).source.attributes.names

    def _using(self, view: View) -> list[str]:
        return switched_on(view, "using", self._attributes, self._attributes)


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    context, limit = Context(table), options["limit"]
    kind, line = options["lattice"], Waterline.checked(options["support"], options["stability"])
    view: dict[str, Any] = {"diagram.lattice": {"labels": options["labels"]}}
    if options["support"] is not None:
        view["lattice.support"] = options["support"]
    if options["around"]:
        around = context.attributes.encode(table.resolve(options["around"]))
        view["lattice.around"] = list(context.attributes.decode(around))
    laid_out = options["layout"] and not options["count"]
    lattice = yield from search_concepts(
        context, kind, line, min(limit, limits.LAID_OUT_CONCEPTS) if laid_out else limit
    )
    if laid_out and not lattice.complete and limit > limits.LAID_OUT_CONCEPTS:
        raise InputError("diagrams.too_many", limit=limits.LAID_OUT_CONCEPTS)
    listed = not options["count"]
    if sampled_from := past_default_limit(lattice, limit) if listed and not any(line) else None:
        lattice = yield from search_concepts(context, kind, line, limits.SAMPLED_CONCEPTS)
    measured = listed and options["stability"] is not None
    stabilities = (yield from search_stabilities(lattice)) if measured else ()
    covers = yield from search_cover_count(lattice)
    if listed:
        yield from search_intents(lattice)
    points: Sequence[tuple[int, int]] = ()
    if laid_out and lattice.complete:
        from reductlab.diagrams.layout import find_layout

        points = yield from find_layout(len(lattice), lattice.covers)
    roles = Roles(table, context.attributes.names, table.decision)
    return LatticeOutcome(
        roles, lattice, covers, not listed, points, view, sampled_from, stabilities
    )


_OPTIONS = [
    LATTICE,
    Option("count", "fca.lattice.count", "flag", False, command_only=True),
    Option("layout", "diagrams.option.layout", "flag", False, command_only=True),
    Option(
        "labels", "diagrams.option.labels", "choice", None, ("full", "reduced"), command_only=True
    ),
    Option("support", "iceberg.option.support", "integer", command_only=True),
    Option("stability", "iceberg.option.stability", "decimal", command_only=True),
    Option("around", "diagrams.option.around", "columns", command_only=True),
    limit_option(limits.CONCEPTS),
]

TASK = Task(_run, _OPTIONS, exports=("svg", "tikz", "dot"), results=["concepts", "covers"])

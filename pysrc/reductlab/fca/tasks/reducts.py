"""All reducts of a formal context: those that keep the decision, or another family of extents."""

from collections.abc import Iterator
from typing import Any

from reductlab.core import limits
from reductlab.core.bits import Bits
from reductlab.core.hitting import Listing
from reductlab.core.search import Progress, Search, finish
from reductlab.core.steps import Step
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.model.families import unexplained
from reductlab.fca.model.premises import search_generators
from reductlab.fca.views.derived import about_kind
from reductlab.fca.views.reduction import consistency, trivial
from reductlab.fca.views.sets import own_family, plain_side
from reductlab.fca.views.split import KEEP, LATTICE, SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.controls import position
from reductlab.teaching.model_tasks import ReductsOutcome
from reductlab.teaching.pieces import Formula, Paragraph, Piece, View
from reductlab.teaching.results import ResultTable, result_table
from reductlab.teaching.task import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import formula, say


class ContextReductsOutcome(ReductsOutcome):
    model: SplitContext
    criterion: KeptExtents
    limit: int
    generators: list[tuple[Bits, Listing]] | None = None

    kind_wording = "fca.kind"

    @property
    def complete(self) -> bool:
        return self.reducts.complete and all(each.complete for _, each in self.generators or ())

    def status(self) -> int:
        return DONE if self.complete else CUT_SHORT

    def find_preserved(self) -> Search[Listing]:
        return self.criterion.find_family(limits.CONCEPTS)

    def find_json(self) -> Search[dict[str, Any]]:
        yield from self.find_preserved()
        return self.to_json()

    def answer_keys(self) -> dict[str, Any]:
        conditions, decisions = self.criterion.context, self.criterion.decisions
        preserved = finish(self.find_preserved())
        answer: dict[str, Any] = {
            "keep": self.criterion.keep,
            "lattice": conditions.kind,
            "consistent": decisions and unexplained(conditions, decisions) is None,
            "regular": self.model.is_regular,
            "preserved": map(conditions.named_extent, preserved.sets),
            "all_preserved_listed": preserved.complete,
            "reducts": self.reducts.reducts,
            "core": self.reducts.core,
            "kinds": self.reducts.kinds,
            "complete": self.complete,
        }
        if self.generators is not None:
            answer["generators"] = [
                {
                    "extent": conditions.named_extent(extent),
                    "minimal": list(map(conditions.attributes.decode, minimal.sets)),
                    "complete": minimal.complete,
                }
                for extent, minimal in self.generators
            ]
        return answer

    def answer(self, view: View) -> Iterator[Piece]:
        model, keep = self.model, self.criterion.keep
        context, decisions = self.criterion.context, self.criterion.decisions
        kept = own_family(context, self.criterion.extents)
        yield from about_kind(context.kind, keep)
        if keep == "decision" and decisions:
            yield consistency(context, decisions, own=True)
            yield Formula([formula("V_A = {x}", x=kept)])
        else:
            yield Paragraph(
                say("lattices.union.all" if context.is_upside_down else f"keep.kept.{keep}")
            )
            yield Formula([kept])
        if self.criterion.is_trivial:
            yield Paragraph(trivial(keep, context.kind), "warning")
        yield from super().answer(view)
        if keep == "decision" and not model.is_regular:
            yield Paragraph(say("fca.irregular"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import three_lattices

        chosen = self.reducts[position(view, "reduct", len(self.reducts))]
        return three_lattices(self.criterion, chosen, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield from super().results(view)
        named = self.criterion.context.named_extent
        extents = ([plain_side(named(extent))] for extent in self.criterion.extents)
        name = "irreducible" if self.criterion.keep == "lattice" else "kept"
        yield result_table(name, "extent", extents)

    def derivation(self) -> Step:
        return self.criterion.derivation(self.reducts, self.limit)


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model, limit = SplitContext(table, options["keep"]), options["limit"]
    criterion = model.criterion(options["keep"], options["lattice"])
    incidence = criterion.context.incidence
    reducts = yield from criterion.find_reducts(limit)
    found = ContextReductsOutcome(model, criterion, reducts, limit)
    if options["steps"]:
        found.generators = []
        extents = (yield from found.find_preserved()).sets
        for done, extent in enumerate(extents):
            yield Progress("fca.progress.generators", done, len(extents))
            if extent != incidence.all_objects:
                minimal = yield from search_generators(incidence, extent, limit)
                found.generators.append((extent, minimal))
    return found


TASK = Task(
    _run,
    [KEEP, LATTICE, limit_option(limits.REDUCTS)],
    steps=True,
    results=["reducts", "attributes", "irreducible", "kept"],
)

"""Every kind of lattice of one table, side by side, with its reducts."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from reductlab.core import limits
from reductlab.core.search import Search
from reductlab.fca import Reducts
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.model.derived import LATTICE_KINDS, LatticeKind
from reductlab.fca.model.families import Keep
from reductlab.fca.model.lattice import search_lattice
from reductlab.fca.views.derived import about_kind
from reductlab.fca.views.reduction import some_reducts
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.notation import plain_set
from reductlab.teaching.pieces import Details, Grid, Group, Paragraph, Piece, View
from reductlab.teaching.results import Cell, ResultTable
from reductlab.teaching.task import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import say
from reductlab.wording.rich import Rich


class _Found(NamedTuple):
    concepts: int | None
    """None past the limit."""
    criterion: KeptExtents
    """Of the decision, if there is one."""
    reducts: dict[Keep, Reducts]


class LatticesOutcome(ModelOutcome):
    model: SplitContext
    found: dict[LatticeKind, _Found]

    def status(self) -> int:
        listed = all(each.complete for _, _, of in self.found.values() for each in of.values())
        return DONE if listed and all(each.concepts for each in self.found.values()) else CUT_SHORT

    def answer_keys(self) -> dict[str, Any]:
        keys = ("reducts", "core", "complete")
        lattices = {
            kind: {"concept_count": concepts}
            | {keep: {key: getattr(each, key) for key in keys} for keep, each in reducts.items()}
            for kind, (concepts, _, reducts) in self.found.items()
        }
        return {"lattices": lattices, "complete": self.status() == DONE}

    def answer(self, view: View) -> Iterator[Piece]:
        keeps = self.found["formal"].reducts
        head = [say("lattices.option.label"), say("keep.costs.concepts")]
        head += [say(f"lattices.compare.{keep}") for keep in keeps]
        yield Grid(head, list(map(self._row, self.found)))
        yield Paragraph(say("lattices.ours" if "decision" in keeps else "lattices.alone"), "quiet")
        readings = [piece for kind in self.found for piece in about_kind(kind)]
        yield Group([Details(say("lattices.compare.reading"), readings)], "screen-only")

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import kinds_side_by_side

        yield (
            yield from meanwhile(
                kinds_side_by_side([each.criterion for each in self.found.values()], view)
            )
        )

    def results(self, view: View) -> Iterator[ResultTable]:
        keys = "lattices.option.label keep.costs.concepts keep.compare.kind keep.compare.reduct"
        head = list(map(say, keys.split()))
        yield ResultTable("reducts", say("results.title.reducts"), head, self._reduct_rows())

    def _row(self, kind: LatticeKind) -> list[Rich]:
        concepts, _, reducts = self.found[kind]
        count: Rich = [str(concepts)] if concepts else say("keep.costs.many")
        return [say(f"lattices.option.{kind}"), count, *map(some_reducts, reducts.values())]

    def _reduct_rows(self) -> Iterator[Sequence[Cell]]:
        for kind, (concepts, _, reducts) in self.found.items():
            for keep, found in reducts.items():
                labels = say(f"lattices.option.{kind}"), concepts, say(f"keep.option.{keep}")
                yield from ((*labels, plain_set(reduct)) for reduct in found)


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    compared = LatticesOutcome(SplitContext(table), {})
    keeps: list[Keep] = ["lattice", "decision"] if compared.model.decided else ["lattice"]
    for kind in LATTICE_KINDS:
        reducts = {}
        for keep in keeps:
            criterion = compared.model.criterion(keep, kind)
            reducts[keep] = yield from criterion.find_reducts(options["limit"])
        lattice = yield from search_lattice(criterion.context, limits.CONCEPTS)
        compared.found[kind] = _Found(
            len(lattice) if lattice.complete else None, criterion, reducts
        )
    return compared


TASK = Task(_run, [limit_option(limits.REDUCTS)], results=["reducts"])

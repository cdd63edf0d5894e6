"""Is this set of attributes a reduct of a formal context?"""

from collections.abc import Iterator
from typing import Any

from reductlab.core.errors import InputError
from reductlab.core.search import Search, finish
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.views.derived import about_kind
from reductlab.fca.views.reduction import survival, survival_table, verdict
from reductlab.fca.views.split import KEEP, LATTICE, SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.checking import SET
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.model_tasks import CheckOutcome
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Options, Outcome, Task


class ContextCheckOutcome(CheckOutcome):
    criterion: KeptExtents

    def answer_keys(self) -> dict[str, Any]:
        kinds = {"keep": self.criterion.keep, "lattice": self.criterion.context.kind}
        return {**kinds, **super().answer_keys()}

    def loss(self) -> dict[str, Any]:
        context = self.criterion.context
        lost = context.own_extent(context.objects.encode(self.check.lost or ()))
        return {"extent": context.named_extent(lost), "object": self.check.intruder}

    def verdict(self) -> Paragraph:
        return verdict(self.criterion, self.chosen, self.check)

    def answer(self, view: View) -> Iterator[Piece]:
        yield from about_kind(self.criterion.context.kind, self.criterion.keep)
        yield from survival(self.criterion, self.chosen)

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import linked_lattices

        yield (yield from meanwhile(linked_lattices(self.criterion, self.chosen, view)))

    def results(self, view: View) -> Iterator[ResultTable]:
        yield from super().results(view)
        if finish(self.criterion.find_family()).complete:
            yield survival_table(self.criterion, self.chosen)


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model = SplitContext(table, options["keep"])
    criterion = model.criterion(options["keep"], options["lattice"])
    if not (chosen := criterion.attributes.encode(table.resolve(options["set"]))):
        raise InputError("fca.error.empty_set")
    check = yield from criterion.find_verdict(chosen)
    return ContextCheckOutcome(model, criterion, criterion.attributes.decode(chosen), check)


TASK = Task(_run, [SET, KEEP, LATTICE], results=["check", "extents"])

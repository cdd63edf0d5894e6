"""What each reduct costs: the concepts, covers and rules before and after."""

from collections.abc import Iterable, Iterator
from typing import Any

from reductlab.core import limits
from reductlab.core.search import Search
from reductlab.fca.model.costs import Size, search_costs
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.views.split import KEEP, SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.controls import choosing_reduct, one_of, paginate, position
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.notation import attribute_set, plain_set
from reductlab.teaching.pieces import Grid, Group, Paragraph, Piece, View
from reductlab.teaching.reducts import reduct_count
from reductlab.teaching.results import Cell, ResultTable
from reductlab.teaching.task import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import say
from reductlab.wording.rich import Rich, span

_PER_PAGE = 15
_MEASURES = ("attributes", "concepts", "covers", "rules")


def _counts(size: Size) -> tuple[int | None, ...]:
    return (len(size.attributes), *size[1:])


def _head() -> list[Rich]:
    return [say(f"keep.costs.{key}") for key in ("reduct", *_MEASURES)]


def _cell(count: int | None) -> Rich:
    return say("keep.costs.many") if count is None else [f"{count:,}"]


class CostTable(Piece):
    """A page of reducts on the screen, all of them on paper. Pressing one sets `reduct`."""

    before: Size
    after: list[Size]
    view: View

    def on_screen(self) -> Piece:
        measure = position(self.view, "sort", len(_MEASURES))
        counts = [_counts(size)[measure] for size in self.after]
        order = sorted(range(len(counts)), key=lambda i: (counts[i] is None, counts[i]))
        shown, pager = paginate(self.view, "reduct_page", len(order), _PER_PAGE)
        labels = {index: say(f"keep.costs.{key}") for index, key in enumerate(_MEASURES)}
        sorting = [one_of(say("keep.costs.sort"), "sort", labels, measure)] if order[1:] else []
        chosen = position(self.view, "reduct", len(order))
        return Group([*sorting, self._grid(map(order.__getitem__, shown), chosen), *pager])

    def printable(self) -> Iterable[Piece]:
        return [self._grid(range(len(self.after)))]

    def _grid(self, indices: Iterable[int], chosen: int | None = None) -> Grid:
        rows = [self._row(say("keep.costs.before"), self.before)]
        for index in indices:
            text = attribute_set(self.after[index].attributes)
            choice = choosing_reduct(index, self.after[index].attributes)
            label = span(text, view=choice, tone="current" if index == chosen else None)
            rows.append(self._row(label, self.after[index]))
        return Grid(_head(), rows)

    def _row(self, label: Rich, size: Size) -> list[Rich]:
        return [label, *map(_cell, _counts(size))]


class CostsOutcome(ModelOutcome):
    model: SplitContext
    criterion: KeptExtents
    before: Size
    after: list[Size]
    all_reducts: bool
    limit: int

    def status(self) -> int:
        counted = all(None not in size for size in (self.before, *self.after))
        return DONE if self.all_reducts and counted else CUT_SHORT

    def answer_keys(self) -> dict[str, Any]:
        return {
            "keep": self.criterion.keep,
            "before": self.before._asdict(),
            "after": [size._asdict() for size in self.after],
            "complete": self.status() == DONE,
        }

    def answer(self, view: View) -> Iterator[Piece]:
        if not self.all_reducts and len(self.after) < self.limit:
            yield Paragraph(say("keep.costs.stopped"), "warning")
        else:
            yield reduct_count(len(self.after), self.all_reducts)
        yield CostTable(self.before, self.after, view)
        rules = "decision_rules" if self.model.decided else "basis_rules"
        yield Paragraph(say(f"keep.costs.{rules}"), "quiet")

    def results(self, view: View) -> Iterator[ResultTable]:
        def row(label: Cell, size: Size) -> list[Cell]:
            return [label, *(say("keep.costs.many") if n is None else n for n in _counts(size))]

        rows = [row(say("keep.costs.before"), self.before)]
        rows += [row(plain_set(size.attributes), size) for size in self.after]
        yield ResultTable("costs", say("results.title.costs"), _head(), rows)

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import three_lattices

        chosen = self.after[position(view, "reduct", len(self.after))].attributes
        return three_lattices(self.criterion, chosen, view)


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model = SplitContext(table, options["keep"])
    criterion = model.criterion(options["keep"])
    costs = yield from search_costs(criterion, options["limit"])
    return CostsOutcome(model, criterion, *costs, options["limit"])


TASK = Task(_run, [KEEP, limit_option(limits.COSTED_REDUCTS)], results=["costs"])

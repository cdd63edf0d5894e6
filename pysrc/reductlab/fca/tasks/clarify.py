"""The arrow relations, and the clarified and the reduced context."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import Search
from reductlab.fca import Context
from reductlab.fca.model.clarify import Arrows, down_arrows, search_arrows, up_arrows
from reductlab.fca.views.arrows import arrow_tables, arrows_and_removals
from reductlab.fca.views.files import OPEN, context_file
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import File, Options, Outcome, Task
from reductlab.teaching.use_table import UseTable
from reductlab.wording import plain, say


def _names(context: Context) -> dict[str, Any]:
    return {"objects": context.objects.names, "attributes": context.attributes.names}


class ArrowsOutcome(ModelOutcome):
    model: SplitContext
    arrows: Arrows[Context]

    @property
    def contexts(self) -> dict[str, Context]:
        return {"clarified": self.arrows.clarified, "reduced": self.arrows.reduced}

    def answer_keys(self) -> dict[str, Any]:
        objects, attributes = self.arrows.objects, self.arrows.attributes
        return {
            "equal": {"objects": objects.merged, "attributes": attributes.merged},
            "reducible": {"objects": objects.reducible, "attributes": attributes.reducible},
            "down": down_arrows(self.arrows),
            "up": up_arrows(self.arrows),
            **{name: _names(context) for name, context in self.contexts.items()},
        }

    def answer(self, view: View) -> Iterator[Piece]:
        if self.model.decided:
            yield Paragraph(say("clarify.conditions_only"), "quiet")
        yield from arrows_and_removals(self.arrows, view)
        previous: Context = self.model.conditions
        for name, context in self.contexts.items():
            if _names(context) == _names(previous):
                yield Paragraph(say(f"clarify.{name}.already"))
            elif context.objects and context.attributes:
                sizes = {"objects": len(context.objects), "attributes": len(context.attributes)}
                yield Paragraph(say(f"clarify.{name}.size", **sizes), "good")
                yield UseTable(say(f"clarify.{name}.open"), OPEN + name)
            else:
                yield Paragraph(say("clarify.nothing_left"))
            previous = context

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import before_and_after

        yield (
            yield from meanwhile(before_and_after(self.model.conditions, self.arrows.reduced, view))
        )

    def results(self, view: View) -> Iterator[ResultTable]:
        return arrow_tables(self.arrows)

    def export(self, name: str, view: View) -> File:
        if (kind := name.removeprefix(OPEN)) not in self.contexts:
            return super().export(name, view)
        title = plain(f"clarify.{kind}.title")
        return context_file(name, title, self.contexts[kind], view.get("format", "csv"))


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model = SplitContext(table)
    context: Context = model.conditions
    return ArrowsOutcome(model, (yield from search_arrows(context)))


TASK = Task(_run, exports=["clarified", "reduced"], results=["arrows", "removed"])

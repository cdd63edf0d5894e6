"""The objects to accept as members of a class, to defer and to reject, under given losses."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.rough.model.three_way import ACTIONS, LOSSES, DecideThreeWays, ThreeWay
from reductlab.rough.views import three_way as views
from reductlab.rough.views.outcome import CUT, RoughOutcome, open_table
from reductlab.tables import Table
from reductlab.teaching.notation import object_set
from reductlab.teaching.pieces import Facts, Paragraph, Piece, View
from reductlab.teaching.results import Cell, ResultTable, result_table
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import say
from reductlab.wording.rich import Rich, name


class ThreeWayOutcome(RoughOutcome):
    decided: DecideThreeWays

    @cached_property
    def found(self) -> ThreeWay:
        return self.decided.result()

    def answer_keys(self) -> dict[str, Any]:
        data, found = self.model.coded, self.found
        return {
            "target": data.decision_text(self.decided.target),
            "using": data.attributes.decode(self.decided.using),
            "losses": {key: float(loss) for key, loss in self.decided.losses._asdict().items()},
            **{key: float(getattr(found, key)) for key in ("alpha", "beta", "loss")},
            **{action: getattr(found, action) for action in ACTIONS},
        }

    def answer(self, view: View) -> Iterator[Piece]:
        yield views.loss_table(self.decided)
        yield views.loss_lines(self.decided)
        yield views.thresholds(self.decided.losses)
        yield Facts(
            [(say(f"three_way.action.{a}"), object_set(getattr(self.found, a))) for a in ACTIONS]
        )
        yield Paragraph(say("three_way.loss", loss=views.exact(self.found.loss)))
        if not self.found.defer and all(
            b.members in (0, len(b.objects)) for b in self.decided.blocks
        ):
            yield Paragraph(say("three_way.no_doubt"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        yield views.regions(self.decided)

    def results(self, view: View) -> Iterator[ResultTable]:
        def rows() -> Iterator[list[Cell]]:
            data, blocks = self.model.coded, self.decided.blocks
            for x, number in sorted(
                (x, n) for n, block in enumerate(blocks) for x in block.objects
            ):
                block, decision = blocks[number], data.decision_text(data.decisions[x])
                action = say(f"three_way.action.{block.action}")
                yield [data.table.objects[x], decision, number + 1, float(block.share), action]

        yield result_table("actions", "object decision block share action", rows(), "three_way")

    def assumptions(self) -> Iterator[tuple[Rich, Rich]]:
        yield from super().assumptions()
        yield say("three_way.class"), name(self.model.coded.decision_text(self.decided.target))
        yield ["α"], views.exact(self.found.alpha)
        yield ["β"], views.exact(self.found.beta)

    def derivation(self) -> Step:
        return self.decided


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = yield from open_table(table, options)
    data = model.coded
    return ThreeWayOutcome(
        model,
        DecideThreeWays.of(
            data, options["target"], options["losses"], data.choose(options["using"])
        ),
    )


_OPTIONS = [
    Option("target", "three_way.target", "text"),
    Option("losses", "three_way.losses", "text", LOSSES),
    Option("using", "three_way.using", "columns"),
]

TASK = Task(_run, [*_OPTIONS, CUT], steps=True, results=["actions"])

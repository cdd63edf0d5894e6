"""All seven ways to a core, side by side."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import Search
from reductlab.rough import Core
from reductlab.rough.model.comparison import Comparison, compare
from reductlab.rough.model.methods import Cores, Mistake
from reductlab.rough.views.core import EXPLAINED, choose_matrix, core_keys, matrices, why
from reductlab.rough.views.outcome import CUT, RoughOutcome, open_table
from reductlab.rough.views.results import rough_table
from reductlab.tables import Table
from reductlab.teaching.notation import attribute_set, plain_set
from reductlab.teaching.pieces import Grid, Paragraph, Piece, View
from reductlab.teaching.results import Cell, ResultTable, yes_or_no
from reductlab.teaching.shortening import some_pieces
from reductlab.teaching.task import Option, Options, Outcome, Task
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, span

_HEAD = ("method", "core", "verdict", "cells", "time")


class ComparisonOutcome(RoughOutcome):
    cores: Cores
    rows: list[Comparison]
    with_times: bool

    def answer_keys(self) -> dict[str, Any]:
        methods = [{**core_keys(row.result), "cells": row.cells} for row in self.rows]
        if self.with_times:
            for keys, row in zip(methods, self.rows, strict=True):
                keys.update(seconds=row.seconds, estimated=row.estimated)
        return {"true_core": self.rows[0].result.core, "methods": methods}

    def answer(self, view: View) -> Iterator[Piece]:
        head = [say(f"rough.compare.head.{key}") for key in _HEAD]
        yield Grid(head, list(map(_row, self.rows)))
        culprits: dict[Mistake, list[Rich]] = {}
        for row in self.rows:
            for mistake in row.result.mistakes:
                culprits.setdefault(mistake, []).append(_short_name(row.result.method))

        def explain(mistake: Mistake) -> Piece:
            listed = joined(comma(), culprits[mistake])
            return Paragraph(say("rough.compare.mistake", methods=listed, why=why(mistake)))

        yield from some_pieces(list(culprits), explain, EXPLAINED)
        yield Paragraph(say("rough.compare.note"), "quiet")

    def panels(self, view: View) -> Iterator[Piece]:
        control, method = choose_matrix(view)
        yield control
        yield from matrices(self.cores, method, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        head = [say(f"rough.compare.head.{key}") for key in _HEAD[:-1]]
        head += [say(f"rough.results.head.{key}") for key in ("seconds", "estimated")]
        yield ResultTable("methods", say("rough.compare.title"), head, map(_cells, self.rows))
        mistakes = (
            (_short_name(row.result.method), mistake.attribute, why(mistake))
            for row in self.rows
            for mistake in row.result.mistakes
        )
        yield rough_table("mistakes", "method attribute reason", mistakes)


def _short_name(method: str) -> Rich:
    return say(f"rough.short.{method}")


def _row(row: Comparison) -> list[Rich]:
    result = row.result
    core: Rich = attribute_set(result.core) if result.applicable else ["–"]
    amount, unit = (row.seconds, "s") if row.seconds >= 1 else (row.seconds * 1000, "ms")
    time = f"{'≈ ' * row.estimated}{amount:,.{0 if amount >= 10 else 1 if amount >= 1 else 3}f}"
    return [
        _short_name(result.method),
        core,
        _verdict(result),
        [f"{row.cells:,}"],
        [f"{time} {unit}"],
    ]


def _cells(row: Comparison) -> list[Cell]:
    result = row.result
    core = plain_set(result.core) if result.applicable else None
    estimated = yes_or_no(row.estimated)
    return [_short_name(result.method), core, _verdict(result), row.cells, row.seconds, estimated]


def _verdict(result: Core) -> Rich:
    if not result.applicable:
        return span(say("rough.compare.not_applicable"), tone="muted")
    if result.is_right:
        return span(say("rough.compare.right"), tone="good")
    # No method both adds and misses on one table.
    key = "adds" if result.mistakes[0].added else "misses"
    wrong = attribute_set([mistake.attribute for mistake in result.mistakes])
    return span(say(f"rough.compare.{key}", set=wrong), tone="bad")


def _run(table: Table, options: Options) -> Search[Outcome]:
    model = yield from open_table(table, options)
    cores = Cores(model.coded)
    return ComparisonOutcome(model, cores, (yield from compare(cores)), options["times"])


TASK = Task(
    _run,
    [CUT, Option("times", "rough.compare.times", "flag", False, command_only=True)],
    results=["methods", "mistakes"],
)

"""Attribute exploration in the workbench. The command has its own dialogue, in `commands`."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.errors import InputError
from reductlab.core.search import Search, finish
from reductlab.fca import Exploration
from reductlab.fca.views.exploration import Session, session_bytes, state
from reductlab.fca.views.files import OPEN, context_file
from reductlab.fca.views.rules import rules_table
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.controls import Downloads
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import File, Options, Outcome, Task
from reductlab.teaching.use_table import UseTable
from reductlab.wording import plain, say


class ExplorationOutcome(ModelOutcome):
    model: SplitContext
    latest: tuple[object, Session] | None = None
    """The report, the results and the picture of one view share a session."""

    def answer_keys(self) -> dict[str, Any]:
        return state(Exploration(self.model.conditions))

    def report(self, view: View) -> Iterator[Piece]:
        session = yield from meanwhile(self._find_session(view))
        yield from session.pieces(view)
        if session.exploration.counterexamples and not session.gaps:
            yield UseTable(say("explore.open"), OPEN + "examples")
        if session.fitting:
            yield Downloads([("session", say("explore.download"))])

    def results(self, view: View) -> Iterator[ResultTable]:
        accepted = finish(self._find_session(view)).exploration.implications
        yield rules_table("accepted-implications", accepted, ["support"])

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import plain_lattice

        session = yield from meanwhile(self._find_session(view))
        yield (yield from meanwhile(plain_lattice(session.exploration.context, view)))

    def export(self, name: str, view: View) -> File:
        session = finish(self._find_session(view))
        if name == "session":
            return File("exploration.json", "application/json", session_bytes(session.fitting))
        if name == OPEN + "examples":
            return context_file(name, plain("explore.examples"), session.exploration.context)
        raise InputError("common.no_such_export", name=name)

    def _find_session(self, view: View) -> Search[Session]:
        given = view.get("answers"), view.get("attempt")
        if self.latest is None or self.latest[0] != given:
            self.latest = given, (yield from Session.find(self.model.conditions, view))
        return self.latest[1]


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    return ExplorationOutcome(SplitContext.of_all_columns(table))


TASK = Task(_run, resumes="answers", results=["accepted-implications"])

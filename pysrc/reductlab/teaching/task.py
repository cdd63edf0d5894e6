"""A task is one question about a table. The command and the workbench offer the same ones.

`fca-reducts` is `TASK` in `fca/tasks/reducts.py`, and its wording is under `fca.reducts`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias
from unicodedata import normalize

from reductlab.core.errors import InputError, check_choice
from reductlab.core.record import Record
from reductlab.core.search import Search
from reductlab.core.steps import Step
from reductlab.subjects import modules_in, offered
from reductlab.teaching.pieces import Piece, View
from reductlab.wording.rich import Rich

if TYPE_CHECKING:  # The command lists the tasks before it knows whether a table is to be read.
    from reductlab.tables import Table
    from reductlab.teaching.results import ResultTable

Options: TypeAlias = Mapping[str, Any]

DONE, NO, BAD_INPUT, CUT_SHORT = range(4)
_OWN = "-own-"


@dataclass
class File:
    name: str
    media_type: str
    data: bytes


class Outcome(Record):
    """A task's answer, in each form that users ask for.

    A subclass lists its fields, as a dataclass does, and writes `to_json` and `report`.

    Examples:
        >>> from reductlab.teaching.pieces import Paragraph
        >>> from reductlab.teaching.text import lines
        >>> from reductlab.wording import formula
        >>> class Size(Outcome):
        ...     def to_json(self):
        ...         return {"objects": 6}
        ...     def report(self, view):
        ...         yield Paragraph(formula("|U| = {count}", count=6))
        >>> list(lines(Size().report({})))
        ['  |U| = 6']
    """

    def status(self) -> int:
        """The command's exit status."""
        return DONE

    def stopped(self) -> bool:
        """Whether the user ended the search, and this is what it had found by then."""
        return False

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        raise NotImplementedError

    def find_json(self) -> Search[dict[str, Any]]:
        """The same with progress, where the JSON takes work that the report does without."""
        yield from ()
        return self.to_json()

    def report(self, view: View) -> Iterable[Piece]:
        """The answer in words, for the page and the terminal."""
        raise NotImplementedError

    def panels(self, view: View) -> Iterable[Piece]:
        """Pictures that the page sets beside the report and the steps."""
        return ()

    def results(self, view: View) -> Iterable[ResultTable]:
        """The tables of results, the main one first. Each exports as CSV, Excel and LaTeX."""
        return ()

    def assumptions(self) -> Iterable[tuple[Rich, Rich]]:
        """What an export must state besides the options' values, as labels and values."""
        return ()

    def derivation(self) -> Step | None:
        """The first step, for a task that has `steps`."""
        return None

    @cached_property
    def first_step(self) -> Step | None:
        """What `derivation` gives, made once."""
        return self.derivation()

    def as_taken(self, table: Table) -> Table:
        """The table in which the answer holds, if the task changed the one that it was given."""
        return table

    def export(self, name: str, view: View) -> File:
        """The file for one of the task's `exports`."""
        raise InputError("common.no_such_export", name=name)


@dataclass(frozen=True)
class Option:
    """`--name` in the command and a field in the workbench.

    Args:
        name: Its key among the options that the task gets.
        wording: The key of a table with `label`, `help` and a key for each choice.
        kind: How it is read. A decimal stays text, so that it can be read exactly; columns stay
            as typed, for `Table.resolve`.

    Examples:
        >>> limit = Option("limit", "common.limit", "integer", default=10)
        >>> limit.parse("25"), limit.parse(None)
        (25, 10)
    """

    name: str
    wording: str
    kind: Literal["choice", "integer", "decimal", "text", "columns", "flag"]
    default: Any = None
    choices: Sequence[str] = ()
    required: bool = False
    command_only: bool = False
    repeats: bool = False
    """The command may give a text several times, and then passes a list."""
    follows: Literal["table", "reduct"] | None = None
    """What the workbench takes along between the tasks of one paper.

    An option that describes the table or the model follows the "table": all that have its name
    and say so hold one value. One that follows the "reduct" holds the attributes last chosen.
    """
    with_decisions: bool = False
    """The form offers the decisions among these columns, besides the conditions."""
    own_control: bool = False
    """The answer holds a control that starts at this option, so the form has no second one."""
    without_decision: Sequence[str] = ()
    """The choices that need no decision, so that none is guessed where none is marked."""
    rare: bool = False
    """The form folds it away under "More options", until it is given a value."""
    needs: tuple[str, Sequence[str]] | None = None
    """Another option, and those of its choices with which this one counts and so is in the form."""

    def parse(self, given: Any) -> Any:
        """The value that the task gets for what a user gave."""
        if given is None or given == "":
            if self.required:
                raise InputError("common.option_missing", option=self.name)
            return self.default
        if self.kind in ("columns", "text"):
            return given
        text = normalize("NFKC", str(given)).strip()
        if self.kind == "flag":
            return text.lower() in ("true", "1", "yes")
        if self.kind == "choice":
            check_choice(self.name, text, self.choices)
            return text
        try:
            if self.kind == "integer":
                return int(text)
            text = text.replace(",", ".")
            float(text)
        except ValueError:
            raise InputError(f"common.bad_{self.kind}", option=self.name, value=text) from None
        return text


class _Limit(Option):
    def parse(self, given: Any) -> Any:
        from reductlab.core.hitting import check_limit

        check_limit(limit := super().parse(given))
        return limit


def limit_option(default: int) -> Option:
    return _Limit("limit", "common.limit", "integer", default)


@dataclass(frozen=True)
class Task:
    """One question about a table. As `TASK` in `tasks/NAME.py`, it is a command and a form.

    Args:
        options: What the command and the form ask for.
        steps: Whether the outcome has a `derivation`.

    Examples:
        >>> from reductlab import example
        >>> from reductlab.core.search import finish
        >>> outcome = finish(load_task("rough-reducts").start(example("flu").table, {"limit": 1}))
        >>> outcome.to_json()["complete"]
        False
    """

    run: Callable[[Table, Options], Search[Outcome]]
    """Gets every option, and `steps`: whether the JSON is to hold the derivation's results."""
    options: Sequence[Option] = ()
    steps: bool = False
    exports: Sequence[str] = ()
    """Each is `--name OUT` in the command, described by `<task's wording>.export.<name>`."""
    resumes: str | None = None
    """A JSON file with a list under this key opens in this task, as that setting of its view."""
    results: Sequence[str] = ()
    """The names that its tables of results can have, so that `--result` is checked at once."""

    def start(self, table: Table, given: Options, steps: bool = False) -> Search[Outcome]:
        """The search for the outcome, under the options as a user gave them."""
        return self.run(table, {**self.parse(given), "steps": steps})

    def parse(self, given: Options) -> Options:
        """The value of every option, for what a user gave.

        Examples:
            >>> load_task("rough-reducts").parse({"limit": "7"})["limit"]
            7
        """
        return {option.name: option.parse(given.get(option.name)) for option in self.options}

    def with_consent(self) -> Task:
        """The task once the user has asked to run its code. Most have none, and stay the same."""
        return self


def task_names() -> list[str]:
    return [f"{subject}-{name}" for subject, name in modules_in("tasks")]


def definition_names() -> list[str]:
    """The tasks that run a user's code: see `teaching/claims/definitions.py`."""
    return [f"{subject}{_OWN}{name}" for subject, name in modules_in("definitions")]


def runs_code(name: str) -> bool:
    return _OWN in name and name in definition_names()


def wording_key(name: str) -> str:
    return name.replace(_OWN, "_own.") if runs_code(name) else name.replace("-", ".", 1)


def load_task(name: str) -> Task:
    if runs_code(name):
        subject, _, rest = name.partition(_OWN)
        task: Task = offered(subject, f"definitions.{rest}", "DEFINITION")
    else:
        check_choice("task", name, task_names())
        subject, _, rest = name.partition("-")
        task = offered(subject, f"tasks.{rest}", "TASK")
    return task

"""`reductlab fca explore`: attribute exploration as a dialogue, saved after every answer."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from reductlab.core.errors import InputError
from reductlab.fca import Exploration
from reductlab.fca.model.chaining import typed_attributes
from reductlab.fca.model.exploration import search_question, with_attribute
from reductlab.fca.views.exploration import asking, asking_about, session_bytes, so_far, state
from reductlab.fca.views.split import SplitContext
from reductlab.tables import Table, write_atomically, write_table
from reductlab.tables.options import SCALING
from reductlab.tables.write import output_format
from reductlab.teaching.reducts import Roles
from reductlab.teaching.task import CUT_SHORT, DONE
from reductlab.teaching.text import lines, printable
from reductlab.terminal.output import check_outputs, print_json, print_pieces
from reductlab.terminal.reading import add_reading_options, read
from reductlab.terminal.status import finish_with_status_line
from reductlab.wording import plain


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=plain("explore.command.file"))
    parser.add_argument("--session", metavar="FILE", help=plain("explore.command.session"))
    parser.add_argument("--examples", metavar="OUT", help=plain("explore.command.examples"))
    parser.add_argument("--json", action="store_true", help=plain("cli.option.json"))
    add_reading_options(parser, SCALING)


def run(arguments: Namespace) -> int:
    if arguments.file == "-":
        raise InputError("explore.error.standard_input")
    if arguments.examples:
        output_format(arguments.examples)  # refused now, and not after the last question
    session = Path(arguments.session or f"{arguments.file}.exploration.json")
    check_outputs([str(session), arguments.examples], arguments.file)
    table = read(arguments.file, arguments, context=True)
    model = SplitContext.of_all_columns(table)
    roles, exploration = Roles(model.table, model.conditions, ()), Exploration(model.conditions)
    _resume(exploration, session)
    _say(plain("explore.command.saved", path=str(session), count=len(exploration.answers)))
    while _answered(exploration, table):
        write_atomically(session, session_bytes(exploration.saved()))
    question = exploration.question
    if arguments.examples:
        write_table(exploration.context.to_table(), arguments.examples)
    if arguments.json:
        print_json({**roles.keys(), **state(exploration)})
    else:
        print_pieces([roles, *so_far(exploration, {})])
        print(plain("explore.command.stopped" if question else "explore.finished.text"))
    return CUT_SHORT if question else DONE


def _resume(exploration: Exploration, session: Path) -> None:
    """Replay the answers, asking about each column that is newer than a counter-example."""
    answers = _saved_answers(session)
    for position, answer in enumerate(answers):
        completed = answer
        for attribute in exploration.unanswered(answer):
            if (has := _has(answer["object"], attribute)) is None:
                break  # the replay refuses it, and says what is missing
            completed = with_attribute(completed, attribute, has)
        exploration.replay(completed)
        if completed is not answer:
            answers[position] = completed
            write_atomically(session, session_bytes(answers))
    if any("object" in answer and "lacks" not in answer for answer in answers):
        # Version 1 did not record the columns. Answers that are read-only still open.
        with suppress(InputError):
            write_atomically(session, session_bytes(exploration.saved()))


def _has(counterexample: str, attribute: str) -> bool | None:
    """None when the user stops."""
    _say("", *lines(asking_about(counterexample, attribute)))
    while True:
        try:
            reply = _ask("explore.command.column_prompt").lower()
        except EOFError:
            _say("")
            return None
        if reply in ("q", "quit"):
            return None
        if reply in ("y", "yes", "n", "no"):
            return reply.startswith("y")


def _saved_answers(session: Path) -> list[Any]:
    try:
        saved = json.loads(session.read_bytes())
    except FileNotFoundError:
        return []
    except (OSError, ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or not isinstance(answers := saved.get("answers"), list):
        raise InputError("explore.error.not_a_session", path=str(session))
    return answers


def _answered(exploration: Exploration, table: Table) -> bool:
    """Ask until the exploration changes. False when the user stops."""
    question = finish_with_status_line(search_question(exploration))
    _say("", *lines(asking(exploration)))
    while True:
        try:
            # Even the last answer can be undone.
            match _ask(f"explore.command.{'prompt' if question else 'last_prompt'}").lower():
                case "y" | "yes" if question:
                    exploration.accept()
                case "n" | "no" if question:
                    name = _ask("explore.command.name")
                    others = typed_attributes(table, _ask("explore.command.attributes"))
                    exploration.reject(name, [*question.premise, *others])
                case "u" | "undo":
                    exploration.undo()
                case "q" | "quit":
                    return False
                case "" if not question:
                    return False
                case _:
                    continue
            return True
        except InputError as error:
            _say(str(error))
        except EOFError:
            _say("")
            return False


def _ask(prompt: str) -> str:
    """The dialogue is on standard error, which leaves standard output to the result."""
    print(plain(prompt), end=" ", file=sys.stderr, flush=True)
    return input().strip()


def _say(*texts: str) -> None:
    print(*map(printable, texts), sep="\n", file=sys.stderr)

"""`reductlab fca explore`: attribute exploration as a dialogue, saved after every answer."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from reductlab.cli.output import print_blocks, print_json
from reductlab.cli.reading import add_reading_options, read
from reductlab.errors import InputError
from reductlab.fca import Exploration
from reductlab.fca.chaining import typed_attributes
from reductlab.present.fca.exploration import asking, session_bytes, so_far, state
from reductlab.present.fca.setting import Setting
from reductlab.present.text import lines, printable
from reductlab.tables import Table, write_atomically, write_table
from reductlab.tables.write import output_format
from reductlab.tasks import CUT_SHORT, DONE
from reductlab.wording import plain


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=plain("explore.command.file"))
    parser.add_argument("--session", metavar="FILE", help=plain("explore.command.session"))
    parser.add_argument("--examples", metavar="OUT", help=plain("explore.command.examples"))
    parser.add_argument("--json", action="store_true", help=plain("cli.option.json"))
    add_reading_options(parser)


def run(arguments: Namespace) -> int:
    if arguments.file == "-":
        raise InputError("explore.error.standard_input")
    if arguments.examples:
        output_format(arguments.examples)  # refused now, and not after the last question
    table = read(arguments.file, arguments, context=True)
    setting = Setting.of_all_columns(table)
    session = Path(arguments.session or f"{arguments.file}.exploration.json")
    exploration = Exploration(setting.conditions, _saved_answers(session))
    _say(plain("explore.command.saved", path=str(session), count=len(exploration.answers)))
    while _answered(exploration, table):
        write_atomically(session, session_bytes(exploration))
    question = exploration.question
    if arguments.examples:
        write_table(exploration.context.to_table(), arguments.examples)
    if arguments.json:
        print_json({**setting.roles.keys(), **state(exploration)})
    else:
        print_blocks([setting.roles, *so_far(exploration, {})])
        print(plain("explore.command.stopped" if question else "explore.finished.text"))
    return CUT_SHORT if question else DONE


def _saved_answers(session: Path) -> list[dict[str, object]]:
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
    question = exploration.question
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

"""Runs a task as a command."""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext

from reductlab.core import limits
from reductlab.subjects import subject_of
from reductlab.tables.options import SCALING
from reductlab.teaching.further_file import FurtherFile
from reductlab.teaching.meanwhile import gather
from reductlab.teaching.shortening import Whole
from reductlab.teaching.task import Option, load_task
from reductlab.terminal.exporting import add_export_options, wanted_files, write_files
from reductlab.terminal.output import check_outputs, print_json, print_pieces
from reductlab.terminal.parser import as_flag
from reductlab.terminal.reading import add_reading_options, read, reading_options
from reductlab.terminal.status import finish_with_status_line
from reductlab.wording import plain

_METAVARS = {"integer": "N", "decimal": "NUMBER", "text": "TEXT", "columns": "COLUMNS"}
_DEPTH = Option("depth", "cli.depth", "integer")


def configure(parser: ArgumentParser) -> None:
    task = load_task(parser.get_default("command"))
    parser.add_argument("file", metavar="FILE", help=plain("cli.option.file"))
    for option in task.options:
        if isinstance(option, FurtherFile):
            text = plain(f"{option.wording}.help")
            # With nargs="?", argparse would not find it after an option.
            parser.add_argument(
                option.name, metavar=option.name.upper(), help=text
            ).required = False
        else:
            add_option(parser, option)
    if task.steps:
        parser.add_argument("--steps", action="store_true", help=plain("cli.option.steps"))
        add_option(parser, _DEPTH)
    parser.add_argument("--full", action="store_true", help=plain("cli.option.full"))
    parser.add_argument("--json", action="store_true", help=plain("cli.option.json"))
    parser.set_defaults(steps=False, depth=None)
    add_export_options(parser, task)
    scaling = SCALING if subject_of(parser.get_default("command")).context else ["scale"]
    own = {option.name for option in task.options}
    add_reading_options(parser, [name for name in scaling if name not in own])


def add_option(parser: ArgumentParser, option: Option) -> None:
    """Values stay text: `Option.parse` checks them, as it does for the workbench."""
    flag, text = as_flag(option.name), plain(f"{option.wording}.help")
    if option.default is not None and option.kind != "flag":
        text = plain("cli.with_default", help=text, value=str(option.default))
    text = text.replace("%", "%%")
    if option.kind == "flag":
        parser.add_argument(flag, dest=option.name, action="store_true", help=text)
    else:
        metavar = "|".join(option.choices) or _METAVARS[option.kind]
        action = "append" if option.kind == "columns" or option.repeats else "store"
        parser.add_argument(flag, dest=option.name, action=action, metavar=metavar, help=text)


def run(arguments: Namespace) -> int:
    task, given = load_task(arguments.command), vars(arguments)
    depth = _DEPTH.parse(arguments.depth)
    files = wanted_files(arguments, task)
    for option in task.options:
        if isinstance(option, FurtherFile) and (path := given[option.name]):
            check_outputs([file.path for file in files], path)
            given = {**given, option.name: (path, reading_options(arguments))}
    task.parse(given)  # Reading a large file takes seconds.
    table = read(arguments.file, arguments, subject_of(arguments.command).context)
    outcome = finish_with_status_line(task.start(table, given, arguments.steps and arguments.json))
    write_files(files, arguments, table, outcome, depth)
    if arguments.json:
        print_json(finish_with_status_line(outcome.find_json()))
        return outcome.status()
    with Whole(limits.EXPORTED_CELLS) if arguments.full else nullcontext():
        if arguments.steps and (root := outcome.derivation()):
            from reductlab.teaching.frames import transcript

            print_pieces(transcript(root, depth))
            print()
        print_pieces(finish_with_status_line(gather(outcome.report({}))))
    return outcome.status()

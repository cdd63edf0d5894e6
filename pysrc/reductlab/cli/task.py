"""Runs a task as a command."""

from argparse import ArgumentParser, Namespace

from reductlab.cli.output import check_outputs, print_blocks, print_json, with_progress
from reductlab.cli.reading import add_reading_options, read
from reductlab.steps import Step
from reductlab.tables import Table, write_atomically
from reductlab.tasks import Option, load_task, wording_key
from reductlab.wording import plain

_METAVARS = {"integer": "N", "decimal": "NUMBER", "text": "TEXT", "columns": "COLUMNS"}
_HANDOUTS = ("latex", "markdown")
_DEPTH = Option("depth", "cli.depth", "integer")


def configure(parser: ArgumentParser) -> None:
    name = parser.get_default("command")
    task = load_task(name)
    parser.add_argument("file", metavar="FILE", help=plain("cli.option.file"))
    for option in task.options:
        add_option(parser, option)
    for export in task.exports:
        text = plain(f"{wording_key(name)}.export.{export}")
        parser.add_argument(f"--{export}", dest=f"export {export}", metavar="OUT", help=text)
    if task.steps:
        parser.add_argument("--steps", action="store_true", help=plain("cli.option.steps"))
        add_option(parser, _DEPTH)
        for form in _HANDOUTS:
            parser.add_argument(f"--steps-{form}", metavar="OUT", help=plain(f"cli.option.{form}"))
    parser.add_argument("--json", action="store_true", help=plain("cli.option.json"))
    parser.set_defaults(steps=False, depth=None)
    add_reading_options(parser)


def add_option(parser: ArgumentParser, option: Option) -> None:
    """Values stay text: `Option.parse` checks them, as it does for the workbench."""
    flag, text = f"--{option.name.replace('_', '-')}", plain(f"{option.wording}.help")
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
    exports = {export: given[f"export {export}"] for export in task.exports}
    handouts = {form: given.get(f"steps_{form}") for form in _HANDOUTS}
    check_outputs([*exports.values(), *handouts.values()], arguments.file)
    table = read(arguments.file, arguments, task.context)
    outcome = with_progress(task.start(table, given, arguments.steps and arguments.json))
    for export, path in exports.items():
        if path:
            write_atomically(path, outcome.export(export, {}).data)
    for form, path in handouts.items():
        if path and (root := outcome.derivation()):
            write_atomically(path, _handout(form, table, root, depth))
    if arguments.json:
        print_json(outcome.to_json())
        return outcome.status()
    if arguments.steps and (root := outcome.derivation()):
        from reductlab.present.frames import transcript

        print_blocks(transcript(root, depth))
        print()
    print_blocks(outcome.report({}))
    return outcome.status()


def _handout(form: str, table: Table, root: Step, depth: int | None) -> str:
    from reductlab.present.handout import handout
    from reductlab.present.latex import to_latex
    from reductlab.present.markdown import to_markdown

    sections = with_progress(handout(table, root, depth))
    return to_latex(sections) if form == "latex" else to_markdown(sections)

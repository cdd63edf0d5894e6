"""`reductlab convert FILE OUT` writes a table, or some of its columns, in another format."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from reductlab.subjects import modules_in, offered
from reductlab.tables import Table, write_table
from reductlab.tables.formats import CONTEXT_FORMATS, format_by_name
from reductlab.tables.options import SCALING
from reductlab.tables.write import output_format
from reductlab.teaching.pieces import Paragraph
from reductlab.teaching.reducts import Roles
from reductlab.teaching.task import DONE, Option
from reductlab.terminal.output import check_outputs, print_json, print_pieces
from reductlab.terminal.reading import add_reading_options, read
from reductlab.terminal.status import busy_with
from reductlab.terminal.task import add_option
from reductlab.wording import plain, say


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=plain("cli.option.file"))
    parser.add_argument("out", metavar="OUT", help=plain("tables.convert.out"))
    using = plain("tables.convert.using")
    parser.add_argument("--using", action="append", metavar="COLUMNS", help=using)
    for option, _ in _conversions():
        add_option(parser, option)
    parser.add_argument("--json", action="store_true", help=plain("cli.option.json"))
    add_reading_options(parser, ["scale", "order"])


def run(arguments: Namespace) -> int:
    kind = output_format(arguments.out)
    check_outputs([arguments.out], arguments.file)
    source = arguments.format or format_by_name(arguments.file)
    context = kind == "cxt" or source in CONTEXT_FORMATS
    if arguments.scale or context:  # the numbers must then be cut before they are scaled
        arguments.scaling = SCALING
    table = read(arguments.file, arguments, context)
    needs_decision = arguments.using is not None or kind == "arff"
    if table.decision and not arguments.decision:
        table = _with_decisions_last(table)
    elif needs_decision and not (
        table.decision or context or arguments.scale or _is_cross_table(table)
    ):
        table = table.with_decision(table.default_decision())
    with busy_with("cli.status.writing", arguments.out):
        table = _converted(table, arguments)
        write_table(table, arguments.out, kind)

    conditions = [name for name in table.column_names if name not in table.decision]
    roles = Roles(table, conditions, table.decision)
    if arguments.json:
        print_json({"file": arguments.out, "format": kind, **roles.keys()})
    else:
        print_pieces([roles, Paragraph(say("tables.convert.written", path=arguments.out))])
    return DONE


def _converted(table: Table, arguments: Namespace) -> Table:
    for option, convert in _conversions():
        value = option.parse(getattr(arguments, option.name))
        if value and option.name not in arguments.scaling:
            table = convert(table, value)
    return table if arguments.using is None else table.reduced_to(arguments.using)


def _conversions() -> list[tuple[Option, Callable[[Table, Any], Table]]]:
    """The subjects' own options, each with what its value does to a table."""
    homes = [subject for subject, module in modules_in("") if module == "conversions"]
    return [each for subject in homes for each in offered(subject, "conversions", "CONVERSIONS")]


def _with_decisions_last(table: Table) -> Table:
    """No written format declares a decision, and its next reader looks at the end."""
    return table.with_columns(sorted(table.columns, key=lambda c: c.name in table.decision))


def _is_cross_table(table: Table) -> bool:
    """Whether its last column, with empty cells for "no", cannot be meant as a decision."""
    return table.is_context and "" in table.column(table.default_decision()[0]).distinct

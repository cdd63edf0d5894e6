"""`reductlab generate` prints a table made to order, or writes worksheets and their key."""

import sys
from argparse import ArgumentParser, Namespace

from reductlab.core.errors import InputError
from reductlab.exercises.generator.making import search_table
from reductlab.exercises.ordering import OPTIONS, read_order, standard_part
from reductlab.tables.write import table_bytes
from reductlab.teaching.drafts import Order, generated_models
from reductlab.teaching.task import DONE
from reductlab.terminal.status import finish_with_status_line
from reductlab.terminal.task import add_option
from reductlab.wording import comma, plain


def configure(parser: ArgumentParser) -> None:
    models = generated_models()
    kinds = comma().join(f"{model} = {plain(f'{model}.worksheet.kind')}" for model in models)
    parser.add_argument("model", choices=models, help=plain("generate.model", kinds=kinds))
    for option in OPTIONS:
        add_option(parser, option)
    parser.add_argument("--consecutive", action="store_true", help=plain("generate.consecutive"))
    parser.add_argument("--worksheets", metavar="OUT.html", help=plain("generate.out.worksheets"))
    parser.add_argument("--key", metavar="OUT.html", help=plain("generate.out.key"))


def run(arguments: Namespace) -> int:
    order, seed, students = read_order(vars(arguments))
    if arguments.worksheets or arguments.key:
        _write(order, seed, students, arguments)
    elif students != 1:
        raise InputError("generate.error.no_file")
    else:
        table = finish_with_status_line(search_table(order, seed))
        sys.stdout.write(table_bytes(table, "csv").decode("utf-8-sig").replace("\r\n", "\n"))
    return DONE


def _write(order: Order, seed: int, students: int, arguments: Namespace) -> None:
    """Worksheets are an assignment of the standard questions, with a table for each student."""
    from reductlab.cli.homework_print import check_print_outputs, write_printed
    from reductlab.exercises.homework.assignment import new_assignment
    from reductlab.exercises.homework.dealing import deal
    from reductlab.exercises.homework.printing import numbered_students

    check_print_outputs(arguments)
    numbered = numbered_students(students)
    plan = new_assignment(seed, standard_part(order, students, arguments.consecutive))
    write_printed(finish_with_status_line(deal(plan)), numbered, arguments)

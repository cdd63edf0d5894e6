"""`reductlab generate` prints a table made to order, or writes worksheets and their key."""

import sys
from argparse import ArgumentParser, Namespace

from reductlab.core.errors import InputError
from reductlab.exercises.generator.making import search_table
from reductlab.exercises.ordering import OPTIONS, read_order
from reductlab.tables import write_atomically
from reductlab.tables.write import table_bytes
from reductlab.teaching.drafts import Order, generated_models
from reductlab.teaching.task import DONE
from reductlab.terminal.output import check_outputs, finish_with_status_line
from reductlab.terminal.task import add_option
from reductlab.wording import comma, plain


def configure(parser: ArgumentParser) -> None:
    models = generated_models()
    kinds = comma().join(f"{model} = {plain(f'{model}.worksheet.kind')}" for model in models)
    parser.add_argument("model", choices=models, help=plain("generate.model", kinds=kinds))
    for option in OPTIONS:
        add_option(parser, option)
    parser.add_argument("--worksheets", metavar="OUT.html", help=plain("generate.out.worksheets"))
    parser.add_argument("--key", metavar="OUT.html", help=plain("generate.out.key"))


def run(arguments: Namespace) -> int:
    order, seed, students = read_order(vars(arguments))
    if arguments.worksheets or arguments.key:
        _write(order, seed, students, arguments.worksheets, arguments.key)
    elif students != 1:
        raise InputError("generate.error.no_file")
    else:
        table = finish_with_status_line(search_table(order, seed))
        sys.stdout.write(table_bytes(table, "csv").decode("utf-8-sig").replace("\r\n", "\n"))
    return DONE


def _write(order: Order, seed: int, students: int, sheets: str | None, key: str | None) -> None:
    from reductlab.exercises.printing import key_html, sheets_html
    from reductlab.exercises.worksheets import search_worksheets

    check_outputs([sheets, key])
    files = [(path, write) for path, write in ((sheets, sheets_html), (key, key_html)) if path]
    for path, _ in files:
        if not path.lower().endswith((".html", ".htm")):
            raise InputError("generate.error.not_html", path=path)
    made = finish_with_status_line(search_worksheets(order, seed, students))
    for path, write in files:
        write_atomically(path, write(made))
        print(plain("generate.written", path=path, count=students))

"""`reductlab homework print` writes an assignment's worksheets and their key."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from reductlab.cli.homework_files import add_inputs, assignment_in, roster_in
from reductlab.core.errors import InputError
from reductlab.exercises.homework.assignment import Assignment
from reductlab.exercises.homework.printing import numbered_students, search_printed
from reductlab.exercises.homework.roster import Student
from reductlab.tables import write_atomically
from reductlab.teaching.task import DONE
from reductlab.terminal.output import check_outputs
from reductlab.terminal.status import finish_with_status_line
from reductlab.wording import plain


def configure(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--students", type=int, default=1, help=plain("generate.students.help"))
    parser.add_argument("--worksheets", metavar="OUT.html", help=plain("homework.print.worksheets"))
    parser.add_argument("--key", metavar="OUT.html", help=plain("generate.out.key"))


def run(arguments: Namespace) -> int:
    if not (arguments.worksheets or arguments.key):
        raise InputError("homework.print.no_file")
    check_print_outputs(arguments)
    students = roster_in(arguments) or numbered_students(arguments.students)
    write_printed(assignment_in(arguments), students, arguments)
    return DONE


def check_print_outputs(arguments: Namespace) -> None:
    check_outputs([arguments.worksheets, arguments.key])
    for path in filter(None, (arguments.worksheets, arguments.key)):
        if not path.lower().endswith((".html", ".htm")):
            raise InputError("generate.error.not_html", path=path)


def write_printed(assignment: Assignment, students: Sequence[Student], paths: Namespace) -> None:
    printed = finish_with_status_line(search_printed(assignment, students))
    for path, text in zip((paths.worksheets, paths.key), printed, strict=True):
        if path:
            write_atomically(path, text)
            print(plain("generate.written", path=path, count=len(students)))

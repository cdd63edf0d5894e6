"""`reductlab homework mark` marks hand-ins, and writes grades and feedback."""

import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from reductlab.cli.homework_files import add_inputs, assignment_in, content_of, roster_in
from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.exercises.homework.collecting import Received, collect
from reductlab.exercises.homework.grades import by_question, grade_rows, grades_file, summaries
from reductlab.exercises.homework.marking import Gradebook, Marker, rounded
from reductlab.exercises.homework.paper import student_key
from reductlab.exercises.homework.printing import search_feedback
from reductlab.tables import write_atomically
from reductlab.teaching.pieces import Grid, Paragraph, Piece, Title
from reductlab.teaching.task import DONE
from reductlab.terminal.output import check_outputs, print_json, print_pieces
from reductlab.terminal.status import finish_with_status_line
from reductlab.wording import plain, say
from reductlab.wording.rich import name, to_plain

_OUTPUTS = {"csv": "OUT", "xlsx": "OUT", "feedback": "OUT.zip"}
_OVERRULING = re.compile(r"(.+):([\d.]+)=(\d+(?:\.\d+)?)")


def configure(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("files", metavar="HAND-IN", nargs="+", help=plain("homework.help.hand_ins"))
    for option, value in _OUTPUTS.items():
        parser.add_argument(f"--{option}", metavar=value, help=plain(f"homework.help.{option}"))
    overrule = plain("homework.help.overrule")
    parser.add_argument("--overrule", metavar="N:Q=P", action="append", default=[], help=overrule)
    parser.add_argument("--json", action="store_true", help=plain("homework.help.json"))


def run(arguments: Namespace) -> int:
    marker, roster = Marker(assignment_in(arguments)), roster_in(arguments)
    files = list(_files(arguments.files))
    for source in filter(None, (arguments.assignment, arguments.roster, *arguments.files)):
        check_outputs([getattr(arguments, option) for option in _OUTPUTS], source)
    received = finish_with_status_line(_collected(files))
    book = finish_with_status_line(marker.mark(received, roster))
    book.overruled = dict(_overruling(book, text) for text in arguments.overrule)
    if arguments.csv:
        write_atomically(arguments.csv, grades_file(book, "csv"))
    if arguments.xlsx:
        write_atomically(arguments.xlsx, grades_file(book, "xlsx"))
    if arguments.feedback:
        write_atomically(arguments.feedback, finish_with_status_line(search_feedback(book)))
    if arguments.json:
        print_json(_to_json(book))
    else:
        print_pieces(_report(book))
    return DONE


def _files(paths: Sequence[str]) -> Iterator[str]:
    for path in paths:
        if os.path.isdir(path):
            yield from (str(each) for each in sorted(Path(path).rglob("*")) if each.is_file())
        else:
            yield path


def _collected(files: Sequence[str]) -> Search[list[Received]]:
    received = []
    for path in files:
        # A name that was unpacked from a zip of Chinese Windows may be no Unicode at all.
        shown = path if path.isprintable() else os.fsencode(path).decode("gb18030", "replace")
        received += yield from collect(shown, content_of(path))
    return received


def _overruling(book: Gradebook, text: str) -> tuple[str, float]:
    if parts := _OVERRULING.fullmatch(text):
        own = (each for each in book.grades if student_key(each.number) == student_key(parts[1]))
        marks = [mark for grade in own for mark in grade.marks if mark.label == parts[2]]
        if len(marks) == 1 and float(parts[3]) <= (most := rounded(marks[0].asked.worth)):
            return marks[0].id, float(parts[3]) / most if most else 0
    raise InputError("homework.error.overrule", value=text)


def _to_json(book: Gradebook) -> dict[str, object]:
    present = [grade for grade in book.grades if grade.script]
    return {
        "students": [
            {
                "number": grade.number,
                "name": grade.name,
                "points": by_question(book, grade),
                "total": book.points(grade.marks),
                "open": [mark.label for mark in grade.marks if book.is_open(mark)],
                "notes": grade.notes,
            }
            for grade in present
        ],
        "missing": [grade.number for grade in book.grades if not grade.script],
        "set_aside": [each._asdict() for each in book.set_aside],
        "warnings": book.warnings,
    }


def _report(book: Gradebook) -> Iterator[Piece]:
    yield from (Paragraph(name(text), "warning") for text in book.warnings)
    head, *rows = ([name(str(cell)) for cell in row[:-2]] for row in grade_rows(book))
    yield Grid(head, rows)
    if book.set_aside:
        yield Title(say("homework.sheet.set_aside"))
    for source, reason in book.set_aside:
        yield Paragraph(say("homework.set_to", label=source, value=reason))
    waiting = [(grade, mark) for grade in book.grades for mark in grade.marks if book.is_open(mark)]
    if waiting:
        yield Title(say("homework.mark.open"))
    for grade, mark in waiting:
        question = mark.posed.question
        yield Paragraph(
            say(
                "homework.mark.doubt",
                place=f"{grade.number}:{mark.label}",
                answer="".join(filter(str.isprintable, to_plain(mark.answer))),
                right=question.form.show(question.answer),
            )
        )
    mistakes = [(each["number"], m) for each in summaries(book) for m in each["mistakes"]]
    if mistakes:
        yield Title(say("homework.sheet.mistakes"))
    for number, each in mistakes:
        facts = {"number": number, "count": each["count"]}
        yield Paragraph(
            say("homework.mark.mistake", **facts, kind=each["kind"], case=each["witness"])
        )

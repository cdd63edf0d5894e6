"""The files that a task's command writes. A file's name says its format."""

import os
import re
from argparse import ArgumentParser, Namespace
from typing import NamedTuple, cast

from reductlab.core.errors import InputError, check_choice
from reductlab.tables import Table, write_atomically
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.tables.options import Format
from reductlab.teaching.task import Outcome, Task, wording_key
from reductlab.terminal.output import check_outputs
from reductlab.terminal.status import busy_with, finish_with_status_line
from reductlab.wording import comma, plain

RESULT_FORMATS = {"csv": "csv", "xlsx": "xlsx", "latex": "tex"}
_HANDOUTS = {"steps-latex": "tex", "steps-markdown": "md"}
_PICTURES = {"svg": "svg", "tikz": "tex", "dot": "dot"}
_SPELLINGS = {"latex": "tex", "tikz": "tex", "gv": "dot", "markdown": "md", "ctx": "cxt"}
_NAMING_NO_FORMAT = re.compile(r"txt|out|tmp|\d*")


class OutputFile(NamedTuple):
    option: str
    path: str
    format: str


def add_export_options(parser: ArgumentParser, task: Task) -> None:
    wording = wording_key(parser.get_default("command"))
    shared = RESULT_FORMATS | _HANDOUTS if task.steps else RESULT_FORMATS
    helps = {name: f"cli.export.{name}" for name in shared}
    helps |= {name: f"{wording}.export.{name}" for name in task.exports}
    group = parser.add_argument_group(plain("cli.writing"))
    for name, key in helps.items():
        group.add_argument(f"--{name}", dest=f"export {name}", metavar="OUT", help=plain(key))
    group.add_argument(
        "--result", metavar="|".join(task.results) or "NAME", help=plain("cli.export.result")
    )


def wanted_files(arguments: Namespace, task: Task) -> list[OutputFile]:
    """Checked before the work starts, so that none is done in vain."""
    paths = {
        key.removeprefix("export "): path
        for key, path in vars(arguments).items()
        if key.startswith("export ") and path
    }
    check_outputs(paths.values(), arguments.file)
    if arguments.result and not paths.keys() & RESULT_FORMATS:
        raise InputError("cli.result_without_file")
    if arguments.result and task.results:
        check_choice("result", arguments.result, task.results)
    return [OutputFile(option, path, _format(option, path)) for option, path in paths.items()]


def _format(option: str, path: str) -> str:
    for kind in (RESULT_FORMATS, _HANDOUTS, _PICTURES):
        if option in kind:
            return named_format(option, path, [kind[option], *kind.values()])
    return named_format(option, path, ["csv", *MEDIA_TYPES])


def named_format(option: str, path: str, formats: list[str]) -> str:
    """The one of `formats` that the file's name asks for, or the first if it asks for none.

    >>> named_format("csv", "out.XLSX", ["csv", "xlsx"]), named_format("csv", "out", ["csv"])
    ('xlsx', 'csv')
    """
    suffix = os.path.splitext(path)[1][1:].lower()
    named = formats[0] if _NAMING_NO_FORMAT.fullmatch(suffix) else _SPELLINGS.get(suffix, suffix)
    if named not in formats:
        listed = comma().join(f".{each}" for each in dict.fromkeys(formats))
        raise InputError("cli.wrong_extension", option=option, path=path, extensions=listed)
    return named


def write_files(
    files: list[OutputFile], arguments: Namespace, table: Table, outcome: Outcome, depth: int | None
) -> None:
    """All are made first, so that a refusal leaves no file changed."""
    contents = [_content(file, arguments, table, outcome, depth) for file in files]
    for file, content in zip(files, contents, strict=True):
        write_atomically(file.path, content)


def _content(
    file: OutputFile, arguments: Namespace, table: Table, outcome: Outcome, depth: int | None
) -> bytes:
    from reductlab.teaching.handout_files import handout_file
    from reductlab.teaching.provenance import provenance
    from reductlab.teaching.result_files import results_file

    made_under = provenance(arguments.command, vars(arguments), outcome)
    if file.option in _HANDOUTS:
        return finish_with_status_line(handout_file(table, outcome, made_under, file.format, depth))
    if file.option in RESULT_FORMATS:
        search = results_file(outcome, made_under, cast(Format, file.format), arguments.result, {})
        return finish_with_status_line(search).data
    with busy_with("cli.status.writing", file.path):
        if file.option in _PICTURES:
            name = next(name for name, format in _PICTURES.items() if format == file.format)
            return outcome.export(name, {}).data
        return outcome.export(file.option, {"format": file.format}).data

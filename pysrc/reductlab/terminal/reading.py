"""The options that say how to read a table, for every command that takes one."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import cast

from reductlab.tables import ReadOptions, Table, parse_table
from reductlab.tables.options import CHOICES, COLUMN_LISTS, LISTS
from reductlab.tables.read import file_bytes
from reductlab.terminal.parser import as_flag
from reductlab.terminal.status import busy_with
from reductlab.wording import plain

_TEXTS = {
    "names": "COLUMN|none",
    "encoding": "NAME",
    "sheet": "SHEET",
    "delimiter": "CHARACTER",
    "header_row": "LINE",
}


def add_reading_options(parser: ArgumentParser, scaling: Sequence[str] = ("scale",)) -> None:
    """`scaling` leaves out those of `SCALING` that a command has no use for, or has itself."""
    parser.set_defaults(scaling=scaling)
    group = parser.add_argument_group(plain("cli.reading"))
    for name in LISTS:
        metavar = "COLUMNS" if name in COLUMN_LISTS else "TOKEN"
        group.add_argument(*_flags(name), action="append", metavar=metavar, help=_help(name))
    for name, metavar in _TEXTS.items():
        group.add_argument(*_flags(name), metavar=metavar, help=_help(name))
    for name, choices in CHOICES.items():
        group.add_argument(*_flags(name), choices=choices, help=_help(name))
    for name in scaling:
        group.add_argument(*_flags(name), action="append", metavar="TEXT", help=_help(name))
    for name, value in (("no_header", False), ("header", True)):
        flag, text = as_flag(name), _help(name)
        group.add_argument(flag, dest="header", action="store_const", const=value, help=text)


def read(path: str, arguments: Namespace, context: bool) -> Table:
    content = file_bytes(path)  # first, since someone may be typing it on the terminal
    with busy_with("cli.status.reading", path):
        return parse_table(content, path, **reading_options(arguments, context))


def reading_options(arguments: Namespace, context: bool = False) -> ReadOptions:
    names = (*LISTS, *_TEXTS, *CHOICES, *arguments.scaling, "header")
    given = {name: getattr(arguments, name) for name in names}
    return cast(ReadOptions, {**given, "context": context})


def _flags(name: str) -> list[str]:
    return ["-d"] * (name == "decision") + [as_flag(name)]


def _help(name: str) -> str:
    return plain(f"cli.option.{name}")

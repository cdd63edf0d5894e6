"""argparse, with usage errors reported like any other bad input."""

from argparse import ArgumentParser
from typing import Any, NoReturn

from reductlab.errors import InputError


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise InputError("cli.usage", problem=message)

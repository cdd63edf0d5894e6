"""argparse in the reader's language, with usage errors reported like any other bad input."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from reductlab.core.errors import InputError
from reductlab.wording import entry, language

# A word or a Chinese character, with the punctuation that must stay on its line.
_UNBREAKABLE = re.compile(r"[（“]*(?:[^\s\u3000-\uffef]+|\S)[，。；：、）”]*\s*")


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=_Formatter, **settings)

    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", file=file)  # argparse's own way hides a failure

    def error(self, message: str) -> NoReturn:
        raise InputError("cli.usage", problem=message)


class _Formatter(argparse.HelpFormatter):
    """Chinese has no spaces to break at, and each character fills two columns."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        from reductlab.teaching.text import text_width

        lines = [""]
        for piece in _UNBREAKABLE.findall(text):
            if lines[-1] and text_width(lines[-1] + piece.rstrip()) > width:
                lines.append("")
            lines[-1] += piece
        return [line.rstrip() for line in lines]

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in self._split_lines(text, width - len(indent)))


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse passes all its text through `_`, which is gettext. For a while it is our wording."""
    english, spoken = (entry("cli.argparse", code) for code in ("en", language.get()))
    translations = {text: spoken[key] for key, text in english.items()}
    module = vars(argparse)
    gettext, module["_"] = module["_"], lambda text: translations.get(text, text)
    try:
        yield
    finally:
        module["_"] = gettext

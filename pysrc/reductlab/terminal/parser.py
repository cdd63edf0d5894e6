"""argparse in the reader's language, with usage errors reported like any other bad input."""

import argparse
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from reductlab.core.errors import InputError, OptionValue
from reductlab.wording import entry, in_command, language

# A word or a Chinese character, with the punctuation that must stay on its line. It is slow to
# compile, and only --help needs it.
_UNBREAKABLE = r"[（“]*(?:[^\s\u3000-\uffef]+|\S)[，。；：、）”]*\s*"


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
        for piece in re.findall(_UNBREAKABLE, text):
            if lines[-1] and text_width(lines[-1] + piece.rstrip()) > width:
                lines.append("")
            lines[-1] += piece
        return [line.rstrip() for line in lines]

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in self._split_lines(text, width - len(indent)))


def as_flag(option: str, value: OptionValue | None = None) -> str:
    """An option as it is typed in a shell.

    >>> as_flag("header", False), as_flag("header_row", "2"), as_flag("missing", ["-"])
    ('--no-header', '--header-row 2', '--missing="-"')
    """
    flag = ("--no-" if value is False else "--") + option.replace("_", "-")
    if value is None or isinstance(value, bool):
        return flag
    texts = [value] if isinstance(value, str) else value
    return " ".join(flag + ("=" if text.startswith("-") else " ") + _quoted(text) for text in texts)


def _quoted(text: str) -> str:
    """Windows knows only double quotes, so single ones are for what a POSIX shell would expand."""
    if re.fullmatch(r"\w[\w.+-]*", text):
        return text
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'


@contextmanager
def command_wording() -> Iterator[None]:
    """Our wording may name flags, and argparse's `_`, which is gettext, gives our wording."""
    english, spoken = (entry("cli.argparse", code) for code in ("en", language.get()))
    translations = {text: spoken[key] for key, text in english.items()}
    module = vars(argparse)
    gettext, module["_"] = module["_"], lambda text: translations.get(text, text)
    token = in_command.set(True)
    try:
        yield
    finally:
        in_command.reset(token)
        module["_"] = gettext

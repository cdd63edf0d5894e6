"""The one error that bad input raises, and its kind that is a question."""

import re
from collections.abc import Collection, Mapping
from errno import errorcode
from typing import NamedTuple

from reductlab.wording import Value, comma, entry, language, plain
from reductlab.wording.rich import to_plain
from reductlab.wording.template import fill

_WORDED = (
    "EACCES",
    "EPERM",
    "EISDIR",
    "ENOTDIR",
    "ENOENT",
    "ENOSPC",
    "EROFS",
    "ENAMETOOLONG",
    "EBADF",
)


class InputError(ValueError):
    """Input that cannot be used, with a message that names the cause and the place.

    The details fill the message. Those called `object` and `column` also tell the workbench which
    cell to point at, and `option` names the option that would settle an ambiguity.
    """

    def __init__(self, key: str, /, **details: Value) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def __str__(self) -> str:
        return " ".join(plain(self.key, **self.details).splitlines())


class Answer(NamedTuple):
    """One way to settle an `Ambiguity`: a button's label, and the reading options that it gives."""

    label: str
    options: Mapping[str, str | bool | list[str]]


class Ambiguity(InputError):
    """A table that can be read in several ways, with an answer for each.

    >>> from reductlab import parse_table
    >>> try:
    ...     parse_table("size,d\\nBig,1\\nbig,0")
    ... except Ambiguity as question:
    ...     [answer.options for answer in question.answers]
    [{'case': 'fold'}, {'case': 'keep'}]
    """

    def __init__(self, key: str, /, *answers: Answer, **details: Value) -> None:
        super().__init__(key, **details)
        self.answers = answers
        if answers:
            self.details.setdefault("option", next(iter(answers[0].options)))

    @property
    def question(self) -> str:
        """The message without its sentences about the command's options, to go above buttons."""
        sentences = re.split(r"(?<=[.?] )|(?<=[。？])", entry(self.key, language.get()))
        template = "".join(sentence for sentence in sentences if "--" not in sentence)
        return to_plain(fill(template.strip(), self.details))


def reason(error: OSError) -> str:
    """Why a file could not be used. The system's own text is in English."""
    code = errorcode.get(error.errno or 0)
    return plain(f"common.system.{code if code in _WORDED else 'other'}", text=error.strerror or "")


def bad_choice(option: str, value: object, choices: Collection[str]) -> InputError:
    listed = comma().join(choices)
    return InputError("common.bad_choice", option=option, value=str(value), choices=listed)


def check_choice(option: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        raise bad_choice(option, value, choices)

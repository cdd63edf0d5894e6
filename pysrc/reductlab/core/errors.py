"""Bad input: its cause, and the remedies that each front end spells in its own way."""

from collections.abc import Callable, Collection
from errno import errorcode
from typing import TypeAlias

from reductlab.wording import Value, comma, entry, plain

OptionValue: TypeAlias = str | bool | list[str]
Spelling: TypeAlias = Callable[[str, OptionValue | None], str]
"""An option as its user types it: with a value or, for None, by its name alone."""


class Remedy:
    """A reading option that settles an `InputError`.

    Its wording has `advice`, a sentence in which `{setting}` is the option with its value and
    `{option}` its name, as the front end spells them. For the workbench it has a `button` if it
    answers an `Ambiguity`, and otherwise a `hint`.

    Args:
        wording: A table in `remedies.toml`, or the full key of a subject's own.
        subject: What the wording calls `{subject}`, if that is not the option's value.
        **options: The one option. Its value is None if only the user can know it.

    Examples:
        >>> gap = Remedy("missing", missing=["-"])
        >>> gap.options, gap.label
        ({'missing': ['-']}, '“-” is a missing value')
    """

    def __init__(self, wording: str, subject: str = "", /, **options: OptionValue | None) -> None:
        self.wording = wording if "." in wording else f"remedies.{wording}"
        ((self.option, self.value),) = options.items()
        self._subject = subject or str(self.value[0] if type(self.value) is list else self.value)

    @property
    def options(self) -> dict[str, OptionValue]:
        """The keyword arguments that apply it. There are none if the value is the user's."""
        return {} if self.value is None else {self.option: self.value}

    @property
    def label(self) -> str:
        """The words on its button."""
        return plain(f"{self.wording}.button", subject=self._subject)

    def advice(self, spell: Spelling) -> str:
        """The sentence that says when to use it.

        Examples:
            >>> Remedy("missing", missing=["-"]).advice(_as_keyword)
            "If it is a missing value, use missing=['-']."
        """
        option, setting = spell(self.option, None), spell(self.option, self.value)
        key = f"{self.wording}.advice"
        return plain(key, subject=self._subject, option=option, setting=setting)

    def __repr__(self) -> str:
        return f"<Remedy: {_as_keyword(self.option, self.value)}>"


class InputError(ValueError):
    """Input that cannot be used. Its message names the cause and the place, and then the remedies.

    Args:
        key: The wording of the cause, which names no flag, keyword or control.
        *remedies: The options that would settle it.
        **details: The values in the wording. `object` and `column` also tell the workbench which
            cell to point at, and `option` which control.

    Examples:
        >>> from reductlab import Context
        >>> rows = [["U", "size"], ["owl", "big"], ["wren", "small"]]
        >>> try:
        ...     Context(rows)
        ... except InputError as error:
        ...     error.cause[:35], error.remedies, error.answers
        ('“big” (object “owl”, column “size”)', (<Remedy: scale='nominal'>,), ())
        >>> Context(rows, scale="nominal").extent("size=big")
        ('owl',)
    """

    def __init__(self, key: str, /, *remedies: Remedy, **details: Value) -> None:
        super().__init__(key)
        self.key = key
        self.remedies = remedies
        self.details = details
        if remedies:
            details.setdefault("option", remedies[0].option)

    @property
    def cause(self) -> str:
        """What is wrong and where, without the remedies."""
        return _one_line(plain(self.key, **self.details))

    @property
    def answers(self) -> tuple[Remedy, ...]:
        """The remedies to choose from. Only an `Ambiguity` has any."""
        return ()

    def message(self, spell: Spelling | None) -> str:
        """The cause and the remedies, on one line.

        Args:
            spell: How options are typed. None is for the workbench, which has buttons for the
                answers and gets a hint for each other remedy.

        Examples:
            >>> error = InputError("tables.no_decision", Remedy("decision", decision=None))
            >>> error.message(lambda option, value: option.upper())
            'No column is marked as a decision. Name one or more with DECISION.'
        """
        if spell:
            sentences = [remedy.advice(spell) for remedy in self.remedies]
        else:
            sentences = [plain(f"{r.wording}.hint") for r in self.remedies if r not in self.answers]
        return _one_line(plain("common.gap").join([self.cause, *dict.fromkeys(sentences)]))

    def __str__(self) -> str:
        return self.message(_as_keyword)


class Ambiguity(InputError):
    """A table that can be read in several ways, with an answer for each.

    It takes the arguments of `InputError`.

    Examples:
        >>> from reductlab import parse_table
        >>> try:
        ...     parse_table("size,d\\nBig,1\\nbig,0")
        ... except Ambiguity as question:
        ...     print(question.cause, [answer.options for answer in question.answers])
        Column “size” has both “Big” and “big”. [{'case': 'fold'}, {'case': 'keep'}]
    """

    @property
    def answers(self) -> tuple[Remedy, ...]:
        """One for each reading. Its `options` choose that reading."""
        return tuple(remedy for remedy in self.remedies if remedy.options)


def _as_keyword(option: str, value: OptionValue | None) -> str:
    return f"{option}=" + ("…" if value is None else repr(value))


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def reason(error: OSError) -> str:
    """Why a file could not be used. The system's own text is in English."""
    code = errorcode.get(error.errno or 0)
    code = code if code in entry("common.system", "en") else "other"
    return plain(f"common.system.{code}", text=error.strerror or "")


def bad_choice(option: str, value: object, choices: Collection[str]) -> InputError:
    listed = comma().join(choices)
    return InputError("common.bad_choice", option=option, value=str(value), choices=listed)


def check_choice(option: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise bad_choice(option, value, choices)

"""Finding a table's names in what a learner has typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias
from unicodedata import normalize

from reductlab.errors import InputError
from reductlab.names import Names
from reductlab.present.notation import attribute_set, name_list, object_set
from reductlab.tables.cells import brief
from reductlab.wording import plain
from reductlab.wording.rich import Rich

Sign: TypeAlias = Literal["{", "}", ",", ";", "∧", "∨", "∅", "all"]
Token: TypeAlias = Sign | Names
"""A word is the names in it: one, or several that were run together."""

_SPELLINGS: dict[Sign, str] = {
    "{": "{([【〔｛（［",
    "}": "})]】〕｝）］",
    ",": ",、，",
    ";": ";；",
    "∧": "∧⋀^&·",
    "∨": "∨⋁+|",
    "∅": "∅⌀",
}
_SIGNS = {character: sign for sign, characters in _SPELLINGS.items() for character in characters}
_EMPTY_WORDS = {"ø", "φ", "-", "–", "—", "——"}
_WORD = re.compile(rf"[^\s{re.escape(''.join(_SIGNS))}]+")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"|“([^”]*)”|「([^」]*)」|\'([^\']*)\'')


def _tidy(text: str) -> str:
    return re.sub(r" ?, ?", ",", " ".join(normalize("NFKC", text).split()))


@dataclass(frozen=True)
class Vocabulary:
    """The names that an answer may use. `whole` is the letter for the set of them all."""

    names: Sequence[str]
    whole: Literal["U", "A", "C"]

    def ordered(self, names: Iterable[str]) -> Names:
        chosen = set(names)
        return tuple(name for name in self.names if name in chosen)

    def show(self, names: Names) -> Rich:
        return object_set(names, len(self.names)) if self.whole == "U" else attribute_set(names)

    def spell(self, name: str) -> str:
        """The name as a tap writes it: in quotes, if some name could be taken for notation."""
        return name if self._is_plain else '"' + name.replace('"', '""') + '"'

    def tokens(self, typed: str) -> Iterator[Token]:
        text, position = self._fold(typed), 0
        if not any("=" in name for name in self._known):
            text = text.rpartition("=")[2]
        if not any(name.endswith((".", "。")) for name in self._known):
            text = text.rstrip(".。")
        while position < len(text):
            if text[position].isspace():
                position += 1
            else:
                token, position = self._token(text, position)
                yield token

    @cached_property
    def _is_plain(self) -> bool:
        return all(re.fullmatch(r"\w[\w .-]*", name) for name in self._known)

    @cached_property
    def _can_tidy(self) -> bool:
        return len(set(map(_tidy, self.names))) == len(self.names)

    def _fold(self, text: str) -> str:
        return _tidy(text) if self._can_tidy else text

    @cached_property
    def _known(self) -> dict[str, str]:
        """Each name by its tidied spelling, the longest first."""
        return {self._fold(name): name for name in sorted(self.names, key=len, reverse=True)}

    def _lookup(self, text: str) -> str | None:
        """Letter case is forgiven, except in a single letter: A is not a."""
        if text in self._known or len(text) == 1:
            return self._known.get(text)
        alike = [name for key, name in self._known.items() if key.lower() == text.lower()]
        return alike[0] if len(alike) == 1 else None

    def _token(self, text: str, start: int) -> tuple[Token, int]:
        if quoted := _QUOTED.match(text, start):
            inside = quoted[1].replace('""', '"') if quoted[1] else quoted[0][1:-1]
            if name := self._lookup(inside):
                return (name,), quoted.end()
        for length in dict.fromkeys(map(len, self._known)):
            piece, end = text[start : start + length], start + length
            if piece[0] in _SIGNS and '"' in piece:
                continue  # this opens a quoted name
            words = _WORD.findall(piece)
            if words and not _WORD.match(text, end) and (name := self._lookup(piece)):
                if " ".join(words) != piece and all(map(self._lookup, words)):
                    raise InputError("practice.unreadable.quotes", name=name)
                return (name,), end
        if word := _WORD.match(text, start):
            return self._word(word[0]), word.end()
        return _SIGNS[text[start]], start + 1

    def _word(self, word: str) -> Token:
        if word == self.whole:
            return "all"
        if word.lower() in _EMPTY_WORDS | set(plain("practice.empty_words").split()):
            return "∅"
        # Two readings of each start of the word are enough to know that it is ambiguous.
        readings: list[list[Names]] = [[()]]
        for end in range(1, len(word) + 1):
            ways = [
                (*before, name)
                for key, name in self._known.items()
                if word.endswith(key, 0, end)
                for before in readings[end - len(key)]
            ]
            readings.append(ways[:2])
        if not readings[-1]:
            names = name_list(self.names)
            raise InputError("practice.unreadable.unknown", word=brief(word), names=names)
        if len(readings[-1]) > 1:
            one, other = map(name_list, readings[-1])
            raise InputError("practice.unreadable.run", word=brief(word), one=one, other=other)
        return readings[-1][0]

"""Questions, hints and witnesses are statements: a wording key, and the facts that fill it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from reductlab.teaching.notation import attribute, attribute_set, focus, object_set, one_object
from reductlab.wording import say
from reductlab.wording.rich import Focus, Rich

_NOTATION: dict[str, Any] = {
    **dict.fromkeys("gh", one_object),
    **dict.fromkeys("ab", attribute),
    **dict.fromkeys("XYZ", object_set),
    **dict.fromkeys("BCPQ", attribute_set),
}


@dataclass(frozen=True)
class Statement:
    """Facts are named as in the papers: g and h are objects, a and b attributes, X, Y and Z sets
    of objects, and B, C, P and Q sets of attributes. Any other is passed to the wording as it is.
    """

    key: str
    facts: Mapping[str, Any]

    @property
    def text(self) -> Rich:
        shown = {k: _NOTATION[k](v) if k in _NOTATION else v for k, v in self.facts.items()}
        return say(self.key, **shown)

    @property
    def focus(self) -> Focus:
        """The single objects and attributes that it names, or else its sets X and B."""
        facts = self.facts
        objects = [facts[letter] for letter in "gh" if letter in facts]
        attributes = [facts[letter] for letter in "ab" if letter in facts]
        return focus(objects or facts.get("X", ()), attributes or facts.get("B", ()))


class Topic:
    """A table of the wording, and the facts that all its statements share."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        self._key = key
        self._facts = facts

    def __call__(self, name: str, /, **facts: Any) -> Statement:
        return Statement(f"{self._key}.{name}", {**self._facts, **facts})

"""Python's annotations as the TypeScript types of their JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from reductlab.teaching.pieces import Piece

_PLAIN = {
    str: "string",
    bytes: "string",  # in base64
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
    Piece: "Piece",
}
# Browsers have types of these names.
_RENAMED = {"Document": "TableDocument", "File": "SentFile", "Node": "RichNode"}


class Declarations:
    """Spells types, and collects a declaration for each class that they name."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._classes: dict[str, type] = {}

    def spell(self, hint: Any) -> str:
        """The type of the JSON that `reductlab.bridge` makes of such a value.

        >>> Declarations().spell(list[tuple[str, int | None]])
        '([string, number | null])[]'
        """
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, parts)))
        if origin in (list, Sequence) or ... in parts:
            return f"({self.spell(parts[0])})[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<{self.spell(parts[0])}, {self.spell(parts[1])}>"
        return _PLAIN.get(hint) or self._name(hint)

    def _name(self, kind: type) -> str:
        name = _RENAMED.get(kind.__name__, kind.__name__)
        if name not in self._classes:
            self._classes[name] = kind
            self.lines.append(f"/** {kind.__module__} */\nexport type {name} = {self._body(kind)};")
        elif (other := self._classes[name]) is not kind:
            raise TypeError(f"Rename {name} in {kind.__module__} or in {other.__module__}.")
        return name

    def _body(self, kind: Any) -> str:
        hints = get_type_hints(kind)
        if is_typeddict(kind):
            marks = dict.fromkeys(kind.__optional_keys__, "?")
            members = [f"{key}{marks.get(key, '')}: {self.spell(hints[key])}" for key in hints]
        elif is_dataclass(kind):
            members = [f"{each.name}: {self.spell(hints[each.name])}" for each in fields(kind)]
        elif hasattr(kind, "_fields"):
            return f"[{', '.join(f'{key}: {self.spell(hints[key])}' for key in hints)}]"
        else:
            raise TypeError(f"{kind} cannot be sent to the page.")
        if issubclass(kind, Piece):
            # The fields become a component's props, and Preact keeps `key` and `ref` for itself.
            if taken := hints.keys() & {"kind", "key", "ref"}:
                raise TypeError(f"A piece's field cannot be called {taken.pop()}: see {kind}.")
            members.insert(0, f'kind: "{kind.__name__}"')
        return "{\n" + "".join(f"  {member};\n" for member in members) + "}"

"""Rich text: sentences and formulas as a tree in which users' names stay plain text."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Tone: TypeAlias = Literal["good", "bad", "current", "muted", "struck"]


class Focus(TypedDict):
    """The objects and attributes that light up in every view, by name."""

    objects: list[str]
    attributes: list[str]


class Node(TypedDict):
    tag: Literal["math", "var", "sub", "sup", "name", "span"]
    parts: "Rich"
    focus: NotRequired[Focus]
    tone: NotRequired[Tone]
    view: NotRequired[Mapping[str, Any]]
    """Pressing the node merges these settings into the view."""


Rich: TypeAlias = list[str | Node]


def name(text: str) -> Rich:
    """A user's name or value. No renderer looks for markup in it."""
    return [Node(tag="name", parts=[text])]


def math(*pieces: Rich | str) -> Rich:
    return [Node(tag="math", parts=joined("", pieces))]


def span(
    parts: Rich,
    *,
    focus: Focus | None = None,
    tone: Tone | None = None,
    view: Mapping[str, Any] | None = None,
) -> Rich:
    node = Node(tag="span", parts=parts)
    if focus is not None:
        node["focus"] = focus
    if tone is not None:
        node["tone"] = tone
    if view is not None:
        node["view"] = view
    return [node]


def joined(separator: str, pieces: Iterable[Rich | str]) -> Rich:
    parts: Rich = []
    for index, piece in enumerate(pieces):
        if index and separator:
            parts.append(separator)
        parts.extend([piece] if isinstance(piece, str) else piece)
    return parts


def to_plain(parts: Rich) -> str:
    return "".join([part if isinstance(part, str) else _node_to_plain(part) for part in parts])


def _node_to_plain(node: Node) -> str:
    text = to_plain(node["parts"])
    if node["tag"] == "sup" and set(text) <= set("*′"):
        return text
    if node["tag"] in ("sub", "sup"):
        grouped = text if len(text) == 1 or text.isalnum() or text[:1] == "{" else f"({text})"
        return ("_" if node["tag"] == "sub" else "^") + grouped
    return f"[{text}]" if node.get("tone") == "struck" else text

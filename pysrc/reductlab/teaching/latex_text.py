"""Rich text as LaTeX. Users' names are always set as text, never read as mathematics."""

import re
from functools import lru_cache
from itertools import pairwise

from reductlab.tables.typesetting import MATH_SIGNS, latex_words
from reductlab.wording.rich import Node, Rich

_PRIME = r"{}^{\prime}"
_IN_MATH = {
    **MATH_SIGNS,
    **{sign: sign for sign in "0123456789 +-=<>()[]|/*.:;!?"},
    "{": r"\{",
    "}": r"\}",
    "′": _PRIME,
    ",": "{,}",
    ", ": r",\allowbreak ",
}
_MATH_TOKENS = re.compile(r" *[A-Za-z]+ *|, |.", re.DOTALL)


def text(parts: Rich) -> str:
    return "".join(
        latex_words(part) if isinstance(part, str) else _text_node(part) for part in parts
    )


def _text_node(node: Node) -> str:
    if node["tag"] not in ("name", "span"):
        return rf"\({_math([node])}\)"
    inner = text(node["parts"])
    return rf"\(\cancel{{\text{{{inner}}}}}\)" if node.get("tone") == "struck" else inner


def _math(parts: Rich) -> str:
    pieces: list[str] = []
    for before, part in pairwise(["", *parts]):
        if isinstance(part, str):
            pieces.append(_signs(part))
        else:
            # TeX refuses a script on something that already ends in one of the same kind.
            stacked = part["tag"] in ("sub", "sup") and part["tag"] in _last_scripts([before])
            pieces.append("{}" * stacked + _math_node(part))
    return "".join(pieces)


@lru_cache(maxsize=4096)
def _signs(part: str) -> str:
    return "".join(_IN_MATH.get(token) or _as_text(token) for token in _MATH_TOKENS.findall(part))


def _last_scripts(parts: Rich) -> set[str]:
    tags: set[str] = set()
    for part in reversed(parts):
        if isinstance(part, str):
            return tags | {"sup"} if part.endswith("′") else tags
        if part["tag"] not in ("sub", "sup"):
            return tags | _last_scripts(part["parts"])
        tags.add(part["tag"])
    return tags


def _as_text(words: str) -> str:
    return rf"\text{{{latex_words(words)}}}"


def _math_node(node: Node) -> str:
    if node["tag"] == "name":
        return rf"\text{{{text(node['parts'])}}}"
    if node["tag"] == "var":
        return text(node["parts"])
    inner = _math(node["parts"])
    if node["tag"] == "sub":
        return "_{" + inner + "}"
    if node["tag"] == "sup":
        return "^{" + inner.replace(_PRIME, MATH_SIGNS["′"]) + "}"
    return rf"\cancel{{{inner}}}" if node.get("tone") == "struck" else inner

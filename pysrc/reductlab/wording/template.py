"""Fills a wording template.

`{x}` is a value, `{{` a brace, and `{n:row|rows}` a count with its noun. Between dollar signs is
mathematics, typed in Unicode: a single letter is a variable, and `_` and `^` take one character,
one value or a `[group]`, as in `$POS_[C∖{a}](D) ⊆ X^*$`.
"""

import re
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from reductlab.wording.rich import Node, Rich, name

Value: TypeAlias = Rich | str | int | float

_VALUE = r"\{\{|\}\}|\{\w+(?::[^{}]*)?\}"
_TEXT_TOKENS = re.compile(rf"{_VALUE}|\$[^$]+\$|[^{{}}$]+")
_VARIABLE = re.compile("[A-Za-zα-ω]")
_MATH_TOKENS = re.compile(
    rf"[_^](?:\[[^]]*\]|\{{\w+\}}|.)|{_VALUE}|[A-Za-z]+|[α-ω]|[^_^{{}}A-Za-zα-ω]+"
)


def fill(template: str, values: Mapping[str, Value]) -> Rich:
    parts: Rich = []
    for token in _TEXT_TOKENS.findall(template):
        if token[0] == "$":
            parts.append(Node(tag="math", parts=list(_math(token[1:-1], values))))
        else:
            parts.extend(_literal_or_value(token, values))
    return parts


def _math(source: str, values: Mapping[str, Value]) -> Iterator[str | Node]:
    for token in _MATH_TOKENS.findall(source):
        if token[0] in "_^":
            script = list(_math(token[2:-1] if token[1] == "[" else token[1:], values))
            yield Node(tag="sub" if token[0] == "_" else "sup", parts=script)
        elif _VARIABLE.fullmatch(token):
            yield Node(tag="var", parts=[token])
        else:
            yield from _literal_or_value(token, values)


def _literal_or_value(token: str, values: Mapping[str, Value]) -> Rich:
    if token in ("{{", "}}"):
        return [token[0]]
    if token[0] != "{":
        return [token]
    key, _, style = token[1:-1].partition(":")
    value = values[key]
    if isinstance(value, list):
        return value
    if isinstance(value, str):
        return name(value)
    if "|" in style:
        return [f"{value:,} {style.split('|')[value != 1]}"]
    return [format(value, style or ("," if isinstance(value, int) else ".4g"))]

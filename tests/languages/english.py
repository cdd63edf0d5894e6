"""Finds English in what a Chinese reader is shown."""

import re
from pathlib import Path

_ALLOWED = set(re.sub("#.*", "", Path(__file__).with_name("latin.txt").read_text("utf-8")).split())
_CODE = re.compile(r"--[a-z-]+|[\w-]*\.[a-z]+\b|[@\\][a-z]+", re.ASCII)
# The paper's sets of attributes, such as acd, are letters in alphabetical order.
_LETTERS = re.compile("a?b?c?d?e?f?g?h?")
_FOR_MACHINES = frozenset(
    ["kind", "tag", "tone", "key", "op", "view", "options", "task", "role", "type", "verdict"]
)


def english_in(text):
    words = re.findall(r"[A-Za-zÀ-ÖØ-öø-ž]{2,}", _CODE.sub(" ", text))
    return {word for word in words if word not in _ALLOWED and not _LETTERS.fullmatch(word)}


def english_in_reply(reply):
    """In every string of a JSON reply that the page may show."""
    if isinstance(reply, str):
        return english_in(reply)
    if isinstance(reply, dict):
        reply = [value for key, value in reply.items() if key not in _FOR_MACHINES]
    return set().union(*map(english_in_reply, reply)) if isinstance(reply, list) else set()

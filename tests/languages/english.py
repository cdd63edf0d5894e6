"""Finds English in what a Chinese reader is shown."""

import re
from pathlib import Path

_ALLOWED = set(re.sub("#.*", "", Path(__file__).with_name("latin.txt").read_text("utf-8")).split())
_CODE = re.compile(r"--[a-z-]+|[\w-]*\.[a-z]+\b|[@\\][a-z]+", re.ASCII)
# The paper's sets of attributes, such as acd, are letters in alphabetical order.
_LETTERS = re.compile("a?b?c?d?e?f?g?h?")
_PLAIN_TEXT = ("title", "summary", "label", "help", "caption", "legend", "name", "text")
_FOR_MACHINES = ("view", "options", "exports", "labellings", "regions")


def english_in(text):
    words = re.findall(r"[A-Za-zÀ-ÖØ-öø-ž]{2,}", _CODE.sub(" ", text))
    return {word for word in words if word not in _ALLOWED and not _LETTERS.fullmatch(word)}


def english_in_reply(reply):
    """In all that a page may show of a JSON reply: rich text, which is lists, and plain labels."""
    if isinstance(reply, str):
        return english_in(reply)
    if isinstance(reply, dict) and reply.get("kind") == "ResultDownloads":
        reply = [title for _name, title in reply["tables"]]
    if isinstance(reply, dict):
        # A key to tap shows its label, and types its text.
        reply = (
            [reply["label"]]
            if {"label", "text"} <= reply.keys()
            else [
                value
                for key, value in reply.items()
                if key not in _FOR_MACHINES and (key in _PLAIN_TEXT or not isinstance(value, str))
            ]
        )
    return set().union(*map(english_in_reply, reply)) if isinstance(reply, list) else set()

"""A fence's settings, checked, and the widget that is built from them."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from reductlab.tables import Table, parse_table
from reductlab.teaching.examples import example

TABLE_KEYS = ("example", "table", "decision", "ignore", "nominal")


class BadFence(Exception):
    """Its message is for the lesson's author."""


class Widget(NamedTuple):
    name: str
    """web/<name>/mount.tsx draws it."""
    data: Mapping[str, object]
    """JSON that stands in the page."""
    scripts: dict[str, str]
    """Files for the site's assets folder, by name."""


@dataclass
class Fence:
    source: str
    language: str
    settings: dict[str, Any]

    @staticmethod
    def parse(source: str, language: str) -> "Fence":
        try:
            settings = yaml.safe_load(source)
        except yaml.YAMLError as error:
            raise BadFence(f"it is not YAML: {error}") from None
        if not isinstance(settings, dict):
            raise BadFence("it must consist of lines such as “task: fca-reducts”")
        return Fence(source, language, settings)

    def allow_only(self, keys: Collection[str]) -> None:
        refuse_unknown("setting", self.settings, keys)

    def as_typed(self, key: str) -> Any:
        """A setting with every value as text: YAML would read 2.10 as 2.1, and `no` as false."""
        return yaml.load(self.source, yaml.BaseLoader).get(key)

    def text(self, key: str) -> str | None:
        value = self.as_typed(key)
        if not isinstance(value, str | None):
            raise BadFence(f"“{key}” must be text")
        return value

    def names(self, key: str) -> list[str]:
        """A list, or text that is left for `Table.resolve` to split."""
        value = self.as_typed(key) or []
        names = [value] if isinstance(value, str) else value
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise BadFence(f"“{key}” must be a list of names")
        return names

    def mapping(self, key: str) -> dict[str, Any]:
        value = self.settings.get(key) or {}
        if not isinstance(value, dict):
            raise BadFence(f"“{key}” must be written as {{name: value}}")
        return value

    def table(self, context: bool) -> Table:
        name, csv = self.text("example"), self.text("table")
        if name and not csv:
            table = example(name).table
        elif csv and not name:
            table = parse_table(csv, "table.csv", context=context, nominal=self.names("nominal"))
        else:
            raise BadFence("it needs either “example” or “table”")
        if "decision" in self.settings:
            table = table.with_decision(self.names("decision"))
        return table.without(self.names("ignore"))


def sources(markdown: str) -> list[str]:
    """The text of each ```reductlab fence in a page."""
    return re.findall(r"^```reductlab\n(.*?)^```", markdown, re.MULTILINE | re.DOTALL)


def mount(name: str, data: Mapping[str, object]) -> str:
    """The element in which web/<name>/mount.tsx finds its data."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<div data-widget="{name}"><script type="application/json">{text}</script></div>'


def refuse_unknown(what: str, given: Collection[Any], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise BadFence(f"there is no {what} “{name}”; choose from: {', '.join(known)}")

"""Operations on the gallery."""

from typing import Any

from reductlab.bridge import Request
from reductlab.teaching.examples import Example, example, gallery


def _summary(entry: Example) -> dict[str, Any]:
    return {key: getattr(entry, key) for key in ("name", "title", "story", "task", "options")}


def _list(request: Request) -> list[dict[str, Any]]:
    return [_summary(entry) for entry in gallery()]


def _open(request: Request) -> dict[str, Any]:
    entry = example(request["name"])
    return {**_summary(entry), "table": entry.table.to_document()}


OPERATIONS = {"list": _list, "open": _open}

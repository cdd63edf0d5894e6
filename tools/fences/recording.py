"""Python's responses, computed ahead so that a lesson need not wait for Python or have it."""

import gzip
import json
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from reductlab.bridge import call
from reductlab.core.errors import InputError
from tools.fences.cache import digest

Json: TypeAlias = dict[str, Any]
Exchange: TypeAlias = tuple[Json, Json]
"""The part of a request that varies, and the response."""

# For each crawl. The bytes are those of the JSON before it is compressed.
_MOST_BYTES = 1_500_000
MOST_VIEWS = 150
_MOST_STEPS = 600


def steps(question: Json, start: list[int]) -> list[Exchange]:
    """The frames, upper levels first."""

    def onward(path: list[int], exchanges: list[Exchange]) -> Iterator[list[int]]:
        frame = exchanges[0][1]
        yield from (path[:depth] for depth in range(len(path)))
        yield from ([*path, index] for index in range(min(frame["parts"], _MOST_STEPS)))

    def requests(path: list[int]) -> list[Json]:
        return [{"op": "tasks.frame", "path": path}]

    return _crawl(question, start, requests, onward, _MOST_STEPS)


def views(
    question: Json, operations: Iterable[str], start: Json, most: int = MOST_VIEWS
) -> list[Exchange]:
    """The views that the controls lead to, those that take the fewest presses first."""

    def onward(view: Json, exchanges: list[Exchange]) -> Iterator[Json]:
        for patch in patches([response["pieces"] for _, response in exchanges]):
            yield {key: value for key, value in {**view, **patch}.items() if value is not None}

    def requests(view: Json) -> list[Json]:
        return [{"op": operation, "view": view} for operation in operations]

    return _crawl(question, start, requests, onward, most)


def _crawl(
    question: Json,
    start: Any,
    requests: Callable[[Any], list[Json]],
    onward: Callable[[Any, list[Exchange]], Iterable[Any]],
    most: int,
) -> list[Exchange]:
    recorded: list[Exchange] = []
    queue, seen, size = deque([start]), {_key(start)}, 0
    while queue and size < _MOST_BYTES:
        state = queue.popleft()
        try:
            exchanges = [(each, call({**question, **each})) for each in requests(state)]
        except InputError:
            if state is start:
                raise
            continue  # the page asks Python, and shows its message
        recorded += exchanges
        size += len(json.dumps(exchanges))
        for following in onward(state, exchanges):
            if len(seen) == most:
                break
            if (key := _key(following)) not in seen:
                seen.add(key)
                queue.append(following)
    return recorded


def _key(value: Any) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def patches(response: Any) -> Iterator[Mapping[str, Any]]:
    """What each control in a response would merge into the view."""
    pending = deque([response])
    while pending:
        item = pending.popleft()
        if isinstance(item, dict):
            if isinstance(item.get("view"), dict):
                yield item["view"]
            if {"setting", "values"} <= item.keys():  # a slider of any kind
                yield from ({item["setting"]: value} for value in item["values"])
            if item.get("kind") == "Pager":
                near = range(max(item["page"] - 1, 0), min(item["page"] + 2, item["pages"]))
                yield from ({item["setting"]: page} for page in near)
            item = list(item.values())
        pending.extend(each for each in item if isinstance(each, dict | list))


def script(exchanges: Iterable[Exchange]) -> tuple[str, str]:
    """The name and the text of a classic script, which loads from file:// too."""
    responses: dict[str, int] = {}
    requests = [
        (request, responses.setdefault(json.dumps(response, separators=(",", ":")), len(responses)))
        for request, response in exchanges
    ]
    data = f'{{"requests":{json.dumps(requests)},"responses":[{",".join(responses)}]}}'
    packed = b64encode(gzip.compress(data.encode(), 6, mtime=0))
    return f"figure.{digest(packed)}.js", f'document.currentScript.payload="{packed.decode()}"'

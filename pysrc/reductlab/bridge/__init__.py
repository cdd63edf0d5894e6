"""The JSON entry for the browser's worker and for the site's build.

A request is {"op": "tasks.report", "lang": "en", …}. Its operation is `OPERATIONS["report"]` in
`bridge/tasks.py`, or in a subject's `operations.py`: a function of the request that returns the
result, or a `Search` for it. The page's types are made from its annotations.
"""

import json
from base64 import b64encode
from collections.abc import Mapping
from time import perf_counter
from types import GeneratorType
from typing import Any, NotRequired, TypedDict

from reductlab.core.errors import InputError
from reductlab.core.names import Names
from reductlab.core.search import Search, SoFar, finish
from reductlab.subjects import module_in, subject_names
from reductlab.teaching.notation import progress_texts, so_far_text
from reductlab.teaching.pieces import Piece
from reductlab.teaching.shortening import unfolded
from reductlab.wording import speaking
from reductlab.wording.rich import to_plain

_SHOWN_MEANWHILE = 100


class SentProgress(TypedDict):
    text: str
    done: int
    total: int | None
    part: NotRequired[str]
    """How far the work inside this stage has got."""
    found: NotRequired[str | None]
    """What a search has so far, if it can be stopped with that."""
    others: NotRequired[list[Names]]
    """The first reducts after the one that `found` names."""


class SentAnswer(TypedDict):
    """One way to settle a question about a table: a button's label, and its reading options."""

    label: str
    options: Mapping[str, str | bool | list[str]]


class SentError(TypedDict):
    key: str
    message: str
    details: dict[str, object]
    answers: list[SentAnswer]


class Reply(TypedDict, total=False):
    """It has exactly one of these keys."""

    progress: SentProgress
    result: object
    error: SentError
    needs: str
    """A package that the browser does not have."""


class Job:
    """One request, run in slices so that the worker can report progress and be cancelled."""

    def __init__(self, request_json: str, data: bytes | None = None) -> None:
        request = json.loads(request_json)
        if data is not None:
            request["text"] = bytes(data)
        self._language = request.get("lang", "en")
        self._view = request.get("view")
        self._search = _perform(request)
        self._so_far: SoFar | None = None

    def stop(self) -> None:
        """Answer with what has been found."""
        if self._so_far:
            self._so_far.stopped = True

    def advance(self, milliseconds: float) -> str:
        """A `Reply`, as JSON."""
        with speaking(self._language), unfolded(self._view):
            try:
                return _encode(self._slice(perf_counter() + milliseconds / 1000))
            except InputError as error:
                return _encode({"error": _describe(error)})
            except MemoryError:
                return _encode({"error": _describe(InputError("common.out_of_memory"))})
            except ModuleNotFoundError as missing:
                package = (missing.name or "reductlab").partition(".")[0]
                if package == "reductlab":
                    raise
                return _encode({"needs": package})

    def _slice(self, deadline: float) -> Reply:
        try:
            progress = next(self._search)
            while perf_counter() < deadline:
                progress = next(self._search)
        except StopIteration as end:
            return {"result": end.value}
        _, done, total, self._so_far, part = progress
        text, *parts = progress_texts(progress)
        sent = SentProgress(text=text, done=done, total=total, found=None)
        if self._so_far:
            sent["found"] = so_far_text(self._so_far)
            sent["others"] = self._so_far.reducts[1:_SHOWN_MEANWHILE]
        return {"progress": {**sent, "part": " · ".join(parts)} if part else sent}


def call(request: Mapping[str, Any]) -> Any:
    """The result that the page would get for a request. Errors are raised."""
    with speaking(request.get("lang", "en")), unfolded(request.get("view")):
        return json.loads(_encode({"result": finish(_perform(request))}))["result"]


def _perform(request: Mapping[str, Any]) -> Search[Any]:
    area, _, name = request["op"].partition(".")
    home = module_in(area, "operations") if area in subject_names() else module_in("bridge", area)
    result = home.OPERATIONS[name](request)
    return (yield from result) if isinstance(result, GeneratorType) else result


def _describe(error: InputError) -> SentError:
    details: dict[str, object] = {
        name: to_plain(value) if isinstance(value, list) else value
        for name, value in error.details.items()
    }
    answers = [SentAnswer(label=each.label, options=each.options) for each in error.answers]
    return SentError(key=error.key, message=error.message(None), details=details, answers=answers)


def _encode(reply: Reply) -> str:
    return json.dumps(reply, ensure_ascii=False, separators=(",", ":"), default=_to_json)


def _to_json(value: object) -> object:
    if isinstance(value, Piece):
        shown = value.on_screen()
        return {"kind": type(value).__name__, **vars(value)} if shown is value else shown
    return b64encode(value).decode() if isinstance(value, bytes) else vars(value)

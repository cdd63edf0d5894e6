"""Operations on a whole derivation: a task's request, and optionally a "depth"."""

from typing import Any

from reductlab.api import Request
from reductlab.api.tasks import derivation_of
from reductlab.present.handout import Section, handout
from reductlab.present.latex import to_latex
from reductlab.present.markdown import to_markdown
from reductlab.search import Search
from reductlab.tables import Table
from reductlab.tasks import File

_FORMATS = {
    "latex": ("tex", "application/x-tex", to_latex),
    "markdown": ("md", "text/markdown", to_markdown),
}


def _handout(request: Request) -> Search[list[Section]]:
    root = yield from derivation_of(request)
    return (yield from handout(Table.from_document(request["table"]), root, request.get("depth")))


def _sections(request: Request) -> Search[list[dict[str, Any]]]:
    return [section._asdict() for section in (yield from _handout(request))]


def _export(request: Request) -> Search[dict[str, Any]]:
    suffix, media_type, write = _FORMATS[request["format"]]
    source = write((yield from _handout(request)))
    return File(f"{request['task']}.{suffix}", media_type, source.encode())._asdict()


OPERATIONS = {"sections": _sections, "export": _export}

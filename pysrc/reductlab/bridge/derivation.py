"""Operations on a whole derivation: a task's request, and optionally a "depth"."""

from typing import Any

from reductlab.bridge import Request
from reductlab.bridge.tasks import outcome_of
from reductlab.core.search import Search
from reductlab.tables import Table
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.tables.options import Format
from reductlab.teaching.handout_files import handout_file, handout_of
from reductlab.teaching.provenance import Provenance, provenance
from reductlab.teaching.task import File, Outcome

_FORMATS: dict[str, Format] = {"latex": "tex", "markdown": "md"}


def _subject(request: Request) -> Search[tuple[Table, Outcome, Provenance]]:
    outcome = yield from outcome_of(request)
    made_under = provenance(request["task"], request.get("options") or {}, outcome)
    return Table.from_document(request["table"]), outcome, made_under


def _sections(request: Request) -> Search[list[dict[str, Any]]]:
    subject = yield from _subject(request)
    sections = yield from handout_of(*subject, request.get("depth"))
    return [section._asdict() for section in sections]


def _export(request: Request) -> Search[dict[str, Any]]:
    subject, format = (yield from _subject(request)), _FORMATS[request["format"]]
    data = yield from handout_file(*subject, format, request.get("depth"))
    return File(f"{request['task']}.{format}", MEDIA_TYPES[format], data)._asdict()


OPERATIONS = {"sections": _sections, "export": _export}

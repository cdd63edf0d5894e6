"""Operations on a whole derivation."""

from typing import Literal

from reductlab.core.search import Search
from reductlab.tables import Table
from reductlab.tables.formats import MEDIA_TYPES
from reductlab.tables.options import Format
from reductlab.teaching.handout import Section
from reductlab.teaching.handout_files import handout_file, handout_of
from reductlab.teaching.provenance import Provenance, provenance
from reductlab.teaching.requests import TaskRequest, outcome_of, table_of
from reductlab.teaching.task import File, Outcome

_FORMATS: dict[str, Format] = {"latex": "tex", "markdown": "md"}


class DerivationRequest(TaskRequest, total=False):
    depth: int | None


class DerivationExportRequest(DerivationRequest):
    format: Literal["latex", "markdown"]


def _subject(request: TaskRequest) -> Search[tuple[Table, Outcome, Provenance]]:
    outcome = yield from outcome_of(request)
    made_under = provenance(request["task"], request.get("options") or {}, outcome)
    return (yield from table_of(request)), outcome, made_under


def _sections(request: DerivationRequest) -> Search[list[Section]]:
    subject = yield from _subject(request)
    return (yield from handout_of(*subject, request.get("depth")))


def _export(request: DerivationExportRequest) -> Search[File]:
    subject, format = (yield from _subject(request)), _FORMATS[request["format"]]
    data = yield from handout_file(*subject, format, request.get("depth"))
    return File(f"{request['task']}.{format}", MEDIA_TYPES[format], data)


OPERATIONS = {"sections": _sections, "export": _export}

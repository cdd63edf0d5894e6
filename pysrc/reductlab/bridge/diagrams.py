"""Exports a diagram that the page holds."""

from dataclasses import fields
from typing import Any, NotRequired, TypedDict, cast

from reductlab.diagrams.export import diagram_file
from reductlab.diagrams.labelling import Labelling
from reductlab.diagrams.piece import Diagram
from reductlab.diagrams.placing import Label
from reductlab.teaching.pieces import View
from reductlab.teaching.task import File


class DiagramRequest(TypedDict):
    diagram: Diagram
    view: NotRequired[View]
    format: str


def _export(request: DiagramRequest) -> File:
    sent = cast(dict[str, Any], request["diagram"])  # it arrives as its JSON
    diagram = Diagram(**{each.name: sent[each.name] for each in fields(Diagram)})
    diagram.labellings = {
        mode: Labelling(scale, frame, [Label(*label) for label in labels])
        for mode, (scale, frame, labels) in sent["labellings"].items()
    }
    return diagram_file(diagram, request.get("view") or {}, request["format"])


OPERATIONS = {"export": _export}

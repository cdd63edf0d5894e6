"""Exports a diagram that the page holds: {"diagram": its piece, "view": {…}, "format": "svg"}."""

from dataclasses import fields
from typing import Any

from reductlab.bridge import Request
from reductlab.diagrams import Diagram
from reductlab.diagrams.export import diagram_file
from reductlab.diagrams.labelling import Labelling
from reductlab.diagrams.placing import Label


def _export(request: Request) -> dict[str, Any]:
    sent = request["diagram"]
    diagram = Diagram(
        **{each.name: sent[each.name] for each in fields(Diagram) if each.name in sent}
    )
    diagram.labellings = {
        mode: Labelling(scale, frame, [Label(*label) for label in labels])
        for mode, (scale, frame, labels) in sent["labellings"].items()
    }
    return diagram_file(diagram, request.get("view") or {}, request["format"])._asdict()


OPERATIONS = {"export": _export}

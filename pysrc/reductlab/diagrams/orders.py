"""The Hasse diagram of a plain order."""

from collections.abc import Collection, Iterable, Sequence

from reductlab.diagrams.layout import Cover
from reductlab.diagrams.piece import Diagram, drawn
from reductlab.diagrams.text import Text, listing
from reductlab.teaching.pieces import View
from reductlab.wording.rich import Rich


def order_diagram(
    labels: Sequence[str],
    covers: Iterable[Cover],
    view: View,
    *,
    key: str,
    title: Rich,
    marked: Collection[int] = (),
    legend: Rich | None = None,
) -> Diagram:
    """Covers are (lower, upper) positions in `labels`, and so are the `marked` nodes."""
    texts = [
        Text(node, "beside", listing([text], italic=False)) for node, text in enumerate(labels)
    ]
    identities = [text.encode() for text in labels]
    diagram = drawn(view, key, title, identities, sorted(covers), {"full": texts})
    diagram.objects = [[named] for named in enumerate(labels)]
    diagram.marked, diagram.legend = sorted(marked), legend or []
    return diagram

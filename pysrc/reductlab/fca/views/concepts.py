"""The list of a lattice's concepts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from reductlab.core import limits
from reductlab.core.search import finish
from reductlab.fca import Concept, Lattice, Pair
from reductlab.fca.model.lattice import search_cover_count
from reductlab.fca.views.sets import plain_side, side_of
from reductlab.teaching.controls import paginate
from reductlab.teaching.notation import attribute_set, focus, object_set
from reductlab.teaching.pieces import Formula, Grid, Group, Paragraph, Piece, View
from reductlab.teaching.results import Cell, ResultTable, result_table
from reductlab.wording import say
from reductlab.wording.rich import Rich, name, span

_PER_PAGE = 20
_PER_BATCH = 1_000


class Concepts(Piece):
    """A page of concepts on the screen, all of them on paper."""

    lattice: Lattice | Sequence[Concept]
    view: View
    stabilities: Sequence[float] = ()

    def on_screen(self) -> Piece:
        shown, pager = paginate(self.view, "concept_page", len(self.lattice), _PER_PAGE)
        head: list[Rich] = [["#"], say("fca.lattice.extent"), say("fca.lattice.intent")]
        rows = [_row(index, self.lattice[index]) for index in shown]
        if self.stabilities:
            head.append(say("iceberg.stability"))
            for index, row in zip(shown, rows, strict=True):
                row.append([rounded(self.stabilities[index])])
        return Group([Grid(head, rows), *pager])

    def printable(self) -> Iterable[Piece]:
        lines = (f"({plain_side(extent)}, {plain_side(intent)})" for extent, intent in self.lattice)
        if self.stabilities:
            measured = zip(lines, self.stabilities, strict=True)
            lines = (f"σ = {rounded(stability)}  {line}" for line, stability in measured)
        while batch := list(map(name, islice(lines, _PER_BATCH))):
            yield Formula(batch)


def rounded(stability: float) -> str:
    return f"{stability:.4f}"


def _row(index: int, concept: Concept) -> list[Rich]:
    marked = (side.positive if isinstance(side, Pair) else side for side in concept)
    number = span([str(index + 1)], focus=focus(*marked))
    return [number, side_of(concept.extent, object_set), side_of(concept.intent, attribute_set)]


def concepts_table(concepts: Iterable[Concept], stabilities: Sequence[float] = ()) -> ResultTable:
    def rows() -> Iterator[Sequence[Cell]]:
        for index, (extent, intent) in enumerate(concepts):
            yield index + 1, plain_side(extent), plain_side(intent), *stabilities[index : index + 1]

    table = result_table("concepts", "number extent intent", rows())
    if stabilities:
        table.head = [*table.head, say("iceberg.stability")]
    return table


def concept_count(lattice: Lattice) -> Paragraph:
    if not lattice.complete and any(lattice.waterline):
        return Paragraph(say("iceberg.cut_short", count=len(lattice)), "warning")
    if not lattice.complete:
        return Paragraph(say("fca.lattice.cut_short", count=len(lattice)), "warning")
    covers = finish(search_cover_count(lattice)) or 0
    return Paragraph(say("fca.lattice.size", concepts=len(lattice), covers=covers))


def past_default_limit(lattice: Lattice, limit: int) -> int | None:
    """How many were found, if the default limit stopped the search.

    Only a sample is then listed: nobody asked for a million concepts, and they fill 200 MB.
    """
    unasked = not lattice.complete and limit == limits.CONCEPTS
    return len(lattice) if unasked and len(lattice) > limits.SAMPLED_CONCEPTS else None


def sample_note(found: int) -> Paragraph:
    text = say("fca.lattice.sampled", found=found, count=limits.SAMPLED_CONCEPTS)
    return Paragraph(text, "warning")

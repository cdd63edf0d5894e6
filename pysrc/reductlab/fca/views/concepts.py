"""The list of a lattice's concepts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from reductlab.core import limits
from reductlab.fca import Concept, Lattice
from reductlab.teaching.controls import paginate
from reductlab.teaching.notation import attribute_set, focus, object_set, plain_set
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

    def on_screen(self) -> Piece:
        shown, pager = paginate(self.view, "concept_page", len(self.lattice), _PER_PAGE)
        head: list[Rich] = [["#"], say("fca.lattice.extent"), say("fca.lattice.intent")]
        grid = Grid(head, [_row(index, self.lattice[index]) for index in shown])
        return Group([grid, *pager])

    def printable(self) -> Iterable[Piece]:
        lines: Iterator[Rich] = (
            name(f"({plain_set(extent)}, {plain_set(intent)})") for extent, intent in self.lattice
        )
        while batch := list(islice(lines, _PER_BATCH)):
            yield Formula(batch)


def _row(index: int, concept: Concept) -> list[Rich]:
    number = span([str(index + 1)], focus=focus(*concept))
    return [number, object_set(concept.extent), attribute_set(concept.intent)]


def concepts_table(concepts: Iterable[Concept]) -> ResultTable:
    def rows() -> Iterator[Sequence[Cell]]:
        for number, (extent, intent) in enumerate(concepts, 1):
            yield number, plain_set(extent), plain_set(intent)

    return result_table("concepts", "number extent intent", rows())


def concept_count(lattice: Lattice) -> Paragraph:
    if not lattice.complete:
        return Paragraph(say("fca.lattice.cut_short", count=len(lattice)), "warning")
    return Paragraph(say("fca.lattice.size", concepts=len(lattice), covers=len(lattice.covers)))


def past_default_limit(lattice: Lattice, limit: int) -> int | None:
    """How many were found, if the default limit stopped the search.

    Only a sample is then listed: nobody asked for a million concepts, and they fill 200 MB.
    """
    unasked = not lattice.complete and limit == limits.CONCEPTS
    return len(lattice) if unasked and len(lattice) > limits.SAMPLED_CONCEPTS else None


def sample_note(found: int) -> Paragraph:
    text = say("fca.lattice.sampled", found=found, count=limits.SAMPLED_CONCEPTS)
    return Paragraph(text, "warning")

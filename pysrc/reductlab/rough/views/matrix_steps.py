"""The steps that fill a discernibility matrix."""

from collections.abc import Iterator

from reductlab.rough.model.matrix_steps import CELL_BY_CELL, FillCell, FillMatrix
from reductlab.rough.views.matrix import MatrixWindow, cell_focus, class_caption, window
from reductlab.teaching.notation import attribute_set, one_object
from reductlab.teaching.pieces import Group, Paragraph, Piece, Title
from reductlab.wording import say


def show_fill_matrix(step: FillMatrix) -> Iterator[Piece]:
    if step.name == "class":
        yield Title(class_caption(step.matrix, step.decision))
    else:
        yield Title(say("rough.matrix.title"))
    yield Paragraph(say(f"rough.matrix.rule.{step.name}"))
    yield window(step.matrix)
    if not step.in_detail:
        yield Paragraph(say("rough.matrix.whole", most=CELL_BY_CELL), "quiet")


def show_fill_cell(step: FillCell) -> Iterator[Piece]:
    cell = step.cell
    x, y = map(one_object, cell.objects)
    yield Title(say("rough.cell.title", x=x, y=y), cell_focus(cell))
    key = "lone" if len(cell.attributes) == 1 else cell.fate
    yield Paragraph(say(f"rough.cell.{key}", set=attribute_set(cell.attributes)))
    yield Group([MatrixWindow(step.matrix, current=step.position)], "screen-only")

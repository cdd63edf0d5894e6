"""A method's core, and how it stands to the true one."""

from collections.abc import Iterator
from typing import Any

from reductlab.core.search import finish
from reductlab.rough import METHODS, Core
from reductlab.rough.model.matrix import graded_matrix, method_matrix, reduced_matrix
from reductlab.rough.model.methods import Cores, Mistake
from reductlab.teaching.controls import one_of, paginate
from reductlab.teaching.notation import attribute, attribute_set, one_object
from reductlab.teaching.pieces import Formula, Paragraph, Piece, View
from reductlab.teaching.shortening import some_pieces
from reductlab.wording import say
from reductlab.wording.rich import Rich, span

EXPLAINED = 6
_GRADED_AT_ONCE = 3


def core_and_verdict(result: Core) -> Iterator[Piece]:
    true = attribute_set(result.true_core)
    if result.method == "positive-region":
        yield Formula([say("rough.core.true", core=true)])
    elif not result.applicable:
        yield Paragraph(say("rough.core.not_applicable", core=true), "warning")
    else:
        method, found = say(f"rough.short.{result.method}"), attribute_set(result.core)
        yield Formula([say("rough.core.found", method=method, core=found)])
        if result.is_right:
            yield Paragraph(say("rough.core.agrees"), "good")
        else:
            yield Paragraph(say("rough.core.differs", core=true), "warning")
        yield from some_pieces(result.mistakes, lambda each: Paragraph(why(each)), EXPLAINED)
    if result.is_right and not result.core:
        yield Paragraph(say("rough.core.empty"), "quiet")


def why(mistake: Mistake) -> Rich:
    x, y = map(one_object, mistake.pair)
    key = "rough.core.added" if mistake.added else "rough.core.missed"
    text = say(key, attribute=attribute(mistake.attribute), x=x, y=y)
    return span(text, focus={"objects": list(mistake.pair), "attributes": [mistake.attribute]})


def choose_matrix(view: View) -> tuple[Piece, str]:
    names = {method: say(f"rough.short.{method}") for method in METHODS[1:]}
    chosen = view["method"] if view.get("method") in METHODS[1:] else "hu"
    return one_of(say("rough.compare.matrix_of"), "method", names, chosen), chosen


def matrices(cores: Cores, method: str, view: View) -> Iterator[Piece]:
    """The matrices that a method builds on this table."""
    from reductlab.rough.views.matrix import class_caption, links_to_lone_cells, window

    data = cores.data
    if method != "graded":
        matrix = method_matrix(data, method)
        yield window(matrix, view, say(f"rough.method.{method}"))
        yield from links_to_lone_cells(matrix, finish(cores.proofs(method)))
        return
    if not data.consistent:
        yield window(reduced_matrix(data), view, say("rough.matrix.reduced_caption"))
    if not finish(cores.graded_stops_early()):
        shown, pager = paginate(view, "graded", len(data.classes) - 1, _GRADED_AT_ONCE)
        for decision in shown:
            matrix = graded_matrix(data, decision)
            yield window(matrix, view, class_caption(matrix, decision), f"class{decision}")
        yield from pager


def core_keys(result: Core) -> dict[str, Any]:
    """The same for the command's JSON."""
    mistakes = [
        {"attribute": name, "kind": "added" if added else "missed", "objects": pair}
        for name, added, pair in result.mistakes
    ]
    return {**vars(result), "mistakes": mistakes}

"""The frames on the way from a matrix to reducts."""

from collections.abc import Collection, Iterator, Sequence

from reductlab.core.bits import Bits
from reductlab.core.names import Names, Universe
from reductlab.rough.model import reduct_steps as steps
from reductlab.rough.views.reducts import label_picture, what_it_keeps
from reductlab.teaching.notation import (
    SHOWN,
    attribute,
    attribute_set,
    bracketed,
    family,
    focus,
    some,
    symbol,
)
from reductlab.teaching.pieces import Formula, Group, Paragraph, Piece, Title
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich, joined, math, span


def clause_text(names: Names) -> Rich:
    inner = joined(" ∨ ", some(names, symbol))
    return span(math(bracketed(inner, len(names) > 1)), focus=focus(attributes=names))


def _function(
    attributes: Universe, clauses: Sequence[Bits], struck: Collection[Bits] = (), current: Bits = 0
) -> Rich:
    """f as a conjunction, from the start of the stretch that holds the current clause."""

    def show(clause: Bits) -> Rich:
        text = clause_text(attributes.decode(clause))
        text = span(text, tone="struck") if clause in struck else text
        return span(text, tone="current") if clause == current else text

    start = clauses.index(current) // SHOWN * SHOWN if current else 0
    pieces: list[Rich] = [["…"]] if start else []
    return formula("f = {f}", f=joined(" ∧ ", pieces + some(clauses[start:], show)) or ["1"])


def show_find_reducts(step: steps.FindReducts) -> Iterator[Piece]:
    yield Title(say("rough.step.all.title"))
    yield Paragraph(what_it_keeps(step.reduction))
    yield Paragraph(say("rough.step.all.text"))


def show_label_blocks(step: steps.LabelBlocks) -> Iterator[Piece]:
    yield Title(say("rough.step.label.title"))
    yield Paragraph(say(f"rough.labelling.{step.reduction.keep}"))
    yield label_picture(step.reduction)


def show_write_function(step: steps.WriteFunction) -> Iterator[Piece]:
    yield Title(say("rough.step.function.title"))
    yield Paragraph(say("rough.step.function.text"))
    if step.clauses is None:
        yield Paragraph(say("rough.step.function.large"), "quiet")
    else:
        yield Formula([_function(step.filling.matrix.data.attributes, step.clauses)])


def show_absorb_clauses(step: steps.AbsorbClauses) -> Iterator[Piece]:
    yield Title(say("rough.step.absorb.title"))
    yield Paragraph(say("rough.step.absorb.text", count=len(step.minimal)))
    if step.written and step.absorbed:
        yield Formula([_function(step.attributes, step.written, step.absorbed)])
    yield Formula([_function(step.attributes, step.minimal)])


def show_absorb_clause(step: steps.AbsorbClause) -> Iterator[Piece]:
    within, decode = step.within, step.within.attributes.decode
    long, short = decode(step.clause), decode(step.absorber)
    yield Title(say("boolean.absorb.title"), focus(attributes=long))
    yield Paragraph(say("rough.step.absorb.one", long=clause_text(long), short=clause_text(short)))
    struck = within.absorbed[: step.earlier + 1]
    so_far = _function(within.attributes, within.written or (), struck, step.clause)
    yield Group([Formula([so_far])], "screen-only")


def show_read_reducts(step: steps.ReadReducts) -> Iterator[Piece]:
    reducts = step.reducts
    yield Title(say("rough.step.reducts.title"), focus(attributes=reducts.core))
    yield Paragraph(say("rough.step.reducts.text"))
    listed = say("rough.step.reducts.list", reducts=family(reducts.reducts, attribute_set))
    yield Formula([listed, say("rough.core.true", core=attribute_set(reducts.core))])
    if not reducts.complete:
        yield Paragraph(say("common.reducts_cut_short", count=len(reducts)), "warning")


def show_find_shortest(step: steps.FindShortest) -> Iterator[Piece]:
    yield Title(say("rough.find.shortest"))
    yield Paragraph(what_it_keeps(step.reduction))


def show_pick(step: steps.Pick) -> Iterator[Piece]:
    yield Title(say("rough.step.pick.title"), focus(attributes=step.reduct))
    yield Paragraph(say("rough.step.pick.text", set=attribute_set(step.reduct)))


def show_find_greedy(step: steps.FindGreedy) -> Iterator[Piece]:
    yield Title(say("rough.find.greedy"))
    yield Paragraph(what_it_keeps(step.reduction))


def show_start(step: steps.StartFromCore) -> Iterator[Piece]:
    yield Title(say("rough.step.start.title"), focus(attributes=step.core))
    core = attribute_set(step.core)
    yield Paragraph(say("rough.step.start.text", core=core, count=step.pairs_left))


def show_add(step: steps.AddAttribute) -> Iterator[Piece]:
    added, chosen = attribute(step.attribute), attribute_set(step.chosen)
    yield Title(say("rough.step.add.title"))
    yield Paragraph(say("rough.step.add.text", attribute=added, set=chosen, count=step.pairs_left))


def show_prune(step: steps.Prune) -> Iterator[Piece]:
    yield Title(say("rough.step.prune.title"), focus(attributes=step.reduct))
    sets = {"dropped": attribute_set(step.dropped), "set": attribute_set(step.reduct)}
    yield Paragraph(say(f"rough.step.prune.{'some' if step.dropped else 'none'}", **sets))

"""A formula with a term for each row of the table, before and after absorption."""

from collections.abc import Iterator, Sequence

from reductlab.core.absorption import minimal_sets
from reductlab.core.bits import Bits, is_subset
from reductlab.fca import Context
from reductlab.tables import Table
from reductlab.teaching.controls import switched_on, switches
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.notation import disjunction, term
from reductlab.teaching.pieces import Grid, Paragraph, Piece, View
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, span


def figure(table: Table, view: View) -> Iterator[Piece]:
    context = Context(table)
    names, decode = context.attributes.names, context.attributes.decode
    chosen = switched_on(view, "true", names, ())
    true, terms = context.attributes.encode(chosen), context.incidence.distinct_rows
    minimal = set(minimal_sets(terms))

    def row(label: str, some: Sequence[Bits]) -> list[Rich]:
        met = [term(decode(each)) for each in some if is_subset(each, true)]
        value: Rich = say("basics.absorption.true", terms=joined(comma(), met)) if met else ["0"]
        return [say(label), disjunction(some, decode), span(value, tone="good" if met else None)]

    yield switches(say("basics.absorption.switches"), "true", names, chosen)
    rows = [
        row("basics.absorption.before", terms),
        row("basics.absorption.after", [each for each in terms if each in minimal]),
    ]
    yield Grid([[], say("basics.absorption.formula"), say("basics.absorption.value")], rows)
    yield Paragraph(say("basics.absorption.count", count=len(terms) - len(minimal)), "quiet")
    yield InWorkbench("fca-lattice", stays=["true"])

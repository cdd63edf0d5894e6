"""What every rough-set task shares: its options, and saying how the table was taken."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from reductlab.core.search import Search
from reductlab.rough import METHODS, DecisionTable
from reductlab.rough.model.choice import RelationChoice
from reductlab.rough.model.coded import find_coded
from reductlab.rough.model.labels import BETA, KINDS
from reductlab.rough.model.relations import TableRelation
from reductlab.rough.views.relations import (
    complete_rows,
    consistency,
    offer,
    other_relations,
    relation_notes,
)
from reductlab.tables import Table
from reductlab.tables.cuts import cut_table, find_cuts, many_valued
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.notation import attribute, name_list
from reductlab.teaching.pieces import Details, Facts, Group, Paragraph, Piece, View
from reductlab.teaching.reducts import names_among
from reductlab.teaching.task import File, Option, Options
from reductlab.teaching.use_table import UseTable, table_file
from reductlab.wording import plain, say
from reductlab.wording.rich import Rich

CUT = Option("cut", "rough.cut", "text", repeats=True, follows="table")
KEEP = Option(
    "keep",
    "rough.keep",
    "choice",
    KINDS[0],
    KINDS,
    follows="table",
    without_decision=("partition",),
)
BETA_OPTION = Option(
    "beta", "rough.beta", "decimal", BETA, follows="table", needs=("keep", ("beta-lower",))
)
EPSILON = Option("epsilon", "greedy.epsilon", "decimal", "0", follows="table", rare=True)

_UNFOLDED_CUTS = 8
_OFFERED = ("width:3", "frequency:3")
_EXACT = ("equivalence", "tolerance", "covering")
"""The relations under which two numbers are alike only if they are equal."""


def takes_relation(options: Options) -> bool:
    """Whether the question has an answer under other relations than the equivalence."""
    any_granules = options.get("keep", KINDS[0]) in TableRelation.keeps
    return "relation" in options and any_granules and options.get("method") not in METHODS[1:]


def open_table(table: Table, options: Options) -> Search[DecisionTable]:
    guess = options.get("keep") not in KEEP.without_decision
    choice = RelationChoice.among(options)
    if choice.named is None and not takes_relation(options):
        choice = RelationChoice("equivalence")
    cuts = yield from find_cuts(table, options["cut"], guess)
    coded = yield from find_coded(table, cuts, guess)
    return DecisionTable._from_coded(table, cuts, coded, choice)


def compare_objects(model: DecisionTable) -> Search[None]:
    """Finds the positive region, which every report states. Check all options before this."""
    yield from model.granulation.find_positive(model.coded.attributes.all)


class RoughOutcome(ModelOutcome):
    model: DecisionTable

    def takes_relation(self) -> bool:
        """Whether the report may offer another relation."""
        return False

    def to_json(self) -> dict[str, Any]:
        return {
            **self.roles.keys(),
            "relation": self.model.relation,
            "missing": self.model.coded.missing,
            "cuts": self.model.cuts,
            "many_valued": self._many_valued,
            "consistent": self.model.is_consistent,
            **self.answer_keys(),
        }

    def report(self, view: View) -> Iterator[Piece]:
        yield self.roles
        yield from self.cuts_made()
        yield from self._exact_measurements()
        yield from relation_notes(self.model, self.takes_relation())
        if self.model.decision:
            yield consistency(self.model.granulation)
        yield from self.answer(view)
        yield from names_among(self.model.coded.columns)

    def export(self, name: str, view: View) -> File:
        if name == "complete":
            return table_file(plain("granules.gaps.table"), complete_rows(self.model))
        table = self.model.table
        if name in _OFFERED:
            table, _ = cut_table(table, name, self.model.coded.columns)
        elif name != "cut":
            return super().export(name, view)
        return table_file(plain("rough.cut.table"), table)

    def assumptions(self) -> Iterator[tuple[Rich, Rich]]:
        if self.model.relation != "equivalence":
            yield say("granules.compared"), self.model.granulation.title()
        for column, points in self.model.cuts.items():
            yield (
                say("rough.results.cut_points", column=attribute(column)),
                name_list(points, len(points)),
            )

    def as_taken(self, table: Table) -> Table:
        return self.taken

    @property
    def taken(self) -> Table:
        """The table with its numbers cut, and a decision that was guessed marked."""
        return self.model.table.with_decision(self.model.decision)

    @cached_property
    def _many_valued(self) -> list[str]:
        return [column.name for column in many_valued(self.model.coded.columns)]

    def cuts_made(self, wording: str = "rough.cut.made") -> Iterator[Piece]:
        """A long list is folded, so that the answer stays in sight."""
        if cuts := self.model.cuts:
            points = Facts([(attribute(c), name_list(at, len(at))) for c, at in cuts.items()])
            pieces = [Paragraph(say(wording)), points, UseTable(say("rough.cut.open"), "cut")]
            folded = Details(say("cutting.made.folded", count=len(cuts)), pieces)
            yield from [folded] if len(cuts) > _UNFOLDED_CUTS else pieces

    def _exact_measurements(self) -> Iterator[Piece]:
        if not self._many_valued or self.model.relation not in _EXACT:
            return
        key = "any" if self.takes_relation() else "blocks"
        yield Paragraph(
            say(f"granules.exact.{key}", columns=name_list(self._many_valued)), "warning"
        )
        offers: list[Piece] = list(other_relations(self.model)) if self.takes_relation() else []
        offers += [offer("mdl", cut="mdl")] * bool(self.model.decision and not self.model.cuts)
        offers += [UseTable(say(f"rough.cut.offer.{r.split(':')[0]}"), r) for r in _OFFERED]
        yield Group([Group(offers, "row")], "screen-only")

"""Every kind of reduct of one table, and what each keeps of what the others keep."""

from collections.abc import Iterator, Sequence
from typing import Any

from reductlab.core import limits
from reductlab.core.bits import members
from reductlab.core.names import Names
from reductlab.core.search import Search, finish
from reductlab.fca import Reducts
from reductlab.fca.model.criterion import KeptExtents
from reductlab.fca.model.families import Keep
from reductlab.fca.views.reduction import some_reducts
from reductlab.fca.views.sets import objects_of
from reductlab.fca.views.split import SplitContext, read_marks
from reductlab.tables import Table
from reductlab.teaching.controls import one_of, position
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.model_tasks import ModelOutcome
from reductlab.teaching.notation import attribute_set, focus, plain_set, some
from reductlab.teaching.pieces import Grid, Paragraph, Piece, View
from reductlab.teaching.reducts import ReductList, reduct_count
from reductlab.teaching.results import Cell, ResultTable, result_table, yes_or_no
from reductlab.teaching.task import CUT_SHORT, DONE, Options, Outcome, Task, limit_option
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, span

_LOST = 2
_OF_ONE_KIND = ("reduct", "chosen_reduct", "reduct_page", "using")


class KindsOutcome(ModelOutcome):
    model: SplitContext
    criteria: dict[Keep, KeptExtents]
    reducts: dict[Keep, Reducts]
    also_kept: dict[Keep, list[list[Keep]]]
    """Filled in when it is asked for."""

    def status(self) -> int:
        return DONE if all(each.complete for each in self.reducts.values()) else CUT_SHORT

    def find_json(self) -> Search[dict[str, Any]]:
        for keep in self.reducts:
            yield from self._find_kept(keep)
        return self.to_json()

    def answer_keys(self) -> dict[str, Any]:
        kinds = {
            keep: {
                "reducts": found.reducts,
                "core": found.core,
                "also_keeps": finish(self._find_kept(keep)),
                "complete": found.complete,
            }
            for keep, found in self.reducts.items()
        }
        return {"kinds": kinds, "complete": self.status() == DONE}

    def answer(self, view: View) -> Iterator[Piece]:
        keep, _ = self._choice(view)
        head = [say(f"keep.compare.{key}") for key in ("kind", "reducts", "core")]
        yield Grid(head, [self._summary(each) for each in self.reducts])
        if not self.model.decided:
            yield Paragraph(say("keep.compare.no_decision"), "quiet")
        labels = {each: say(f"keep.option.{each}") for each in self.reducts}
        choices = one_of(say("keep.compare.choose"), "kind", labels, keep)
        for option in choices.options:
            option["view"] = {**option["view"], **dict.fromkeys(_OF_ONE_KIND)}
        yield choices
        yield reduct_count(len(self.reducts[keep]), self.reducts[keep].complete)
        yield ReductList(self.reducts[keep].reducts, view)
        yield from meanwhile(self.criteria["lattice"].find_family())  # `results` asks for it
        rows = []
        for each, reduct in self._compared(view).items():
            rows.append((yield from meanwhile(self._losses(each, reduct))))
        yield Paragraph(say("keep.compare.matrix"), "quiet")
        yield Grid([say("keep.compare.reduct"), *labels.values()], rows)

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.lattices import three_lattices

        keep, chosen = self._choice(view)
        return three_lattices(self.criteria[keep], chosen, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        head = [say("keep.compare.kind"), say("keep.compare.reduct")]
        head += [say(f"keep.option.{keep}") for keep in self.reducts]
        yield ResultTable("reducts", say("results.title.reducts"), head, self._reduct_rows())
        if finish(self.criteria["lattice"].find_family()).complete:
            yield result_table("losses", "kind reduct family extent", self._loss_rows(view))

    def _choice(self, view: View) -> tuple[Keep, Names]:
        keeps = self.model.keeps
        keep = next((each for each in keeps if each == view.get("kind")), keeps[0])
        return keep, self.reducts[keep][position(view, "reduct", len(self.reducts[keep]))]

    def _compared(self, view: View) -> dict[Keep, Names]:
        """The first reduct of each kind, or the chosen one."""
        keep, chosen = self._choice(view)
        return {each: found[0] for each, found in self.reducts.items()} | {keep: chosen}

    def _reduct_rows(self) -> Iterator[Sequence[Cell]]:
        for keep, found in self.reducts.items():
            for reduct, kept in zip(found, finish(self._find_kept(keep)), strict=True):
                answers = (yes_or_no(each in kept) for each in self.reducts)
                yield [say(f"keep.option.{keep}"), plain_set(reduct), *answers]

    def _loss_rows(self, view: View) -> Iterator[Sequence[Cell]]:
        context = self.model.conditions
        for keep, reduct in self._compared(view).items():
            for family, criterion in self.criteria.items():
                kind, whose = say(f"keep.option.{keep}"), say(f"keep.option.{family}")
                for extent in finish(criterion.find_lost(context.attributes.encode(reduct))).sets:
                    yield kind, plain_set(reduct), whose, plain_set(context.objects.decode(extent))

    def _find_kept(self, keep: Keep) -> Search[list[list[Keep]]]:
        """For each reduct of one kind, the kinds for which it is enough."""
        if keep not in self.also_kept:
            reducts = self.reducts[keep].reducts
            kept: list[list[Keep]] = [[] for _ in reducts]
            for kind, criterion in self.criteria.items():
                places: Sequence[int] = range(len(reducts))
                if kind != keep:
                    places = members((yield from criterion.find_sufficient(reducts)))
                for place in places:
                    kept[place].append(kind)
            self.also_kept[keep] = kept
        return self.also_kept[keep]

    def _summary(self, keep: Keep) -> list[Rich]:
        found = self.reducts[keep]
        return [say(f"keep.option.{keep}"), some_reducts(found), attribute_set(found.core)]

    def _losses(self, keep: Keep, reduct: Names) -> Search[list[Rich]]:
        context = self.model.conditions
        cells = [span(say(f"keep.option.{keep}"), focus=focus(attributes=reduct))]
        for criterion in self.criteria.values():
            lost = yield from criterion.find_lost(context.attributes.encode(reduct))
            if lost.sets:
                listed = joined(comma(), some(lost.sets, lambda x: objects_of(context, x), _LOST))
                key = "keep.compare.loses" if lost.complete else "keep.compare.loses_at_least"
                cells.append(span(say(key, count=len(lost.sets), sets=listed), tone="bad"))
            else:
                cells.append(span(say("keep.compare.keeps"), tone="good"))
        return cells


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield from read_marks(table)
    model = SplitContext(table)
    criteria = {keep: model.criterion(keep) for keep in model.keeps}
    # Whatever can be refused comes before any list of reducts, and the quickest refusal first.
    for criterion in (criteria["granules"], *criteria.values()):
        yield from criterion.find_extents()
    reducts = {}
    for keep, criterion in criteria.items():
        reducts[keep] = yield from criterion.find_reducts(options["limit"])
    return KindsOutcome(model, criteria, reducts, {})


TASK = Task(_run, [limit_option(limits.REDUCTS)], results=["reducts", "losses"])

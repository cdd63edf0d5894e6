"""Is this set of attributes a reduct of a decision table?"""

from collections.abc import Iterator
from typing import Any

from reductlab.core.approximate import Approximate, epsilon_of
from reductlab.core.search import Search
from reductlab.rough.model.relations import TableRelation
from reductlab.rough.views.granules import is_drawn, under
from reductlab.rough.views.outcome import (
    BETA_OPTION,
    CUT,
    EPSILON,
    KEEP,
    RoughOutcome,
    compare_objects,
    open_table,
)
from reductlab.rough.views.reducts import Standing, against_default, kind_notes, verdict
from reductlab.rough.views.relations import RELATION_OPTIONS
from reductlab.tables import Table
from reductlab.teaching.checking import SET
from reductlab.teaching.heuristics import against_goal
from reductlab.teaching.model_tasks import CheckOutcome
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.task import Options, Outcome, Task


class RoughCheckOutcome(RoughOutcome, CheckOutcome):
    keep: str
    standing: Standing

    def takes_relation(self) -> bool:
        return self.keep in TableRelation.keeps

    def answer_keys(self) -> dict[str, Any]:
        return {"keep": self.keep, "epsilon": epsilon_of(self.criterion), **super().answer_keys()}

    def verdict(self) -> Paragraph:
        return verdict(self.model.granulation, self.keep, self.chosen, self.check)

    def answer(self, view: View) -> Iterator[Piece]:
        yield from kind_notes(self.criterion, self.standing)
        yield self.verdict()
        if isinstance(self.criterion, Approximate):
            yield against_goal(self.criterion, self.chosen)

    def panels(self, view: View) -> Iterator[Piece]:
        if is_drawn(relation := self.model.granulation):
            yield from under(relation, self.criterion.attributes.encode(self.chosen), view)


def _run(table: Table, options: Options) -> Search[Outcome]:
    model, keep = (yield from open_table(table, options)), options["keep"]
    chosen = model.coded.choose(options["set"])
    criterion = model.criterion(keep, options["beta"], options["epsilon"])
    yield from compare_objects(model)
    standing = yield from against_default(criterion)
    check = yield from criterion.find_verdict(chosen)
    names = criterion.attributes.decode(chosen)
    return RoughCheckOutcome(model, criterion, names, check, keep, standing)


TASK = Task(_run, [SET, KEEP, BETA_OPTION, EPSILON, CUT, *RELATION_OPTIONS], results=["check"])

"""The regions of one class in Pawlak's, Ziarko's and the Bayesian model."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reductlab.core.search import Progress, Search
from reductlab.fuzzy.model.crisp import BETA, MODELS, CrispRegions, crisp_regions
from reductlab.fuzzy.views.crisp import regions_in_view, regions_report, regions_table
from reductlab.fuzzy.views.options import USING
from reductlab.tables import Table
from reductlab.teaching.pieces import Piece, View
from reductlab.teaching.reducts import Roles
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import Option, Options, Outcome, Task


class CrispRegionsOutcome(Outcome):
    roles: Roles
    found: CrispRegions

    def to_json(self) -> dict[str, Any]:
        found = self.found
        return {
            **self.roles.keys(),
            "using": found.using,
            "target": found.target,
            "prior": str(found.prior),
            "beta": str(found.beta),
            "blocks": ({"objects": b.objects, "share": str(b.share)} for b in found.blocks),
            **{model: found.regions(model)._asdict() for model in MODELS},
        }

    def report(self, view: View) -> Iterator[Piece]:
        yield self.roles
        found = regions_in_view(self.roles, self.found, view)
        yield from regions_report(self.roles.conditions, found, view)

    def results(self, view: View) -> Iterator[ResultTable]:
        yield regions_table(regions_in_view(self.roles, self.found, view))


def _run(table: Table, options: Options) -> Search[Outcome]:
    yield Progress("fuzzy.progress.approximating", 0)
    using, target = options["using"] or None, options["target"]
    found = crisp_regions(table, target=target, using=using, beta=options["beta"])
    conditions, decisions = ([column.name for column in part] for part in table.split(guess=True))
    return CrispRegionsOutcome(Roles(table, conditions, decisions), found)


_TARGET = Option("target", "fuzzy.option.target", "text", own_control=True)
_USING = replace(USING, follows=None, own_control=True)
_BETA = Option("beta", "fuzzy.option.ziarko_beta", "decimal", BETA, own_control=True)

TASK = Task(_run, [_TARGET, _USING, _BETA], results=["regions"])

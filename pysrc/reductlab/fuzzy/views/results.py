"""The fuzzy model's tables of results, whole. Their rows are made only when they are exported."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from reductlab.core.bits import Bits
from reductlab.core.lazy import LazySequence
from reductlab.fuzzy.model.calculations import SIDES, Scaling
from reductlab.fuzzy.model.results import FoundReduct
from reductlab.fuzzy.model.settings import at_most, tidy
from reductlab.fuzzy.model.space import ApproximationSpace
from reductlab.fuzzy.model.steps import Round
from reductlab.fuzzy.views.tabulating import tabulated
from reductlab.teaching.notation import attribute_set, plain_set
from reductlab.teaching.results import Cell, ResultTable, yes_or_no
from reductlab.wording import say
from reductlab.wording.rich import Rich


def _named(table: ApproximationSpace, subset: Bits) -> Rich:
    return attribute_set(table.universe.decode(subset))


def reduct(table: ApproximationSpace, found: FoundReduct) -> ResultTable:
    kept = found.attributes
    figures = found.distance, yes_or_no(found.is_reduct), table.support(kept), found.quality
    row = plain_set(kept), len(kept), *figures, plain_set(found.core)
    return tabulated("reduct", "set size distance is_reduct support quality core", [row])


def rounds(steps: Iterable[Round]) -> ResultTable:
    def rows() -> Iterator[Sequence[Cell]]:
        for step in steps:
            about = step.number, say(f"fuzzy_results.move.{step.move.kind}"), plain_set(step.before)
            if step.move.kind == "start":
                yield *about, step.chosen, None, yes_or_no(True)
            for each, score in step.scores.items():
                yield *about, each, tidy(score), yes_or_no(each == step.chosen)

    return tabulated("rounds", "round move before attribute score chosen", rows())


def significances(
    table: ApproximationSpace, subset: Bits, values: Mapping[str, float], epsilon: float
) -> ResultTable:
    rows = ((a, tidy(value), yes_or_no(not at_most(value, epsilon))) for a, value in values.items())
    return tabulated(
        "significance", "attribute significance above", rows, set=_named(table, subset)
    )


def distributions(table: ApproximationSpace, subset: Bits) -> ResultTable:
    def rows() -> Iterator[Sequence[Cell]]:
        own, whole = (
            table.evaluator.approximations(each).lower for each in (subset, table.universe.all)
        )
        for target, *lowers in zip(table.targets, own, whole, strict=True):
            for name, *memberships in zip(table.objects, *lowers, strict=True):
                yield name, target, *map(tidy, memberships)

    heads = "object target lower_own lower_whole"
    return tabulated("distributions", heads, rows(), set=_named(table, subset))


def approximations(table: ApproximationSpace, subset: Bits) -> ResultTable:
    def rows() -> Iterator[Sequence[Cell]]:
        found = table.evaluator.approximations(subset)
        parts = table.target_sets.members.T, found.degrees.T, *map(found.region, SIDES)
        for target, *lines in zip(table.targets, *parts, strict=True):
            for name, *values in zip(table.objects, *lines, strict=True):
                yield name, target, *map(tidy, values)

    heads = " ".join(["object target membership degree", *SIDES])
    return tabulated("approximations", heads, rows(), set=_named(table, subset))


def thresholds(table: ApproximationSpace) -> ResultTable:
    rows = zip(table.targets, table.priors.values(), table.thresholds.values(), strict=True)
    return tabulated("thresholds", "target prior threshold", rows)


def scaling(table: ApproximationSpace) -> ResultTable:
    def row(index: int) -> Sequence[Cell]:
        column = table.columns[index]
        kind = say(f"fuzzy_model.scaling.{'numbers' if column.is_numeric else 'labels'}")
        return column.name, kind, Scaling(table, index).value, column.missing_count

    return tabulated("scaling", "attribute kind width missing", map(row, range(len(table.columns))))


def similarity(table: ApproximationSpace, subset: Bits) -> ResultTable:
    def row(index: int) -> Sequence[Cell]:
        return table.objects[index], *map(tidy, table.granulation.granule(subset, index).tolist())

    title = say("fuzzy_results.title.similarity", set=_named(table, subset))
    head: list[Cell] = [say("fuzzy_results.head.object"), *table.objects]
    return ResultTable("similarity", title, head, LazySequence(range(len(table.objects)), row))

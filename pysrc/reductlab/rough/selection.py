"""Rough sets as methods of feature selection. Measurements are never compared for equality."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from reductlab.core.arguments import check_epsilon
from reductlab.core.bits import Bits
from reductlab.core.errors import check_choice
from reductlab.core.greedy import TOLERANCE, add_then_drop
from reductlab.core.heuristics import HEURISTICS
from reductlab.core.names import Names
from reductlab.core.search import Search, finish
from reductlab.rough.model.labels import BETA
from reductlab.rough.model.table import Beta, DecisionTable
from reductlab.selection.columns import with_cuts
from reductlab.selection.methods import DEFAULT
from reductlab.tables import Column, Table
from reductlab.tables.classes import classes_of
from reductlab.tables.cuts import is_measurement
from reductlab.tables.table import with_rows

_FINDS = (*HEURISTICS, "shortest")
_WITH_DISTANCES = ("neighbourhood", "dominance")
_SAMPLE = 3_000


def reduct(
    table: Table,
    find: str = "quickreduct",
    relation: str | None = None,
    cut: str = "mdl",
    keep: str = "positive-region",
    beta: Beta = BETA,
    epsilon: float = 0,
    delta: float | None = None,
    metric: str | None = None,
    cost: str | None = None,
    order: str | None = None,
) -> Names:
    """One reduct. Under a relation that asks for equal values, measurements are cut first."""
    check_choice("find", find, _FINDS)
    table = table if relation in _WITH_DISTANCES else with_cuts(table, cut)
    model = DecisionTable(
        table, relation=relation, delta=delta, metric=metric, cost=cost, order=order
    )
    criterion = model.criterion(keep, beta, epsilon)
    if find == "shortest":
        return finish(criterion.find_shortest())
    return finish(criterion.find_by(find)).attributes


def screened_reduct(table: Table, delta: float = 0.25, epsilon: float = 0.02) -> Names:
    """Of the columns that are not noise, enough for 1 − ε of what they all tell about the class.

    That is measured by the entropy of neighbourhoods, since the positive region is empty where
    classes overlap. It never chooses nothing.
    """
    from reductlab.selection.screening import telling_columns  # which loads SciPy

    lost = check_epsilon(epsilon)
    table = _sampled(table.reduced_to(telling_columns(table) or table.column_names))
    ranked = table.with_columns(map(_ranked, table.columns))
    model = DecisionTable(ranked, relation="neighbourhood", delta=delta)
    criterion = model.criterion("discernibility")
    entropy, everything = finish(criterion.find_measure("entropy")), criterion.attributes.all
    highest, lowest = finish(entropy.find_scores([0, everything]))

    def is_enough(chosen: Bits) -> Search[bool]:
        (left,) = yield from entropy.find_scores([chosen])
        return bool(chosen) and left <= lowest + lost * abs(highest - lowest) + TOLERANCE

    return criterion.attributes.decode(finish(add_then_drop(everything, entropy, is_enough)).reduct)


def _ranked(column: Column) -> Column:
    """A measurement as its ranks, so that one outlier cannot make all the others neighbours."""
    from scipy.stats import rankdata

    if not is_measurement(column):
        return replace(column, declared="nominal")
    numbers = column.numbers()
    ranks = iter(rankdata([each for each in numbers if each is not None]).tolist())
    return Column(column.name, ["?" if each is None else str(next(ranks)) for each in numbers])


def _sampled(table: Table) -> Table:
    """Neighbourhoods take quadratic time. The classes take turns, so that rare ones stay whole."""
    if len(table.objects) <= _SAMPLE:
        return table
    classes, random = classes_of(table), Random(0)
    turns: dict[int, count[int]] = defaultdict(count)
    shuffled = sorted(range(len(classes)), key=lambda _: random.random())
    return with_rows(table, sorted(shuffled, key=lambda row: next(turns[classes[row]]))[:_SAMPLE])


METHODS = {
    DEFAULT: screened_reduct,
    **{find: partial(reduct, find=find) for find in _FINDS},
    **{each: partial(reduct, relation=each) for each in ("tolerance", *_WITH_DISTANCES)},
}
